import type { Medals } from '../game/state.ts';
import type { Maze } from '../maze/maze.ts';

/** Where play stands. */
export interface GameStatus {
  /** `title` is any screen with no game on it. `review` follows a finished maze, and `over` a whole Descent. */
  readonly phase: 'title' | 'drop' | 'run' | 'paused' | 'review' | 'over';
  /** Of the feet, with z up. The centre of square cell (x, y) is (x + 0.5, y + 0.5). */
  readonly position: { readonly x: number; readonly y: number; readonly z: number };
  /** In radians: 0 is east and π/2 south. */
  readonly heading: number;
  /** Seconds on the floor's clock. A look that waits counts at half rate. */
  readonly elapsed: number;
  /** Where the ghost of a Daily's link is, while one is being raced. */
  readonly ghost?: { readonly x: number; readonly y: number; readonly z: number };
}

/** What each event gives its listeners. */
export interface GameEvents {
  /** A level is ready to play. */
  start: { readonly maze: Maze; readonly title: string };
  phase: GameStatus;
  finish: { readonly maze: Maze; readonly elapsed: number; readonly points: number; readonly medals: Medals };
  /** Something could not be opened. The game shows the message too. */
  error: Error;
}

/** A game in a page. */
export interface GameHandle {
  /** The maze being played. It is undefined on the title screen, and until a generated one is ready. */
  readonly maze: Maze | undefined;
  state(): GameStatus;
  /** Draw calls and triangles of the last frame, and the frames drawn so far. */
  stats(): { readonly drawCalls: number; readonly triangles: number; readonly frames: number };
  /** Listens to an event, and returns a function that stops listening. */
  on<Name extends keyof GameEvents>(event: Name, listener: (detail: GameEvents[Name]) => void): () => void;
  /** Removes the game and releases everything that it holds. */
  destroy(): void;
}
