import type { Level } from '../../game/level/level.ts';
import { toPlain } from '../../maze/plain.ts';
import type { Plot } from '../../space/mesh/chunks.ts';
import type { Theme } from '../themes/theme.ts';
import type { BakedChunk } from './bake-chunk.ts';
import InlineWorker from './main.ts?worker&inline';
import type { WorkerReply, WorkerRequest, WorkerSetup } from './messages.ts';

/** A worker that makes one level's chunks and plans, so that the page never waits on them. */
export class WorldWorker {
  /** Resolves when the worker is closed, and rejects if it fails. Open requests are then never answered. */
  readonly ended: Promise<void>;
  private readonly worker = new InlineWorker();
  private readonly waiting: ((reply: WorkerReply) => void)[] = [];
  private end?: () => void;

  constructor({ maze, doors, darkRooms, lowWalls }: Level, theme: Theme) {
    this.ended = new Promise((resolve, reject) => {
      this.end = resolve;
      this.worker.onerror = ({ message }) => reject(new Error(`The world could not be built: ${message}`));
    });
    this.worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => {
      this.waiting.shift()?.(data);
    };
    const [bearing, elevation] = [theme.sun.bearing, theme.sun.elevation].map((degrees) => (degrees * Math.PI) / 180);
    const sun = { x: Math.cos(bearing), y: Math.sin(bearing), slope: Math.tan(elevation) };
    this.worker.postMessage({ doors, darkRooms, lowWalls, theme, sun, maze: toPlain(maze) } satisfies WorkerSetup);
  }

  private send(request: WorkerRequest, receive?: (reply: WorkerReply) => void): void {
    if (receive) this.waiting.push(receive);
    this.worker.postMessage(request);
  }

  chunk(plot: Plot, ornate: boolean): Promise<BakedChunk> {
    return new Promise((resolve) => {
      this.send({ kind: 'chunk', plot, ornate }, (reply) => reply.kind === 'chunk' && resolve(reply.chunk));
    });
  }

  plan(plot: Plot, size: number): Promise<Uint8Array> {
    return new Promise((resolve) => {
      this.send({ kind: 'plan', plot, size }, (reply) => reply.kind === 'plan' && resolve(reply.plan));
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
