import { MazeError, quote } from '../options/maze-error.ts';
import type { GameEvents } from './handle.ts';

type Listeners = { [Name in keyof GameEvents]: Set<(detail: GameEvents[Name]) => void> };

/** The listeners of a game's handle. */
export class Emitter {
  private readonly listeners: Listeners = { start: new Set(), phase: new Set(), finish: new Set(), error: new Set() };

  on<Name extends keyof GameEvents>(event: Name, listener: (detail: GameEvents[Name]) => void): () => void {
    if (!Object.hasOwn(this.listeners, event)) {
      const names = Object.keys(this.listeners).join(', ');
      throw new MazeError('unknown-option', `unknown event ${quote(event)}; the events are ${names}`);
    }
    this.listeners[event].add(listener);
    return () => this.listeners[event].delete(listener);
  }

  /** Listeners run after the frame, so that one which throws or destroys the game leaves nothing half done. */
  emit<Name extends keyof GameEvents>(event: Name, detail: GameEvents[Name]): void {
    for (const listener of this.listeners[event]) queueMicrotask(() => listener(detail));
  }
}
