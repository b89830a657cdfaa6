import type { Notices } from '../notices.ts';
import type { Soundscape } from './soundscape.ts';

/** Loads the sound code at the player's first click or key, since browsers allow no sound before one. */
export class LazySound {
  private output: { readonly context: AudioContext; readonly soundscape: Soundscape } | undefined;

  /** Gestures are ignored while `wanted` is false. */
  constructor(root: ShadowRoot, notices: Notices, wanted: () => boolean, signal: AbortSignal) {
    const start = async () => {
      // Browsers suspend sound when they like, and allow it again after a gesture.
      if (this.output?.context.state === 'suspended') this.output.context.resume();
      if (this.output || !wanted()) return;
      const audio = await notices.ifFetched('The sound', import('./soundscape.ts'));
      if (!audio || this.output || signal.aborted) return;
      const context = new AudioContext();
      this.output = { context, soundscape: new audio.Soundscape(context) };
    };
    for (const gesture of ['pointerup', 'keydown']) root.addEventListener(gesture, start, { signal, capture: true });
    signal.addEventListener('abort', () => this.output?.context.close());
  }

  /** Undefined while sound is suspended, so that sounds do not pile up to be played together later. */
  get soundscape(): Soundscape | undefined {
    return this.output?.context.state === 'running' ? this.output.soundscape : undefined;
  }
}
