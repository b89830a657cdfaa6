import type { Vector } from '../../space/mesh/mesh-builder.ts';
import { ball, type Joint, paired, ringed, rod, turned } from './sculpt.ts';

const stepping = (pivot: Vector, angle: number, phase: number): Joint => ({
  pivot,
  swing: [0, 0, angle],
  driver: 'gait',
  phase,
});

/** A hulking, horned beast with embers for eyes. Its action lifts its head and drops its jaw to roar. */
export function hunter() {
  const hide = { colour: 0x42383c, faceted: true };
  const mane = { colour: 0x8c281c, faceted: true };
  const bone = { colour: 0xf0e2c0 };
  const ember = { colour: 0xff3c10, glow: 5, sides: 5 };
  const head: Joint = { pivot: [0.16, 0.5, 0], swing: [0, 0, 0.38], driver: 'action' };
  const jaw: Joint = { pivot: [0.24, 0.43, 0], swing: [0, 0, -0.4], driver: 'action' };
  const tail: Joint = { pivot: [-0.32, 0.38, 0], swing: [0, 0.45, 0], driver: 'clock' };
  const tuft = (x: number, y: number, z: number) =>
    rod(
      [
        [x, y, z * 0.8, 0.055],
        [x - 0.13, y + 0.13 - Math.abs(z) * 0.3, z * 1.25, 0],
      ],
      { ...mane, sides: 4 },
    );
  return [
    ball([0.04, 0.45, 0], [0.21, 0.2, 0.2], hide),
    ball([-0.19, 0.36, 0], [0.19, 0.13, 0.13], hide),
    ball([0.1, 0.5, 0], [0.13, 0.19, 0.2], mane),
    ...[-0.15, -0.08, 0, 0.08, 0.15].map((z) => tuft(0.1, 0.65 - Math.abs(z) * 0.6, z)),
    ...[0, 1, 2, 3].map((i) =>
      rod(
        [
          [-0.04 - i * 0.08, 0.6 - i * 0.055, 0, 0.03],
          [-0.11 - i * 0.08, 0.72 - i * 0.07, 0, 0],
        ],
        { ...ember, glow: 1.2, sides: 4 },
      ),
    ),
    rod(
      [
        [-0.33, 0.38, 0, 0.03],
        [-0.46, 0.33, 0, 0.018],
        [-0.55, 0.42, 0, 0.012],
      ],
      { ...hide, joint: tail },
    ),
    ball([-0.56, 0.45, 0], [0.03, 0.055, 0.03], { ...mane, sides: 5, joint: tail }),
    ball([0.26, 0.51, 0], [0.115, 0.1, 0.105], { ...hide, joint: head }),
    rod(
      [
        [0.28, 0.485, 0, 0.075],
        [0.42, 0.455, 0, 0.052],
      ],
      { ...hide, joint: head },
    ),
    ball([0.438, 0.472, 0], [0.018, 0.018, 0.034], { colour: 0x100a0c, sides: 5, joint: head }),
    rod(
      [
        [0.24, 0.42, 0, 0.055],
        [0.4, 0.385, 0, 0.035],
      ],
      { ...hide, joint: jaw },
    ),
    ball([0.32, 0.43, 0], [0.075, 0.035, 0.045], { ...ember, glow: 1.5 }),
    paired((way) => {
      const fore = stepping([0.09, 0.46, 0], 0.6, way * 1.57);
      const hind = stepping([-0.24, 0.36, 0], 0.6, -way * 1.57);
      return [
        ball([0.346, 0.54, way * 0.055], [0.02, 0.014, 0.024], { ...ember, joint: head }),
        rod(
          [
            [0.375, 0.548, way * 0.015, 0.013],
            [0.325, 0.585, way * 0.095, 0.018],
          ],
          { colour: 0x180f14, sides: 4, joint: head },
        ),
        rod(
          [
            [0.24, 0.56, way * 0.07, 0.04],
            [0.24, 0.6, way * 0.19, 0.032],
            [0.3, 0.69, way * 0.24, 0.02],
            [0.39, 0.76, way * 0.18, 0],
          ],
          { ...bone, joint: head },
        ),
        rod(
          [
            [0.41, 0.43, way * 0.028, 0.011],
            [0.415, 0.38, way * 0.028, 0],
          ],
          { ...bone, sides: 4, joint: head },
        ),
        rod(
          [
            [0.37, 0.39, way * 0.042, 0.014],
            [0.41, 0.48, way * 0.072, 0],
          ],
          { ...bone, sides: 4, joint: jaw },
        ),
        ball([0.09, 0.43, way * 0.17], [0.095, 0.115, 0.08], { ...hide, sides: 6, joint: fore }),
        rod(
          [
            [0.09, 0.42, way * 0.19, 0.07],
            [0.05, 0.23, way * 0.22, 0.052],
            [0.13, 0.03, way * 0.2, 0.058],
          ],
          { ...hide, joint: fore },
        ),
        ...[-0.03, 0, 0.03].map((toe) =>
          rod(
            [
              [0.16, 0.04, way * 0.2 + toe, 0.016],
              [0.24, 0, way * 0.2 + toe * 1.5, 0],
            ],
            { ...bone, sides: 3, joint: fore },
          ),
        ),
        rod(
          [
            [-0.24, 0.37, way * 0.1, 0.08],
            [-0.17, 0.2, way * 0.14, 0.05],
            [-0.29, 0.11, way * 0.14, 0.03],
            [-0.24, 0.01, way * 0.14, 0.04],
          ],
          { ...hide, joint: hind },
        ),
      ];
    }),
  ];
}

