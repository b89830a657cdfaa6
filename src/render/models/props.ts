import { TORCH_STANDOFF } from '../../space/light/torches.ts';
import { ball, type Joint, paired, ringed, rod, slab, turned } from './sculpt.ts';

const IRON = { colour: 0x2e2c30, sides: 4, faceted: true };
const GOLD = { colour: 0xd89820, glow: 0.6 };
const STONE = { colour: 0xd8d0c0, faceted: true };

/** Each leaf hangs at a jamb. The action swings both, forward or (when negative) back. */
function leaves(wood: number, band: typeof IRON | typeof GOLD) {
  return paired((way) => {
    const joint: Joint = { pivot: [0, 0, way * 0.38], swing: [0, -way * 1.5, 0], driver: 'action' };
    return [
      slab([0, 0.415, way * 0.19], [0.034, 0.81, 0.378], { colour: wood, surface: 'wood', joint }),
      ...[0.16, 0.64].flatMap((height) =>
        [0.07, 0.19, 0.31].map((out) => slab([0, height, way * out], [0.06, 0.018, 0.018], { ...band, joint })),
      ),
      ...[0.16, 0.64].map((height) => slab([0, height, way * 0.19], [0.046, 0.045, 0.374], { ...band, joint })),
      ball([0, 0.42, way * 0.06], [0.04, 0.022, 0.022], { ...band, sides: 4, joint }),
    ];
  });
}

export const door = () => leaves(0xe0e0e0, IRON);

export function lockedDoor() {
  const joint: Joint = { pivot: [0, 0, 0.38], swing: [0, -1.5, 0], driver: 'action' };
  const hole = { colour: 0x080604, joint };
  return [
    leaves(0xe88078, { ...GOLD, glow: 0.08 }),
    slab([0, 0.44, 0], [0.09, 0.17, 0.15], { ...GOLD, joint }),
    ball([0, 0.465, 0], [0.052, 0.026, 0.026], hole),
    slab([0, 0.425, 0], [0.096, 0.06, 0.02], hole),
  ];
}

/** A bracket on a wall, with its flame at the origin. */
export const sconce = () => [
  turned([0, 0, 0], [0.004, -0.1, 0.018, -0.06, 0.04, -0.025, 0, -0.04], { ...IRON, sides: 5 }),
  rod(
    [
      [-TORCH_STANDOFF, -0.19, 0, 0.012],
      [-0.03, -0.15, 0, 0.008],
      [0, -0.08, 0, 0.008],
    ],
    { ...IRON, sides: 3 },
  ),
];

export const gem = () => [
  turned([0, 0, 0], [0, -0.1, 0.085, 0.01, 0.05, 0.06, 0, 0.06], {
    colour: 0xff2c9c,
    glow: 0.9,
    sides: 6,
    faceted: true,
  }),
];

export const key = () => [
  rod(
    Array.from({ length: 11 }, (_, i) => [Math.sin(i * 0.628) * 0.055, 0.1 - Math.cos(i * 0.628) * 0.055, 0, 0.015]),
    GOLD,
  ),
  slab([0, 0.025, 0], [0.07, 0.016, 0.034], GOLD),
  rod(
    [
      [0, 0.05, 0, 0.015],
      [0, -0.16, 0, 0.015],
    ],
    GOLD,
  ),
  ...[-0.14, -0.085].map((height) => slab([0.035, height, 0], [0.07, 0.028, 0.018], GOLD)),
];

export const pebble = () => [ball([0, 0.025, 0], [0.036, 0.025, 0.03], { ...STONE, glow: 0.2, sides: 6 })];

/** A plate on a coil, with an arrow that points up. */
export const pad = () => [
  turned([0, 0, 0], [0.29, 0, 0.27, 0.02, 0, 0.02], { ...IRON, sides: 10 }),
  turned([0, 0, 0], [0.13, 0.02, 0.18, 0.035, 0.13, 0.05, 0.18, 0.065, 0.13, 0.08], {
    colour: 0xb8bcc4,
    faceted: true,
  }),
  turned([0, 0, 0], [0, 0.08, 0.24, 0.08, 0.24, 0.105, 0, 0.115], {
    colour: 0xff8c1c,
    glow: 0.6,
    sides: 10,
    faceted: true,
  }),
];

export const arrow = () => [
  turned([0, 0, 0], [0, 0, 0.035, 0, 0.035, 0.08, 0.09, 0.08, 0, 0.19], {
    colour: 0xffa030,
    glow: 1.2,
    sides: 4,
    faceted: true,
  }),
];

/** One upright of a gate, with its share of the rails. */
export const BAR_SPACING = 0.11;
export const bar = () => [
  rod(
    [
      [0, 0, 0, 0.011],
      [0, 0.84, 0, 0.011],
    ],
    IRON,
  ),
  turned([0, 0.84, 0], [0, -0.02, 0.022, 0.01, 0, 0.08], { ...GOLD, glow: 0.1, sides: 4 }),
  ...[0.14, 0.72].map((height) => slab([0, height, 0], [0.014, 0.024, BAR_SPACING * 1.1], IRON)),
];

/** The rim of the well that leads out. */
export const well = () => [
  turned([0, 0, 0], [0.39, 0, 0.38, 0.045, 0.33, 0.045, 0.32, 0], { ...STONE, surface: 'trim', sides: 12 }),
  ringed(4, (x, z) =>
    turned([x * 0.36, 0.04, z * 0.36], [0.022, 0, 0.034, 0.1, 0, 0.18], {
      colour: 0x38ffa0,
      glow: 1.3,
      sides: 4,
      faceted: true,
    }),
  ),
];

/** The arrow that hangs over the exit and points down at it. */
export const pointer = () => [
  turned([0, 0, 0], [0, 0, 0.24, 0.32, 0.09, 0.32, 0.09, 0.58, 0, 0.58], {
    colour: 0x28f090,
    glow: 0.9,
    sides: 4,
    faceted: true,
  }),
];

/** A pale stone arch across the mouth of an alcove, with a small blue lamp at its keystone. */
export function arch() {
  const stone = { colour: 0xe6e0d4, faceted: true, sides: 4, glow: 0.06 };
  const curve = Array.from({ length: 7 }, (_, i) => (i * Math.PI) / 6);
  return [
    paired((way) => [
      slab([0, 0.28, way * 0.39], [0.2, 0.56, 0.09], stone),
      slab([0, 0.56, way * 0.385], [0.23, 0.04, 0.12], stone),
    ]),
    rod(
      curve.map((angle) => [0, 0.56 + Math.sin(angle) * 0.3, Math.cos(angle) * 0.38, 0.07]),
      stone,
    ),
    ball([0, 0.86, 0], [0.12, 0.05, 0.05], { colour: 0x60a8ff, glow: 1.2, sides: 4, faceted: true }),
  ];
}
