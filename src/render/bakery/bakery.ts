import type { Level } from '../../game/level.ts';
import { toPlain } from '../../maze/plain.ts';
import type { Plot } from '../../space/mesh/chunks.ts';
import type { PaintedSurfaces } from '../textures/paint-surfaces.ts';
import type { Theme } from '../themes/theme.ts';
import type { BakedChunk } from './bake-chunk.ts';
import BakeryWorker from './bakery-worker.ts?worker&inline';
import type { Delivery, Order } from './orders.ts';

/** A worker that makes one level's textures, chunks and plans, so that the page never waits on them. */
export class Bakery {
  /** Resolves when the bakery is closed, and rejects if its worker fails. Open orders are then never answered. */
  readonly ended: Promise<void>;
  private readonly worker = new BakeryWorker();
  private readonly waiting: ((delivery: Delivery) => void)[] = [];
  private end?: () => void;

  constructor({ maze, doors, darkRooms, lowWalls }: Level, theme: Theme) {
    this.ended = new Promise((resolve, reject) => {
      this.end = resolve;
      this.worker.onerror = ({ message }) => reject(new Error(`The world could not be built: ${message}`));
    });
    this.worker.onmessage = ({ data }: MessageEvent<Delivery>) => {
      (data.kind === 'progress' ? this.waiting[0] : this.waiting.shift())?.(data);
    };
    const [bearing, elevation] = [theme.sun.bearing, theme.sun.elevation].map((degrees) => (degrees * Math.PI) / 180);
    const sun = { x: Math.cos(bearing), y: Math.sin(bearing), slope: Math.tan(elevation) };
    this.send({ kind: 'site', site: { doors, darkRooms, lowWalls, theme, sun }, maze: toPlain(maze) });
  }

  private send(order: Order, receive?: (delivery: Delivery) => void): void {
    if (receive) this.waiting.push(receive);
    this.worker.postMessage(order);
  }

  surfaces(size: number, onProgress?: (fraction: number) => void): Promise<PaintedSurfaces> {
    return new Promise((resolve) => {
      this.send({ kind: 'surfaces', size }, (delivery) => {
        if (delivery.kind === 'progress') onProgress?.(delivery.fraction);
        if (delivery.kind === 'surfaces') resolve(delivery.surfaces);
      });
    });
  }

  chunk(plot: Plot, dressed: boolean): Promise<BakedChunk> {
    return new Promise((resolve) => {
      this.send({ kind: 'chunk', plot, dressed }, (delivery) => delivery.kind === 'chunk' && resolve(delivery.chunk));
    });
  }

  plan(plot: Plot, size: number): Promise<Uint8Array> {
    return new Promise((resolve) => {
      this.send({ kind: 'plan', plot, size }, (delivery) => delivery.kind === 'plan' && resolve(delivery.plan));
    });
  }

  /** Chunks made from now on have this secret door open. */
  reveal(cell: number): void {
    this.send({ kind: 'reveal', cell });
  }

  close(): void {
    this.worker.onmessage = null;
    this.worker.terminate();
    this.end?.();
  }
}