/** Where the Warden's lantern hangs. */
export const LANTERN: Vector = [0.25, 0.58, 0.17];

/** A tall, hooded keeper with a lantern on a crook. Its action swings its bell. */
export function warden() {
  const robe = { colour: 0x243878, sides: 9, faceted: true };
  const gold = { colour: 0xc09030, glow: 0.1 };
  const iron = { colour: 0x38343c, sides: 5 };
  const skirt: Joint = { pivot: [0, 0.55, 0], swing: [0.06, 0.12, 0], driver: 'gait' };
  const bell: Joint = { pivot: [0, 0.6, -0.12], swing: [0, 0, 1.3], driver: 'action' };
  const lamp: Joint = { pivot: [0.25, 0.76, 0.17], swing: [0.08, 0, 0.14], driver: 'clock' };
  return [
    turned([0, 0, 0], [0.19, 0.04, 0.14, 0.25, 0.095, 0.46, 0.12, 0.6], { ...robe, joint: skirt }),
    turned([0, 0, 0], [0.196, 0.035, 0.182, 0.085], { ...gold, sides: 9, joint: skirt }),
    turned([0, 0, 0], [0.108, 0.43, 0.104, 0.465], { ...gold, sides: 9 }),
    turned([0, 0, 0], [0.1, 0.53, 0.185, 0.52, 0.14, 0.64, 0.05, 0.69], { ...robe, colour: 0x98a0b0 }),
    ball([0, 0.745, 0], [0.088, 0.095, 0.082], robe),
    rod(
      [
        [-0.01, 0.78, 0, 0.068],
        [-0.06, 0.88, 0, 0.03],
        [-0.14, 0.89, 0, 0],
      ],
      robe,
    ),
    ball([0.045, 0.735, 0], [0.05, 0.062, 0.056], { colour: 0x040408 }),
    rod(
      [
        [0.02, 0.58, 0.12, 0.04],
        [0.15, 0.47, 0.17, 0.05],
      ],
      robe,
    ),
    rod(
      [
        [0.15, 0.02, 0.17, 0.01],
        [0.15, 0.84, 0.17, 0.01],
        [0.2, 0.9, 0.17, 0.009],
        [0.25, 0.85, 0.17, 0.007],
        [0.25, 0.75, 0.17, 0.003],
      ],
      { colour: 0x6c4828, sides: 5 },
    ),
    turned(LANTERN, [0.03, -0.05, 0.046, 0.05], { colour: 0xffc860, glow: 5, sides: 4, joint: lamp }),
    turned(LANTERN, [0, 0.05, 0.062, 0.05, 0.008, 0.1, 0.003, 0.18], { ...iron, sides: 4, joint: lamp }),
    turned(LANTERN, [0, -0.075, 0.04, -0.05, 0, -0.05], { ...iron, sides: 4, joint: lamp }),
    rod(
      [
        [0, 0.58, -0.13, 0.04],
        [0.06, 0.41, -0.19, 0.048],
      ],
      { ...robe, joint: bell },
    ),
    turned([0.07, 0.27, -0.2], [0, 0.02, 0.055, 0, 0.036, 0.03, 0.028, 0.085, 0, 0.11], { ...gold, joint: bell }),
    paired((way) => [
      ball([0.088, 0.745, way * 0.022], 0.011, { colour: 0xffe8a0, glow: 6, sides: 5 }),
      ball([0.07, 0.025, way * 0.06], [0.075, 0.028, 0.034], {
        ...iron,
        joint: stepping([0, 0.45, 0], 0.26, way * 1.57),
      }),
    ]),
  ];
}

