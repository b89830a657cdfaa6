import { keep } from './evening.ts';
import { cobbles, drift, PLANKS, sprigs, turf } from './recipes.ts';
import type { Theme } from './theme.ts';

/** Wet, rough rock, specked with blue ore, under a moor at nightfall. */
export const caves: Theme = {
  ...keep,
  surfaces: {
    wall: { pattern: 'rock', colours: [0x70665c, 0x605c5c, 0x786c5c, 0x585454], beds: 8, gloss: 0.25, ore: 0x58e0ff },
    floor: cobbles([0x645a50, 0x5c544c, 0x6c6054], 0x484036, { count: 7, joint: 0.05, wear: 1.6, gloss: 0.5 }),
    top: drift(0xd0c0a4, [0xe0d4bc, 0xb8a88c], 3000, 0.3),
    land: turf(0x4c4834, [0x6c6c48, 0x5c6040, 0x807458]),
    trim: { pattern: 'rock', colours: [0x887c6c, 0x7c7064], beds: 2, gloss: 0.1, ore: 0x58e0ff },
    wood: PLANKS,
    foliage: sprigs([0x3c6c64, 0x4c8070]),
  },
  profile: {
    rough: 0.085,
    steps: [
      [0.06, 0, 'wall'],
      [0.01, 0.22, 'wall'],
      [0, 0.5, 'wall'],
      [0.03, 0.78, 'wall'],
      [0.13, 1, 'wall'],
    ],
  },
  ceiling: 'rock',
  ornaments: ['dripstones'],
  moss: [0x2c5048, 0.4],
  skylight: [0x88b0d0, 0.7],
  bounce: [0x80a8c0, 0.3],
  torches: { light: [0xffa858, 4], spacing: 3.2 },
  heath: 0x6c5850,
  motes: { light: [0x70e0ff, 1], fall: 0.02 },
};
