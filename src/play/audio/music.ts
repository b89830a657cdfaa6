import { type Beat, LAYERS, TEMPOS } from './music-layers.ts';
import { playTone } from './tones.ts';

/** Notes are set so many seconds ahead, which carries the music over a slow frame. */
const LOOK_AHEAD = 0.3;
/** The time constant of a change of beat. A chase starts at once, and the others fade in. */
const FADE_SECONDS: Record<Beat, number> = { calm: 1.5, unease: 1, chase: 0.08, relief: 0.6 };

/** Plays each layer of the music at the level that the director's beat gives it. */
export class Music {
  private readonly noise: AudioBuffer;
  private readonly faders: readonly GainNode[];
  private beat: Beat | undefined;
  private steps = 0;
  private nextStepAt = 0;

  constructor(output: AudioNode, noise: AudioBuffer) {
    this.noise = noise;
    this.faders = LAYERS.map(() => new GainNode(output.context, { gain: 0 }));
    for (const fader of this.faders) fader.connect(output);
  }

  /** Call this in every frame. `key` is the keynote in hertz. */
  update(now: number, beat: Beat, key: number): void {
    if (beat !== this.beat) {
      for (const [i, { levels }] of LAYERS.entries())
        this.faders[i].gain.setTargetAtTime(levels[beat] ?? 0, now, FADE_SECONDS[beat]);
      // A new beat starts on the first step of a bar.
      this.steps = 16 * Math.ceil(this.steps / 16);
      this.beat = beat;
    }
    const barSeconds = 240 / TEMPOS[beat];
    const pitch = (semitones: number) => key * 2 ** (semitones / 12);
    this.nextStepAt = Math.max(now, this.nextStepAt);
    for (; this.nextStepAt < now + LOOK_AHEAD; this.nextStepAt += barSeconds / 16, this.steps++) {
      const step = { step: this.steps % 16, bar: this.steps >> 4, barSeconds, pitch };
      for (const [i, layer] of LAYERS.entries()) {
        if (!layer.levels[beat]) continue;
        for (const tone of layer.notes(step)) playTone(this.faders[i], this.noise, tone, 1, this.nextStepAt);
      }
    }
  }
}
