import { MazeError, type MazeErrorCode } from '../../../options/maze-error.ts';

// A job has a worker to itself, so cancelling it is ending that worker.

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

/** The worker's end. */
export function serveJob<Order>(work: (order: Order, report: (doing: string, done: number) => void) => unknown): void {
  const reply = (message: Reply<unknown>) => postMessage(message);
  addEventListener('message', async ({ data }: MessageEvent<Order>) => {
    try {
      reply({ result: await work(data, (doing, done) => reply({ progress: { doing, done } })) });
    } catch (error) {
      reply(error instanceof MazeError ? { message: error.message, code: error.code } : { message: String(error) });
    }
  });
}
