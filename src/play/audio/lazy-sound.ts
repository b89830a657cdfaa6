import type { Notices } from '../notices.ts';
import type { Soundscape } from './soundscape.ts';

const NEEDS_GESTURE = 'For sound, press a key, click or tap once. This browser does not let a gamepad start it.';
/** How long sound may take to start, and how long the notice then stays, since a gamepad cannot dismiss it. */
const STARTING_MS = 1000;
const NOTICE_MS = 12_000;

/** Loads the sound code at the player's first click, key or button, since browsers allow no sound before one. */
export class LazySound {
  private output: { readonly context: AudioContext; readonly soundscape: Soundscape } | undefined;
  private explained = false;
  private readonly notices: Notices;
  private readonly wanted: () => boolean;
  private readonly signal: AbortSignal;

  /** Gestures are ignored while `wanted` is false. */
  constructor(root: ShadowRoot, notices: Notices, wanted: () => boolean, signal: AbortSignal) {
    this.notices = notices;
    this.wanted = wanted;
    this.signal = signal;
    for (const gesture of ['pointerup', 'keydown'])
      root.addEventListener(gesture, () => this.start(), { signal, capture: true });
    signal.addEventListener('abort', () => this.output?.context.close());
  }

  private async start(): Promise<void> {
    // A browser suspends sound when it likes, and Safari interrupts it for a call. Both allow it again after a gesture.
    if (this.output && !this.soundscape) this.output.context.resume().catch(() => undefined);
    if (this.output || !this.wanted()) return;
    const audio = await this.notices.ifFetched('The sound', import('./soundscape.ts'));
    if (!audio || this.output || this.signal.aborted) return;
    const context = new AudioContext();
    context.addEventListener('statechange', () => this.soundscape && this.notices.dismiss(NEEDS_GESTURE));
    this.output = { context, soundscape: new audio.Soundscape(context) };
  }

  /** Some browsers count a gamepad's button as a gesture. In the others, the player is told once what to do. */
  async startByGamepad(): Promise<void> {
    await this.start();
    if (this.explained || !this.output) return;
    this.explained = true;
    await new Promise((resolve) => setTimeout(resolve, STARTING_MS));
    if (this.soundscape || this.signal.aborted) return;
    this.notices.add(NEEDS_GESTURE);
    setTimeout(() => this.notices.dismiss(NEEDS_GESTURE), NOTICE_MS);
  }

  /** Undefined while sound is stopped, so that sounds do not pile up to be played together later. */
  get soundscape(): Soundscape | undefined {
    return this.output?.context.state === 'running' ? this.output.soundscape : undefined;
  }
}
