import type { ThemeName } from '../../game/modes/play.ts';
import { bell, type Sound, tone } from './voices.ts';

/** The bed of sound under a theme: wind, a drone, and a call that comes from somewhere now and then. */
export interface Ambience {
  /** The wind's pitch in hertz, and its gain. */
  readonly wind: readonly [number, number];
  readonly drone: readonly [number, number];
  /** The keynote of the music, in hertz, and the share of every sound that echoes. */
  readonly key: number;
  readonly echo: number;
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
  brick: { key: 110, echo: 0.1, wind: [420, 0.07], drone: [110, 0], call: birdsong, secondsBetweenCalls: 9 },
  hedges: { key: 123.5, echo: 0.03, wind: [1300, 0.04], drone: [110, 0], call: birdsong, secondsBetweenCalls: 3 },
  ruins: { key: 146, echo: 0.15, wind: [330, 0.1], drone: [73, 0.012], call: crickets, secondsBetweenCalls: 4 },
  keep: { key: 110, echo: 0.35, wind: [170, 0.1], drone: [55, 0.03], call: drip, secondsBetweenCalls: 4 },
  hive: {
    key: 147,
    echo: 0.1,
    wind: [500, 0.03],
    drone: [147, 0.022],
    call: [tone('sawtooth', 210, 240, 1.4, 0.04, { attack: 0.6 })],
    secondsBetweenCalls: 5,
  },
  ramparts: {
    key: 110,
    echo: 0.1,
    wind: [560, 0.13],
    drone: [110, 0],
    call: [tone('sawtooth', 1150, 760, 0.45, 0.025, { attack: 0.06 })],
    secondsBetweenCalls: 8,
  },
  tower: { key: 98, echo: 0.25, wind: [700, 0.11], drone: [98, 0.012], call: bell(196, 0.1), secondsBetweenCalls: 16 },
  bridges: {
    key: 131,
    echo: 0.12,
    wind: [900, 0.08],
    drone: [131, 0.006],
    call: bell(784, 0.04),
    secondsBetweenCalls: 7,
  },
  caves: { key: 92, echo: 0.55, wind: [140, 0.12], drone: [46, 0.03], call: drip, secondsBetweenCalls: 2 },
  night: { key: 98, echo: 0.2, wind: [220, 0.09], drone: [49, 0.035], call: owl, secondsBetweenCalls: 11 },
};
