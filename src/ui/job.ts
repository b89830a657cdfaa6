import { MazeError, type MazeErrorCode, messageOf } from '../options/maze-error.ts';

// A job has a worker to itself, so cancelling it is ending that worker, which also returns its memory.

export interface Progress {
  readonly doing: string;
  /** From 0 to 1. */
  readonly done: number;
}

type Reply<Result> = { progress: Progress } | { result: Result } | { message: string; code?: MazeErrorCode };

export interface Watch {
  readonly signal: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** The page's end of a job. */
export function runJob<Result>(worker: Worker, order: unknown, { signal, onProgress }: Watch): Promise<Result> {
  const ended = new AbortController();
  return new Promise<Result>((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason), { signal: ended.signal });
    worker.onerror = () => reject(new Error('the work stopped, perhaps for lack of memory'));
    worker.onmessage = ({ data }: MessageEvent<Reply<Result>>) => {
      if ('progress' in data) onProgress?.(data.progress);
      else if ('result' in data) resolve(data.result);
      else reject(data.code ? new MazeError(data.code, data.message) : new Error(data.message));
    };
    worker.postMessage(order);
  }).finally(() => {
    ended.abort();
    worker.terminate();
  });
}

/** The worker's end. `buffersOf` names the parts of a result that are handed over and not copied. */
export function serveJob<Order, Result>(
  work: (order: Order, report: (doing: string, done: number) => void) => Result | Promise<Result>,
  buffersOf?: (result: Result) => Transferable[],
): void {
  const reply = (message: Reply<Result>, transfer?: Transferable[]) => postMessage(message, { transfer });
  addEventListener('message', async ({ data }: MessageEvent<Order>) => {
    try {
      const result = await work(data, (doing, done) => reply({ progress: { doing, done } }));
      reply({ result }, buffersOf?.(result));
    } catch (error) {
      reply({ message: messageOf(error), code: error instanceof MazeError ? error.code : undefined });
    }
  });
}
