import type { DungeonOptions } from '../dungeon/options.ts';
import type { GenerateOptions } from '../generate/options.ts';
import type { Seed } from '../options/declare.ts';
import { randomStream } from '../random/seed.ts';
import type { ItemKind } from './items.ts';
import type { CreatureKind, ThemeName } from './level.ts';

/** What to put in a maze. */
export interface Furnishing {
  readonly gems?: number;
  readonly creatures?: readonly CreatureKind[];
  readonly lowWalls?: number;
  readonly pads?: number;
  /** Locks the doors of the exit's room, and hides their key. */
  readonly key?: boolean;
}

/** The recipe for a floor of the Descent. */
export interface Floor extends Furnishing {
  readonly name: string;
  readonly theme: ThemeName;
  readonly plan: { readonly maze: GenerateOptions } | { readonly dungeon: DungeonOptions };
  /** The fewest and most steps of the best route. Layouts are drawn until one fits. */
  readonly steps: readonly [number, number];
  readonly dropSeconds: number;
  readonly gift?: ItemKind;
  readonly keyWakes?: boolean;
}

export const FLOORS: readonly Floor[] = [
  {
    name: 'The Yard',
    theme: 'brick',
    plan: { maze: { algorithm: 'path-first', width: 22, height: 15, difficulty: 4 } },
    steps: [46, 64],
    dropSeconds: 8,
  },
  {
    name: 'The Hedges',
    theme: 'hedges',
    plan: { maze: { algorithm: 'growing-tree', bias: 0.25, width: 16, height: 15 } },
    steps: [68, 92],
    dropSeconds: 10,
    gems: 3,
    creatures: ['rat'],
    gift: 'chalk',
  },
  {
    name: 'The Ruins',
    theme: 'ruins',
    plan: { maze: { width: 21, height: 19, loops: 0.5 } },
    steps: [86, 112],
    dropSeconds: 10,
    gems: 3,
    creatures: ['hunter'],
    gift: 'pebble',
  },
  {
    name: 'The Keep',
    theme: 'keep',
    plan: { dungeon: { slots: [3, 3], depth: 5 } },
    steps: [90, 125],
    dropSeconds: 10,
    gems: 3,
    key: true,
    creatures: ['hunter', 'warden', 'rat'],
  },
  {
    name: 'The Hive',
    theme: 'hive',
    plan: { maze: { shape: 'hex', width: 20, height: 20, loops: 0.5 } },
    steps: [74, 96],
    dropSeconds: 10,
    gems: 4,
    creatures: ['hunter', 'rat'],
  },
  {
    name: 'The Ramparts',
    theme: 'ramparts',
    plan: { maze: { width: 31, height: 27, loops: 0.25 } },
    steps: [126, 160],
    dropSeconds: 10,
    gems: 4,
    lowWalls: 16,
    pads: 5,
    creatures: ['hunter', 'warden'],
  },
  {
    name: 'The Tower',
    theme: 'tower',
    plan: { maze: { shape: 'polar', rings: 7, storeys: 3, shafts: 0.025, loops: 0.4 } },
    steps: [98, 135],
    dropSeconds: 10,
    gems: 4,
    creatures: ['hunter', 'rat'],
  },
  {
    name: 'The Keep at Night',
    theme: 'night',
    plan: { dungeon: { slots: [3, 3], depth: 22 } },
    steps: [160, 230],
    dropSeconds: 10,
    gems: 5,
    key: true,
    keyWakes: true,
    creatures: ['hunter', 'warden', 'rat'],
  },
];

/** The floors that the Daily and the endless floors are drawn from, by number: those with a Hunter and no lock. */
const OPEN_FLOORS = [3, 5, 6, 7];
const ENDLESS_FLOORS = [3, 4, 5, 6, 7, 8];
/** Each round of endless floors adds a Hunter, up to this many more. */
const MORE_HUNTERS = 2;

/** A floor of the Descent. Past the last, they come round again in a shuffled order, with more Hunters. */
export function floorOf(seed: Seed, number: number): Floor {
  if (number <= FLOORS.length) return FLOORS[number - 1];
  const past = number - FLOORS.length - 1;
  const round = Math.floor(past / ENDLESS_FLOORS.length);
  const order = randomStream(seed, `round ${round}`).shuffle([...ENDLESS_FLOORS]);
  const floor = FLOORS[order[past % order.length] - 1];
  const hunters = Array.from({ length: Math.min(round + 1, MORE_HUNTERS) }, () => 'hunter' as const);
  return { ...floor, gift: undefined, creatures: [...(floor.creatures ?? []), ...hunters] };
}

/** The floor of a day. Days in a row never share a look. */
export function dailyFloor(date: string): Floor {
  const day = Math.abs(Date.parse(date) / 86_400_000);
  return { ...FLOORS[OPEN_FLOORS[day % OPEN_FLOORS.length] - 1], gift: 'pebble' };
}
