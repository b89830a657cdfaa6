import type { Notices } from '../notices.ts';
import type { Soundscape } from './soundscape.ts';

/** Loads the sound code at the player's first click or key, since browsers allow no sound before one. */
export class LazySound {
  soundscape: Soundscape | undefined;

  /** Gestures are ignored while `wanted` is false. */
  constructor(root: ShadowRoot, notices: Notices, wanted: () => boolean, signal: AbortSignal) {
    const start = async () => {
      this.soundscape?.wake();
      if (this.soundscape || !wanted()) return;
      const audio = await notices.ifFetched('The sound', import('./soundscape.ts'));
      if (audio && !signal.aborted) this.soundscape ??= new audio.Soundscape();
    };
    for (const gesture of ['pointerup', 'keydown']) root.addEventListener(gesture, start, { signal, capture: true });
    signal.addEventListener('abort', () => this.soundscape?.destroy());
  }
}
