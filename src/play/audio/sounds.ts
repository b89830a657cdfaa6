import type { ThemeName } from '../../game/modes/play.ts';
import type { EventType } from '../../game/rules/events.ts';
import type { Mood } from '../../game/rules/kinds.ts';
import type { Tone } from './tones.ts';

type Sound = readonly Tone[];

const tone = (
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
const thud = (gain: number, delay = 0): Sound => [
  tone('sine', 110, 50, 0.1, gain, { delay }),
  tone('noise', 900, 400, 0.07, gain, { delay }),
];
const notes = (pitches: number[], gap: number, gain: number, seconds = 0.5): Sound =>
  pitches.map((pitch, i) => tone('triangle', pitch, pitch, seconds, gain, { delay: i * gap }));
/** A bell's overtones are not whole multiples of its note. */
const bell = (pitch: number, gain: number, delay = 0): Sound =>
  [1, 2.76, 5.4].map((ratio) =>
    tone('sine', pitch * ratio, pitch * ratio, 1.2 / Math.sqrt(ratio), gain / ratio, { delay }),
  );
const squeaks = (count: number, gap: number, gain: number): Sound =>
  Array.from({ length: count }, (_, i) => tone('sine', 2600, 3600, 0.06, gain, { delay: i * gap }));
const gust = (from: number, to: number, seconds: number, gain: number) =>
  tone('noise', from, to, seconds, gain, { attack: seconds / 3 });

export const EVENT_SOUNDS: Partial<Record<EventType, Sound>> = {
  dive: [gust(400, 1800, 0.9, 0.7)],
  pin: notes([880, 1320], 0.06, 0.15, 0.25),
  land: [...thud(0.7), gust(900, 200, 0.5, 0.3)],
  footstep: thud(0.13),
  'running-step': thud(0.28),
  bump: [tone('sine', 90, 45, 0.16, 0.5)],
  hop: [gust(500, 900, 0.15, 0.2)],
  spring: [tone('triangle', 140, 620, 0.45, 0.4, { flutter: 24 })],
  'touch-down': thud(0.35),
  climb: [0, 0.25, 0.5, 0.75].map((delay) => tone('triangle', 260, 180, 0.07, 0.25, { delay })),
  winded: [0, 0.55].map((delay) => tone('noise', 1300, 800, 0.4, 0.3, { delay, attack: 0.15 })),
  'door-open': [tone('sawtooth', 150, 260, 0.6, 0.14, { flutter: 32, attack: 0.1 })],
  'door-shut': thud(0.6, 0.25),
  'door-locked': [0, 0.09, 0.2].map((delay) => tone('square', 310, 240, 0.05, 0.16, { delay })),
  unlock: [tone('square', 900, 500, 0.05, 0.16), ...notes([523, 784], 0.12, 0.2)],
  'secret-open': [
    tone('noise', 160, 110, 1.1, 1.4, { flutter: 14, attack: 0.1 }),
    ...notes([587, 740, 880], 0.14, 0.12),
  ],
  draught: [gust(900, 1400, 1.2, 0.25), tone('sine', 930, 1040, 1.2, 0.03, { attack: 0.5 })],
  'secret-shown': [tone('noise', 160, 110, 0.5, 1, { flutter: 14 })],
  gem: [...bell(1319, 0.22), ...bell(1976, 0.2, 0.09)],
  'gem-stolen': [...squeaks(2, 0.1, 0.15), ...notes([988, 698], 0.12, 0.15)],
  key: notes([523, 659, 784, 1047], 0.08, 0.2),
  chalk: [0, 0.16].map((delay) => tone('noise', 3800, 2800, 0.12, 0.3, { delay, attack: 0.03 })),
  pebble: [gust(1200, 2200, 0.15, 0.2)],
  'pebble-land': [0, 0.14, 0.23].map((delay) => tone('noise', 2400, 1800, 0.04, 1 - 3 * delay, { delay })),
  look: [gust(250, 1500, 1.3, 0.7)],
  trace: [tone('sine', 1250, 1400, 0.04, 0.05)],
  ember: [tone('triangle', 1568, 2093, 0.07, 0.035)],
  'look-earned': notes([659, 880, 1319], 0.07, 0.16),
  hide: [gust(700, 250, 0.5, 0.25)],
  toll: [...bell(165, 0.45), tone('noise', 500, 250, 0.35, 0.4, { flutter: 30 })],
  'exit-moves': notes([1047, 784, 622, 466], 0.08, 0.2),
  'exit-sealed': thud(0.5),
  'torches-out': [gust(900, 120, 1.6, 0.7)],
  dark: [tone('sawtooth', 110, 40, 1, 0.4, { flutter: 9 }), ...thud(0.7)],
  thread: notes([784, 880, 1047, 1175, 1568], 0.05, 0.1, 0.4),
  caught: [tone('sawtooth', 220, 45, 1.1, 0.5, { flutter: 30 }), ...thud(0.9)],
  return: notes([294, 392], 0.2, 0.15),
  finish: notes([392, 523, 659, 784, 1047], 0.11, 0.2, 0.8),
  leave: [gust(1400, 300, 0.8, 0.5)],
  over: notes([392, 330, 262, 196], 0.3, 0.2, 1.1),
};

/** What a creature sounds like in each mood. */
export const MOOD_SOUNDS: Record<Mood, Sound> = {
  sleeping: [tone('sawtooth', 58, 46, 0.8, 0.3, { flutter: 17, attack: 0.4 })],
  roaming: [0, 0.5].map((delay) => tone('triangle', 85, 45, 0.2, 0.7, { delay })),
  following: [tone('sawtooth', 70, 88, 0.7, 0.4, { flutter: 26, attack: 0.15 }), ...thud(0.5, 0.4)],
  roaring: [
    tone('sawtooth', 170, 70, 1.1, 0.9, { flutter: 38, attack: 0.08 }),
    tone('noise', 800, 300, 1, 0.9, { attack: 0.1 }),
  ],
  chasing: [0, 0.16, 0.5, 0.66].flatMap((delay) => thud(0.7, delay)),
  searching: [0, 0.16, 0.32].map((delay) => tone('noise', 1100, 1900, 0.11, 0.5, { delay, attack: 0.05 })),
  patrolling: [...thud(0.25), tone('sine', 1500, 1750, 0.2, 0.05, { delay: 0.4, attack: 0.08, flutter: 40 })],
  ringing: [0, 0.25, 0.5, 0.75].flatMap((delay) => bell(880, 0.35, delay)),
  sniffing: squeaks(1, 0, 0.07),
  fleeing: squeaks(4, 0.11, 0.12),
  cowering: [tone('sine', 2300, 1800, 0.35, 0.06, { flutter: 18 })],
};

/** The bed of sound under a theme: wind, a drone, and a call that comes from somewhere now and then. */
export interface Ambience {
  /** The wind's pitch in hertz, and its gain. */
  readonly wind: readonly [number, number];
  readonly drone: readonly [number, number];
  readonly call: Sound;
  readonly secondsBetweenCalls: number;
}

const birdsong = [0, 0.17, 0.3].map((delay) =>
  tone('sine', 2700 + 2000 * delay, 3900, 0.1, 0.05, { delay, flutter: 45 }),
);
const crickets = [0, 0.3, 0.6].map((delay) =>
  tone('sine', 4300, 4300, 0.16, 0.025, { delay, flutter: 38, attack: 0.04 }),
);
const drip = [tone('sine', 900, 1900, 0.05, 0.1), tone('sine', 900, 1900, 0.05, 0.03, { delay: 0.22 })];
const owl = [0, 0.55].map((delay) => tone('sine', 400, 350, 0.4, 0.09, { delay, attack: 0.1 }));

export const AMBIENCES: Record<ThemeName, Ambience> = {
  brick: { wind: [420, 0.07], drone: [110, 0], call: birdsong, secondsBetweenCalls: 9 },
  hedges: { wind: [1300, 0.04], drone: [110, 0], call: birdsong, secondsBetweenCalls: 3 },
  ruins: { wind: [330, 0.1], drone: [73, 0.012], call: crickets, secondsBetweenCalls: 4 },
  keep: { wind: [170, 0.1], drone: [55, 0.03], call: drip, secondsBetweenCalls: 4 },
  hive: {
    wind: [500, 0.03],
    drone: [147, 0.022],
    call: [tone('sawtooth', 210, 240, 1.4, 0.04, { attack: 0.6 })],
    secondsBetweenCalls: 5,
  },
  ramparts: {
    wind: [560, 0.13],
    drone: [110, 0],
    call: [tone('sawtooth', 1150, 760, 0.45, 0.025, { attack: 0.06 })],
    secondsBetweenCalls: 8,
  },
  tower: { wind: [700, 0.11], drone: [98, 0.012], call: bell(196, 0.1), secondsBetweenCalls: 16 },
  caves: { wind: [140, 0.12], drone: [46, 0.03], call: drip, secondsBetweenCalls: 2 },
  night: { wind: [220, 0.09], drone: [49, 0.035], call: owl, secondsBetweenCalls: 11 },
};
