import { ball, type Joint, paired, ringed, rod, turned } from '../sculpt.ts';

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
        { ...mist, sides: 6, joint: { pivot: [0, 0.43, 0], swing: [0, 0, 0.6], driver: 'clock', phase: way * 1.57 } },
      ),
    ]),
  ];
}
