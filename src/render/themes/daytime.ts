import { BATTERED, BUSHY, COPED, cobbles, drift, hedge, masonry, PLANKS, slabs, sprigs, turf } from './recipes.ts';
import type { Theme } from './theme.ts';

const MEADOW = turf(0x385620, [0x587c30, 0x4a702a, 0x6c8c3c, 0x608034]);
const SNOW = drift(0xe6edf6, [0xf4f8ff], 1500, 0.06);

/** Grey brick at noon. */
export const brick: Theme = {
  surfaces: {
    wall: masonry([0x9a9894, 0x8c8b8a, 0xa6a29a, 0x7f8083, 0x968e86], 0x8a8274, {
      rows: 24,
      columns: 10,
      uneven: 0.08,
      joint: 0.011,
      bevel: 0.01,
      wear: 0.5,
    }),
    floor: slabs([0xb08560, 0xa47654, 0xb8926c, 0x9a7458], 0x4c4a2e, {
      columns: 6,
      uneven: 0.9,
      joint: 0.012,
      wear: 0.7,
    }),
    top: slabs([0xc8bca4, 0xbcb29c], 0x8c8678, { rows: 4 }),
    land: MEADOW,
    trim: slabs([0xc0b49c, 0xb0a690], 0x77716a),
    wood: PLANKS,
    foliage: sprigs([0x486c2c, 0x587c34, 0x3a5e28], [0xfff6e0, 0xffd83c]),
  },
  profile: COPED,
  ornaments: ['piers', 'grass', 'ivy'],
  moss: [0x56662e, 0.35],
  sun: { bearing: 125, elevation: 54, light: [0xffecc8, 2.3] },
  skylight: [0xb4d0ff, 0.75],
  bounce: [0xffdcb0, 0.42],
  torches: { light: [0xffb068, 5] },
  sky: {
    zenith: [0x2f74dc, 0.85],
    horizon: [0xb4d6f8, 1],
    glow: [0xe2eefc, 1.1],
    cloudLit: [0xffffff, 1.9],
    cloudShade: [0xa4b6d4, 0.9],
    cover: 0.42,
    stars: 0,
    mountains: 0.5,
  },
  exposure: 0.6,
  fog: 0.006,
  heath: 0x848c3c,
  trees: { kind: 'oak', colours: [0x4f8030, 0x6a9436, 0x3f7034] },
};

/** Hedges on a misty morning. */
export const hedges: Theme = {
  surfaces: {
    wall: hedge([0x4c7c2c, 0x3c6c2a, 0x608c34, 0x34602e], 0.8),
    floor: drift(0xb08c5c, [0xd4b484, 0xbc9864, 0xa08460, 0xe0c8a0], 26_000, 0.3),
    top: hedge([0x9cc050, 0x88b044, 0xb4cc60], 0.4),
    land: MEADOW,
    trim: slabs([0xc8c0ac, 0xbab29e], 0x6a6a50),
    wood: PLANKS,
    foliage: sprigs([0x588a32, 0x6a983a, 0x48782c, 0x7ca040], [0xff6a9c, 0xfff4e8, 0xffd040, 0xa884ff]),
  },
  profile: BUSHY,
  ornaments: ['leaves', 'flowers', 'grass'],
  moss: [0x3f5c20, 0.55],
  sun: { bearing: 28, elevation: 36, light: [0xffe0a8, 2.3] },
  skylight: [0xc0d8f4, 0.8],
  bounce: [0xf0e8a8, 0.45],
  torches: { light: [0xffb868, 5] },
  sky: {
    zenith: [0x5a9ce4, 0.85],
    horizon: [0xdce6e8, 1],
    glow: [0xffe2ac, 1.5],
    cloudLit: [0xfff0d8, 1.8],
    cloudShade: [0xc0c0d8, 0.9],
    cover: 0.32,
    stars: 0,
    mountains: 0.3,
  },
  exposure: 0.6,
  fog: 0.01,
  heath: 0x38683c,
  trees: { kind: 'oak', colours: [0x3c7034, 0x5c8838, 0xe8d0d8, 0x2f6034] },
  motes: { light: [0xfff2c0, 0.7], fall: 0.02 },
};

