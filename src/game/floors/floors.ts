import type { Floor } from './floor.ts';
import type { MazeCall } from './recipe.ts';

const rooms = (size: number, bias: number): MazeCall => ({
  maze: { algorithm: 'growing-tree', bias, width: size, height: size },
});

/** Floors 1 to 3, which teach one thing each: look and trace; embers and a second look; the Hunter. */
export const OPENING_FLOORS: readonly Floor[] = [
  { theme: 'brick', source: rooms(12, 0.15), steps: [46, 60], forks: [5, 7], teaches: 1 },
  {
    theme: 'hedges',
    source: rooms(16, 0.15),
    steps: [60, 80],
    forks: [9, 12],
    gems: 3,
    creatures: ['rat'],
    embersPerLook: 28,
    teaches: 2,
  },
  {
    theme: 'ruins',
    source: rooms(18, 0.1),
    steps: [52, 72],
    forks: [7, 12],
    loops: 6,
    gems: 3,
    creatures: ['hunter'],
    embersPerLook: 28,
    pressure: 1.5,
    gift: 'pebble',
    teaches: 3,
  },
];

const DEEP = { steps: [58, 90], forks: [8, 14], gems: 3, embersPerLook: 28, pressure: 1.6 } as const;

/** The looks that floors 4 to 7, the endless floors and the Daily are drawn from. */
export const LOOKS: readonly Floor[] = [
  {
    ...DEEP,
    theme: 'keep',
    source: {
      dungeon: {
        layout: 'warren',
        width: 35,
        height: 35,
        minRoom: 3,
        maxRoom: 5,
        density: 0.6,
        loops: 0.2,
        locks: 1,
      },
    },
    steps: [66, 104],
    forks: [6, 16],
    niches: 8,
    pressure: 1.45,
    creatures: ['hunter', 'rat'],
  },
  {
    ...DEEP,
    theme: 'caves',
    source: { dungeon: { layout: 'caves', width: 37, height: 37, minRoom: 2, maxRoom: 5, density: 0.8, loops: 0.2 } },
    steps: [50, 90],
    forks: [2, 16],
    niches: 8,
    pressure: 0.9,
    creatures: ['hunter', 'rat'],
  },
  {
    ...DEEP,
    theme: 'hive',
    source: { maze: { shape: 'hex', algorithm: 'growing-tree', bias: 0.05, width: 16, height: 18 } },
    steps: [44, 64],
    forks: [7, 14],
    loops: 6,
    pressure: 3,
    creatures: ['hunter', 'rat'],
  },
  {
    ...DEEP,
    theme: 'ramparts',
    source: rooms(18, 0.1),
    loops: 4,
    lowWalls: 3,
    pads: 2,
    creatures: ['hunter', 'warden'],
  },
  {
    ...DEEP,
    theme: 'tower',
    source: { maze: { shape: 'polar', algorithm: 'growing-tree', bias: 0.1, rings: 7, storeys: 2, shafts: 0.03 } },
    steps: [46, 72],
    loops: 6,
    pressure: 1.9,
    creatures: ['hunter', 'rat'],
  },
  {
    ...DEEP,
    theme: 'bridges',
    source: { maze: { algorithm: 'growing-tree', bias: 0.1, width: 16, height: 16, weave: 0.5 } },
    steps: [52, 80],
    forks: [7, 13],
    loops: 5,
    creatures: ['hunter', 'rat'],
  },
];

export const FINAL_FLOOR: Floor = {
  ...DEEP,
  theme: 'night',
  source: rooms(18, 0.04),
  steps: [62, 96],
  forks: [11, 17],
  loops: 2,
  portcullises: 8,
  keys: 1,
  returns: true,
  creatures: ['hunter'],
  embersPerLook: 24,
  pressure: 0.85,
  twist: 'finale',
  gift: 'thread',
};

/** The number of the final floor. Endless ones follow. */
export const FINAL_NUMBER = 8;
