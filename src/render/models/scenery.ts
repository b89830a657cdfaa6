import { ball, type Joint, ringed, rod, slab, turned } from './sculpt.ts';

const STONE = { colour: 0xd4ccbc, faceted: true };
const MASONRY = { colour: 0xffffff, surface: 'trim', faceted: true } as const;
const GOLD = { colour: 0xe0a028, glow: 0.5 };
const BARK = { colour: 0x5c4430, sides: 5, faceted: true };
const LEAVES = { colour: 0xffffff, tinted: true, faceted: true, sides: 6 };
const BREEZE: Joint = { pivot: [0, 0, 0], swing: [0.008, 0, 0.012], driver: 'clock' };
/** A landmark widens from a foot that fits on a thin wall. */
const FOOT = [0.08, -0.05, 0.1, 0.1, 0.24, 0.5];

/** The landmarks differ in outline as well as colour, and are slim so as to hide little from the air. */
export const spire = () => [
  turned([0, 0, 0], [...FOOT, 0.22, 2.5, 0.34, 2.7, 0.34, 3.2], MASONRY),
  turned([0, 0, 0], [0, 3.2, 0.48, 3.2, 0.22, 3.8, 0, 5.2], { colour: 0xd83428, glow: 0.25, faceted: true }),
  ringed(4, (x, z) => slab([x * 0.29, 2.95, z * 0.29], [0.11, 0.24, 0.11], { colour: 0xffc060, glow: 2 })),
  ball([0, 5.2, 0], 0.07, { ...GOLD, sides: 5 }),
];

export const dome = () => [
  turned([0, 0, 0], [...FOOT, 0.2, 2.2, 0.48, 2.5, 0.48, 2.58, 0, 2.58], MASONRY),
  ringed(6, (x, z) =>
    rod(
      [
        [x * 0.38, 2.58, z * 0.38, 0.04],
        [x * 0.38, 3.2, z * 0.38, 0.04],
      ],
      { ...STONE, sides: 4 },
    ),
  ),
  ball([0, 2.88, 0], 0.16, { colour: 0xffe0a0, glow: 2.5, sides: 6 }),
  turned([0, 3.2, 0], [0, 0, 0.46, 0, 0.58, 0.25, 0.52, 0.55, 0.25, 0.85, 0.06, 1.1, 0, 1.6], {
    ...GOLD,
    glow: 0.3,
    sides: 10,
  }),
];

export const banner = () => [
  rod(
    [
      [0, -0.05, 0, 0.07],
      [0, 4.8, 0, 0.035],
    ],
    { colour: 0xe8e0d0 },
  ),
  ball([0, 4.86, 0], 0.1, { ...GOLD, sides: 6 }),
  // Flags fly at an angle to the grid, so that no corridor sees them edge on.
  ...[0, 1, 2, 3, 4, 5].map((strip) => {
    const joint: Joint = { pivot: [0, 0, 0], swing: [0, 0.1, 0], driver: 'clock', phase: -strip * 0.35 };
    const colour = strip === 2 ? 0xffffff : 0x2868f0;
    const part = slab([0.16 + strip * 0.25, 4.1, 0], [0.27, 1.2 - strip * 0.17, 0.05], { colour, glow: 0.35, joint });
    part.shape.rotateY(0.7);
    return part;
  }),
];

/** The landmark tree is in blossom, unlike any in the woods. */
export const tree = () => [
  rod(
    [
      [0, -0.05, 0, 0.11],
      [0.1, 1.2, 0, 0.1],
      [-0.06, 2.3, 0.05, 0.08],
      [0, 3.4, 0, 0.05],
    ],
    BARK,
  ),
  ball([0, 3.75, 0], [0.6, 0.5, 0.6], { colour: 0xb098f4, glow: 0.25, faceted: true, sides: 7, joint: BREEZE }),
  ringed(4, (x, z, i) => [
    ...rod(
      [
        [-0.05, 2.2, 0.04, 0.05],
        [x * 0.5, 3.1, z * 0.5, 0.01],
      ],
      { ...BARK, sides: 3 },
    ),
    ball([x * 0.52, 3.1 + (i % 2) * 0.25, z * 0.52], [0.42, 0.32, 0.42], {
      colour: 0x8c70e0,
      glow: 0.2,
      faceted: true,
      sides: 6,
      joint: BREEZE,
    }),
  ]),
];

export const oak = () => [
  rod(
    [
      [0, 0, 0, 0.11],
      [0.04, 1.1, 0, 0.01],
    ],
    BARK,
  ),
  ball([0, 1.6, 0], [0.62, 0.55, 0.62], { ...LEAVES, sides: 7, joint: BREEZE }),
  ringed(3, (x, z, i) =>
    ball([x * 0.45, 1.1 + i * 0.1, z * 0.45], [0.5, 0.4, 0.5], {
      ...LEAVES,
      colour: 0xd8d8d8,
      sides: 5,
      joint: BREEZE,
    }),
  ),
];

export const pine = () => [
  rod(
    [
      [0, 0, 0, 0.08],
      [0, 0.7, 0, 0.01],
    ],
    BARK,
  ),
  ...[0, 1, 2, 3].map((tier) =>
    turned([0, 0.35 + tier * 0.48, 0], [0, 0.1, 0.7 - tier * 0.14, 0, 0, 0.95], {
      ...LEAVES,
      colour: 0xc0c0c0 + tier * 0x151515,
      sides: 7,
      joint: BREEZE,
    }),
  ),
];

export const cypress = () => [
  rod(
    [
      [0, 0, 0, 0.06],
      [0, 0.5, 0, 0.01],
    ],
    BARK,
  ),
  turned([0, 0.2, 0], [0, 0, 0.27, 0.2, 0.36, 0.7, 0.28, 1.4, 0.14, 2, 0, 2.5], { ...LEAVES, sides: 7, joint: BREEZE }),
];

export const bush = () => [
  ball([0, 0.12, 0], [0.3, 0.24, 0.28], LEAVES),
  ball([0.26, 0.08, 0.1], [0.2, 0.16, 0.2], { ...LEAVES, sides: 5 }),
  ball([-0.3, 0.03, 0.25], [0.17, 0.12, 0.13], { ...STONE, colour: 0x98948c, sides: 5 }),
];
