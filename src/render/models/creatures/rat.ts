import { type Matrix4, Vector3 } from 'three';
import type { Vector } from '../../../space/mesh/mesh-builder.ts';
import { type Knot, type LoftFinish, loft } from '../loft.ts';
import { ball, paired } from '../sculpt.ts';
import { carried, type Gait, hinged, limb, type Motion, type Rig, ROOT } from '../skeleton.ts';

const [TAIL_TIP, TAIL, BODY, HEAD, FIRST_LEG] = [0, 1, 2, 3, 4];

const GAIT: Gait = {
  feet: [
    [0.06, -0.035, 0, 0],
    [0.06, 0.035, 0.5, 0.1],
    [-0.07, -0.055, 0.5, 0.5],
    [-0.07, 0.055, 0, 0.6],
  ],
  cycle: [0.16, 0.26],
  run: 2.2,
  lift: 0.025,
};

const LEGS = GAIT.feet.map(([x, z]): Vector[] => [
  [x - 0.005, 0.075, z * 0.8],
  [x * 0.45, 0.045, z * 1.1],
  [x, 0.008, z],
]);
const eye = (way: number): Vector => [0.142, 0.108, way * 0.021];

// biome-ignore format: a line is a part
export function rat(detail: number) {
  const skin = (finish: LoftFinish, ...knots: Knot[]) => loft(knots, finish, detail);
  const fur = { colour: 0x4c423c, tip: 0x988c80 };
  const pink = { colour: 0xd89090, sides: 4 };
  return [
    skin({ ...fur, sides: 8, wide: 0.92 }, [-0.145, 0.06, 0, 0, BODY], [-0.11, 0.075, 0, 0.048, BODY], [-0.05, 0.092, 0, 0.064, BODY], [0.03, 0.085, 0, 0.047, BODY], [0.075, 0.09, 0, 0.034, BODY + 0.5], [0.115, 0.096, 0, 0.035, HEAD], [0.165, 0.084, 0, 0.016, HEAD], [0.192, 0.078, 0, 0.004, HEAD]),
    ball([0.192, 0.079, 0], 0.008, { ...pink, bone: HEAD }),
    skin(pink, [-0.13, 0.06, 0, 0.012, BODY], [-0.2, 0.028, 0, 0.009, TAIL], [-0.29, 0.025, 0, 0.006, TAIL - 0.5], [-0.38, 0.07, 0, 0, TAIL_TIP]),
    paired((way) => [
      ball([0.097, 0.137, way * 0.03], [0.006, 0.024, 0.021], { ...pink, sides: 7, bone: HEAD }),
      ball(eye(way), 0.0065, { colour: 0xff4060, glow: 2, sides: 5, bone: HEAD }),
      skin({ colour: 0xf0d890, sides: 3, bone: HEAD }, [0.177, 0.072, way * 0.003, 0.003], [0.177, 0.055, way * 0.002, 0.001]),
      [-0.012, 0.002, 0.016].map((up) => skin({ colour: 0xe0e0e0, sides: 3, bone: HEAD }, [0.175, 0.081, 0, 0.0012], [0.165, 0.083 + up, way * 0.07, 0])),
    ]),
    LEGS.flatMap(([hip, knee, foot], i) => {
      const bone = FIRST_LEG + 3 * i;
      return [
        skin({ ...fur, colour: 0x6c6058, sides: 5 }, [...hip, i < 2 ? 0.016 : 0.03, bone], [...knee, i < 2 ? 0.01 : 0.017, bone + 0.5], [...foot, 0.005, bone + 1]),
        skin({ ...pink, wide: 1.6, bone: bone + 2 }, [foot[0] - 0.008, 0.006, foot[2], 0], [foot[0] + 0.01, 0.006, foot[2], 0.006], [foot[0] + 0.03, 0.002, foot[2], 0]),
      ];
    }),
  ];
}

function pose({ time, gait, pace, feet, crouch, rear, yaw, pitch }: Motion): Matrix4[] {
  const bound = Math.sin(gait) * pace;
  const shiver = Math.sin(time * 25) * 0.04 * crouch;
  const body = hinged(ROOT, [-0.08, 0.06, 0], [shiver, rear * 0.95 + bound * 0.14, 0], [0, -crouch * 0.022, 0]);
  const lash = (lag: number): Vector => [Math.sin(time * 3 + gait / 2 - lag) * 0.4, 0, 0];
  const tail = hinged(ROOT, [-0.13, 0.06, 0], lash(0));
  const head = hinged(body, [0.07, 0.09, 0], [yaw * 0.7, pitch - rear * 0.7 + Math.sin(time * 17) * 0.035, 0]);
  const legs = LEGS.flatMap((joints, i) => {
    const tucked = carried(body, [0.07, 0.04, joints[2][2] * 0.5]);
    return limb(body, joints, new Vector3(0, 0.008, 0).add(feet[i]).lerp(tucked, i < 2 ? rear : 0));
  });
  return [hinged(tail, [-0.25, 0.025, 0], lash(1.3)), tail, body, head, ...legs];
}

export const RAT_RIG: Rig = {
  gait: GAIT,
  pose,
  eyes: (bones) => [-1, 1].map((way) => carried(bones[HEAD], eye(way))),
};
