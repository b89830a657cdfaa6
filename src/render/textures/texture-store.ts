import type { PaintedSurfaces, PaintOrder } from './paint-surfaces.ts';
import PaintWorker from './paint-worker.ts?worker&inline';

interface Painting extends PaintOrder {
  readonly worker: Worker;
  readonly done: Promise<PaintedSurfaces>;
}

/** Paints a theme's textures in a worker, and keeps the last, which the next level of that theme and quality takes over. */
export class TextureStore {
  private last: Painting | undefined;
  private onProgress: ((fraction: number) => void) | undefined;

  /** Any other order that is still being painted is dropped, and never answered. */
  get(order: PaintOrder, onProgress?: (fraction: number) => void): Promise<PaintedSurfaces> {
    this.onProgress = onProgress;
    if (this.last?.recipes === order.recipes && this.last.size === order.size) return this.last.done;
    this.clear();
    const worker = new PaintWorker();
    const done = new Promise<PaintedSurfaces>((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<number | PaintedSurfaces>) =>
        typeof data === 'number' ? this.onProgress?.(data) : resolve(data);
      worker.onerror = ({ message }) => {
        this.clear();
        reject(new Error(`The textures could not be painted: ${message}`));
      };
    }).finally(() => worker.terminate());
    worker.postMessage(order);
    this.last = { ...order, worker, done };
    return done;
  }

  clear(): void {
    this.last?.worker.terminate();
    this.last = undefined;
  }
}