/** Its action lifts its nose to sniff. */
export function rat() {
  const fur = { colour: 0x7c746c };
  const skin = { colour: 0xf0a0a0, sides: 6 };
  const head: Joint = { pivot: [0.06, 0.08, 0], swing: [0, 0, 0.5], driver: 'action' };
  const tail: Joint = { pivot: [-0.12, 0.05, 0], swing: [0, 0.5, 0], driver: 'clock' };
  return [
    ball([-0.04, 0.08, 0], [0.1, 0.068, 0.066], fur),
    ball([0.04, 0.075, 0], [0.07, 0.048, 0.048], fur),
    ball([0.1, 0.095, 0], 0.04, { ...fur, joint: head }),
    rod(
      [
        [0.11, 0.094, 0, 0.036],
        [0.185, 0.08, 0, 0.008],
      ],
      { ...fur, joint: head },
    ),
    ball([0.187, 0.081, 0], 0.011, { ...skin, joint: head }),
    rod(
      [
        [-0.12, 0.06, 0, 0.012],
        [-0.21, 0.03, 0, 0.009],
        [-0.29, 0.05, 0.02, 0.007],
        [-0.34, 0.12, 0.03, 0.002],
      ],
      { ...skin, joint: tail },
    ),
    paired((way) => [
      ball([0.088, 0.143, way * 0.036], [0.008, 0.03, 0.027], { ...skin, joint: head }),
      ball([0.134, 0.11, way * 0.022], 0.008, { colour: 0x080404, sides: 5, joint: head }),
      ...[-0.01, 0.012].map((up) =>
        rod(
          [
            [0.17, 0.083, 0, 0.0015],
            [0.16, 0.085 + up, way * 0.07, 0.001],
          ],
          { colour: 0xffffff, sides: 3, joint: head },
        ),
      ),
      ...[0.06, -0.07].map((x) =>
        rod(
          [
            [x, 0.05, way * 0.035, 0.014],
            [x + 0.02, 0.004, way * 0.045, 0.01],
          ],
          { ...skin, sides: 4, joint: stepping([x, 0.06, 0], 0.9, way * x * 24) },
        ),
      ),
    ]),
  ];
}

/** Another player's run: a figure in a streaming shroud. */
export function ghost() {
  const mist = { colour: 0x70d8ff, sides: 10 };
  const hem: Joint = { pivot: [0, 0.45, 0], swing: [0.12, 0, 0.1], driver: 'clock' };
  return [
    ball([0.01, 0.54, 0], 0.07, mist),
    turned([0, 0, 0], [0.14, 0.15, 0.09, 0.33, 0.1, 0.43, 0.03, 0.49], { ...mist, joint: hem }),
    ringed(6, (x, z) =>
      rod(
        [
          [x * 0.1, 0.16, z * 0.1, 0.045],
          [x * 0.12 - 0.06, 0.03, z * 0.12, 0],
        ],
        { ...mist, sides: 4, joint: hem },
      ),
    ),
    paired((way) => [
      ball([0.07, 0.55, way * 0.026], 0.014, { colour: 0xffffff, sides: 5 }),
      rod(
        [
          [0, 0.43, way * 0.09, 0.03],
          [0.08, 0.29, way * 0.16, 0.016],
        ],
        { ...mist, sides: 6, joint: stepping([0, 0.43, 0], 0.6, way * 1.57) },
      ),
    ]),
  ];
}
