import type { Director } from '../../game/state.ts';
import { bell, type Sound, tone } from './voices.ts';

export type Beat = Director['beat'];

/** One step of the music, which is a sixteenth of a bar. */
interface Step {
  /** From 0 to 15. */
  readonly step: number;
  readonly bar: number;
  readonly barSeconds: number;
  /** The pitch of so many semitones above the keynote. */
  pitch(semitones: number): number;
}

/** A part of the music: its level in each of the director's beats in which it plays, and its notes on a step. */
interface Layer {
  readonly levels: Partial<Record<Beat, number>>;
  notes(step: Step): Sound;
}

/** Quarter notes a minute. */
export const TEMPOS: Record<Beat, number> = { calm: 64, unease: 76, chase: 148, relief: 58 };

/** In semitones above the keynote. Each chord lasts a bar. */
const MINOR_CHORDS = [
  [0, 7, 15, 19],
  [-4, 8, 15, 19],
  [-7, 8, 12, 17],
  [-2, 10, 14, 17],
];
const MAJOR_CHORDS = [
  [3, 10, 19, 22],
  [-4, 8, 15, 24],
];
const RIFF = [0, 0, 12, 0, 1, 0, 0, 13, 0, 0, 12, 0, 6, 0, 3, 1];

const note = (wave: 'sine' | 'triangle' | 'sawtooth', pitch: number, seconds: number, gain: number, attack = 0.005) =>
  tone(wave, pitch, pitch, seconds, gain, { attack });
const chordOf = (chords: number[][], { bar }: Step) => chords[bar % chords.length];
const pad = (chords: number[][], at: Step): Sound =>
  at.step % 8 > 0
    ? []
    : chordOf(chords, at).map((semitones) =>
        note('triangle', at.pitch(semitones) * (at.step ? 1.003 : 1), at.barSeconds, 0.035, at.barSeconds / 4),
      );
const drum = (from: number, gain: number) => tone('sine', from, 42, 0.2, gain);

export const LAYERS: readonly Layer[] = [
  { levels: { calm: 1, unease: 0.25 }, notes: (at) => pad(MINOR_CHORDS, at) },
  {
    // A harp picks notes of the chord by chance, more often on the beat, and rests in every fourth bar.
    levels: { calm: 1 },
    notes(at) {
      if (at.step % 2 > 0 || at.bar % 4 === 3 || Math.random() > (at.step % 4 ? 0.25 : 0.6)) return [];
      const semitones = chordOf(MINOR_CHORDS, at)[1 + Math.floor(Math.random() * 3)];
      return [note('triangle', at.pitch(semitones + 12), 1.3, 0.07)];
    },
  },
  {
    // A heartbeat.
    levels: { unease: 1, chase: 0.6, relief: 0.3 },
    notes: ({ step }) => (step % 4 < 2 ? [drum(step % 4 ? 72 : 88, step % 4 ? 0.18 : 0.3)] : []),
  },
  {
    // Low strings a semitone apart, and a high one that sags.
    levels: { unease: 1, chase: 0.7 },
    notes({ step, bar, barSeconds, pitch }) {
      if (step % 8 === 0) return [0, 1].map((by) => note('sawtooth', pitch(by), barSeconds, 0.035, barSeconds / 4));
      if (step !== 6 || bar % 2 > 0) return [];
      const high = pitch(Math.random() < 0.5 ? 42 : 37);
      return [tone('triangle', high, high * 0.94, barSeconds, 0.025, { attack: barSeconds / 3, flutter: 11 })];
    },
  },
  {
    // Drums, in threes against the bar.
    levels: { chase: 1 },
    notes: ({ step }) => [
      ...([0, 3, 6, 8, 11, 14].includes(step) ? [drum(150, 0.38)] : []),
      step % 8 === 4 ? tone('noise', 1900, 900, 0.14, 0.5) : tone('noise', 7000, 6000, 0.03, step % 2 ? 0.05 : 0.1),
    ],
  },
  {
    // A running bass, which climbs a semitone in every other pair of bars, under stabs of a tritone.
    levels: { chase: 1 },
    notes({ step, bar, pitch }) {
      const climb = (bar >> 1) % 2;
      const stabs = step === 0 || step === 6 ? [24, 30, 37] : [];
      return [
        note('sawtooth', pitch(RIFF[step] + climb), 0.16, 0.17),
        ...stabs.map((semitones) => note('sawtooth', pitch(semitones + climb), 0.35, 0.06, 0.02)),
      ];
    },
  },
  {
    // The major key, with bells that come down its chord.
    levels: { relief: 1 },
    notes: (at) => [
      ...pad(MAJOR_CHORDS, at),
      ...(at.step % 3 === 0 && at.step < 9
        ? bell(at.pitch(chordOf(MAJOR_CHORDS, at)[3 - at.step / 3] + 12), 0.06)
        : []),
    ],
  },
];