/** Red battlements under snow. */
export const ramparts: Theme = {
  surfaces: {
    wall: masonry([0xa86450, 0x965846, 0xb47860, 0x885448, 0x9c7060], 0x5a4a46, { rows: 14, columns: 7 }),
    floor: cobbles([0x686468, 0x58565c, 0x767274], 0x8c909c, { count: 12 }),
    top: SNOW,
    land: SNOW,
    trim: slabs([0xb4a498, 0xa4948c], 0x5c5250, { columns: 8 }),
    wood: PLANKS,
    foliage: sprigs([0xb0a070, 0x988858]),
  },
  profile: BATTERED,
  ornaments: ['merlons'],
  moss: [0xdce4f4, 0.7],
  sun: { bearing: 140, elevation: 32, light: [0xffe0b8, 2.1] },
  skylight: [0xb8ccf8, 0.72],
  bounce: [0xdce4ff, 0.45],
  torches: { light: [0xffa860, 4], spacing: 4.5 },
  sky: {
    zenith: [0x3a6cb8, 0.75],
    horizon: [0xc8dcf4, 1],
    glow: [0xfff0dc, 1.3],
    cloudLit: [0xfff8f0, 1.5],
    cloudShade: [0x8e9cbc, 0.8],
    cover: 0.55,
    stars: 0,
    mountains: 1,
  },
  exposure: 0.62,
  fog: 0.012,
  heath: 0xb8c8dc,
  trees: { kind: 'pine', colours: [0x2c5448, 0x3c6454, 0x6c8c88] },
  motes: { light: [0xffffff, 1.1], fall: 0.25 },
};

/** A white tower among autumn woods, at sunrise. */
export const tower: Theme = {
  surfaces: {
    wall: masonry([0xe4dccc, 0xd8cebc, 0xece4d8, 0xd0c8c0], 0x8c8274, {
      rows: 12,
      columns: 5,
      uneven: 0.3,
      joint: 0.006,
      bevel: 0.012,
      wear: 0.3,
      gloss: 0.3,
    }),
    floor: slabs([0x24486c, 0x9cb0bc], 0x2a2c30, { columns: 8, uneven: 0, chequered: true, wear: 0.1, gloss: 0.9 }),
    top: slabs([0xf4eee4, 0xeae2d6], 0xa89c8c, { rows: 4 }),
    land: turf(0x6c6428, [0xa09038, 0x8c8434, 0xb88c38, 0x7c8034]),
    trim: slabs([0x2f7c8c, 0x38909c, 0x2a6c84], 0xd8b860, { rows: 16, columns: 16, uneven: 0, wear: 0.1, gloss: 0.8 }),
    wood: PLANKS,
    foliage: sprigs([0xc04824, 0xd87428, 0xa83020]),
  },
  profile: COPED,
  ornaments: ['ivy'],
  moss: [0x8c7c60, 0.2],
  sun: { bearing: 40, elevation: 30, light: [0xffd0a8, 1.7] },
  skylight: [0xc4c4f4, 0.62],
  bounce: [0xffd0b8, 0.3],
  torches: { light: [0xffb870, 2.6] },
  sky: {
    zenith: [0x5878cc, 0.75],
    horizon: [0xf0c0cc, 0.9],
    glow: [0xffc888, 1.5],
    cloudLit: [0xffd8c0, 1.6],
    cloudShade: [0xb094c0, 0.75],
    cover: 0.45,
    stars: 0,
    mountains: 0.75,
  },
  exposure: 0.72,
  fog: 0.009,
  heath: 0xa85c28,
  trees: { kind: 'oak', colours: [0xd8782c, 0xc04c28, 0xe0a838] },
};

/** Sandstone and red lacquered bridges among cherry trees, on a spring afternoon. */
export const bridges: Theme = {
  ...brick,
  surfaces: {
    wall: masonry([0xd2b488, 0xc4a478, 0xdcc29a, 0xb89a74], 0x7c6a50, { rows: 12, columns: 6, wear: 0.6 }),
    floor: drift(0x78847c, [0x94a098, 0x849088, 0x6c7870, 0xa4aca0], 26_000, 0.3),
    top: slabs([0xeadcc0, 0xe0d0b0], 0xa89878, { rows: 4 }),
    land: MEADOW,
    trim: slabs([0xd8ccb4, 0xc8bca4], 0x807460),
    wood: { ...PLANKS, colours: [0xd04428, 0xc03a24, 0xdc5430], mortar: 0x50140c, gloss: 0.5 },
    foliage: sprigs([0x5c8c3c, 0x6c9c44, 0x4c7c38], [0xffb4cc, 0xfff0f4]),
  },
  ornaments: ['ivy'],
  moss: [0x4c7040, 0.3],
  sun: { bearing: 110, elevation: 62, light: [0xfff0d8, 2.2] },
  sky: { ...brick.sky, zenith: [0x3c8cd8, 0.85], horizon: [0xd4ecf0, 1], cover: 0.3, mountains: 0.85 },
  heath: 0x5c9858,
  trees: { kind: 'oak', colours: [0xf4b8cc, 0xfad8e0, 0x5c9040] },
  motes: { light: [0xffc8dc, 0.9], fall: 0.12 },
};
