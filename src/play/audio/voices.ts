import type { Tone } from './tones.ts';

// The small sounds that larger ones are made of.

export type Sound = readonly Tone[];

export const tone = (
  wave: Tone['wave'],
  from: number,
  to: number,
  seconds: number,
  gain: number,
  more?: Partial<Tone>,
): Tone => ({
  wave,
  pitch: [from, to],
  seconds,
  gain,
  ...more,
});
export const thud = (gain: number, delay = 0): Sound => [
  tone('sine', 110, 50, 0.1, gain, { delay }),
  tone('noise', 900, 400, 0.07, gain, { delay }),
];
export const notes = (pitches: number[], gap: number, gain: number, seconds = 0.5): Sound =>
  pitches.map((pitch, i) => tone('triangle', pitch, pitch, seconds, gain, { delay: i * gap }));
/** A bell's overtones are not whole multiples of its note. */
export const bell = (pitch: number, gain: number, delay = 0): Sound =>
  [1, 2.76, 5.4].map((ratio) =>
    tone('sine', pitch * ratio, pitch * ratio, 1.2 / Math.sqrt(ratio), gain / ratio, { delay }),
  );
export const squeaks = (count: number, gap: number, gain: number): Sound =>
  Array.from({ length: count }, (_, i) => tone('sine', 2600, 3600, 0.06, gain, { delay: i * gap }));
export const gust = (from: number, to: number, seconds: number, gain: number) =>
  tone('noise', from, to, seconds, gain, { attack: seconds / 3 });

/** Voices a little out of tune with each other, which beat as a throat does. */
export const growl = (from: number, to: number, seconds: number, gain: number, more?: Partial<Tone>): Sound =>
  [1, 1.06, 1.49].map((ratio, i) =>
    tone('sawtooth', from * ratio, to * ratio, seconds, gain / (1.5 + i), {
      flutter: 23 + 9 * i,
      attack: 0.08,
      ...more,
    }),
  );
