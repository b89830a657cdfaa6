import { type Matrix4, Vector3 } from 'three';
import type { Vector } from '../../../space/mesh/mesh-builder.ts';
import { type Knot, type LoftFinish, loft } from '../loft.ts';
import { paired, ringed, turned } from '../sculpt.ts';
import { carried, type Gait, hinged, limb, type Motion, type Rig, ROOT } from '../skeleton.ts';

// A stooping keeper in a hood and a beaked mask, with a lantern on a crook and a hand bell.

const [HEM, BODY, HEAD, STAFF, LAMP, BELL_ARM] = [0, 1, 2, 3, 4, 5];
const BELL = BELL_ARM + 2;
const legBone = (way: number) => (way < 0 ? 8 : 11);

const LANTERN: Vector = [0.3, 0.62, 0.18];
const ARM: Vector[] = [
  [0.02, 0.63, -0.11],
  [-0.01, 0.48, -0.18],
  [0.11, 0.39, -0.18],
];
const leg = (way: number): Vector[] => [
  [0, 0.42, way * 0.045],
  [0.08, 0.24, way * 0.05],
  [0, 0.04, way * 0.055],
];
const eye = (way: number): Vector => [0.14, 0.752, way * 0.026];

const GAIT: Gait = {
  feet: [
    [0.02, -0.055, 0, 0],
    [0.02, 0.055, 0.5, 0.5],
  ],
  cycle: [0.52, 0.6],
  run: 2,
  lift: 0.04,
};

// biome-ignore format: a line is a part
export function warden(detail: number) {
  const skin = (finish: LoftFinish, ...knots: Knot[]) => loft(knots, finish, detail);
  const robe = { colour: 0x141c3c, tip: 0x2c4080 };
  const brass = { colour: 0xc09030, glow: 0.08, sides: 8 };
  const iron = { colour: 0x2c2830, sides: 4 };
  const pale = { colour: 0xd8d4c4 };
  return [
    skin({ ...robe, sides: 14, folds: 0.09 }, [-0.03, 0.07, 0, 0.17, HEM], [-0.015, 0.25, 0, 0.125, HEM + 0.3], [0, 0.45, 0, 0.078, BODY], [0.01, 0.6, 0, 0.095, BODY], [0.05, 0.7, 0, 0.03, BODY]),
    skin({ colour: 0x4c5468, tip: 0x8890a4, sides: 14, folds: 0.07, wide: 1.25, bone: BODY }, [-0.01, 0.5, 0, 0.125], [0, 0.61, 0, 0.115], [0.03, 0.68, 0, 0.07], [0.05, 0.71, 0, 0]),
    turned([0, 0, 0], [0.09, 0.42, 0.088, 0.45], { ...brass, bone: BODY }),
    ringed(3, (x, z) => skin({ ...brass, sides: 3, bone: BODY }, [0.085, 0.43, 0.03, 0.004], [0.115 + x * 0.01, 0.33, 0.03 + z * 0.025, 0.009])),
    skin({ ...robe, colour: 0x2c4080, tip: 0x141c3c, sides: 8, bone: HEAD }, [0.155, 0.745, 0, 0.066], [0.08, 0.755, 0, 0.08], [0.01, 0.81, 0, 0.05], [-0.06, 0.88, 0, 0.02], [-0.14, 0.85, 0, 0]),
    skin({ colour: 0x020206, sides: 8, bone: HEAD }, [0.09, 0.75, 0, 0.074], [0.135, 0.746, 0, 0.06], [0.137, 0.746, 0, 0]),
    skin({ ...pale, bone: HEAD }, [0.125, 0.725, 0, 0.032], [0.2, 0.712, 0, 0.02], [0.27, 0.655, 0, 0]),
    skin({ ...robe, bone: STAFF }, [0.02, 0.63, 0.1, 0.035], [0.03, 0.51, 0.17, 0.036], [0.14, 0.49, 0.18, 0.048]),
    skin({ ...pale, sides: 4, bone: STAFF }, [0.11, 0.49, 0.18, 0.012], [0.175, 0.5, 0.18, 0.022], [0.2, 0.5, 0.18, 0]),
    skin({ colour: 0x3c2818, tip: 0x7c5430, sides: 4, bone: STAFF }, [0.17, 0.03, 0.18, 0.008], [0.175, 0.5, 0.18, 0.01], [0.17, 0.82, 0.18, 0.011], [0.23, 0.92, 0.18, 0.01], [0.3, 0.86, 0.18, 0.007], [0.3, 0.78, 0.18, 0.002]),
    turned(LANTERN, [0.024, -0.05, 0.038, 0.05], { colour: 0xffc860, glow: 5, sides: 4, bone: LAMP }),
    turned(LANTERN, [0, 0.05, 0.06, 0.05, 0.008, 0.1, 0.003, 0.17], { ...iron, bone: LAMP }),
    turned(LANTERN, [0, -0.08, 0.04, -0.05, 0, -0.05], { ...iron, bone: LAMP }),
    ringed(4, (x, z) => skin({ ...iron, sides: 3, bone: LAMP }, [0.3 + x * 0.03, 0.57, 0.18 + z * 0.03, 0.004], [0.3 + x * 0.044, 0.67, 0.18 + z * 0.044, 0.004])),
    skin(robe, [...ARM[0], 0.035, BELL_ARM], [...ARM[1], 0.034, BELL_ARM + 0.5], [0.09, 0.405, -0.18, 0.046, BELL_ARM + 1]),
    skin({ ...pale, sides: 4, bone: BELL }, [0.11, 0.42, -0.18, 0], [...ARM[2], 0.02], [0.11, 0.34, -0.18, 0.005]),
    turned([0.11, 0.24, -0.18], [0, 0.02, 0.055, 0, 0.036, 0.03, 0.028, 0.085, 0, 0.11], { ...brass, bone: BELL }),
    paired((way) => [
      skin({ colour: 0xa8e0ff, glow: 7, sides: 4, bone: HEAD }, [0.14, 0.748, way * 0.012, 0], [...eye(way), 0.009], [0.138, 0.756, way * 0.042, 0]),
      skin({ ...iron, bone: legBone(way) + 1 }, [0.05, 0.17, way * 0.052, 0.02], [...leg(way)[2], 0.02]),
      skin({ ...iron, sides: 5, bone: legBone(way) + 2 }, [-0.035, 0.02, way * 0.055, 0], [0, 0.027, way * 0.055, 0.028], [0.07, 0.016, way * 0.058, 0.017], [0.125, 0.035, way * 0.06, 0]),
    ]),
  ];
}

function pose({ time, gait, pace, feet, rear, yaw, pitch }: Motion): Matrix4[] {
  const stride = Math.min(1, pace * 3);
  const sway = Math.sin(gait) * stride;
  const body = hinged(
    ROOT,
    [0, 0.4, 0],
    [yaw * 0.25, rear * 0.15 - 0.08, sway * 0.05],
    [0, -Math.abs(sway) * 0.012, 0],
  );
  const hem = hinged(body, [0, 0.45, 0], [sway * 0.25, 0.08 - stride * 0.08 - rear * 0.15, -sway * 0.08]);
  const staff = hinged(body, [0.02, 0.63, 0.1], [0, sway * 0.1 + 0.08, 0]);
  const swing: Vector = [0, Math.sin(time * 3.1) * 0.12 - sway * 0.25, Math.sin(time * 2.3) * 0.08];
  const ring = Math.sin(time * 14) * rear;
  const hand = new Vector3(0.11 - sway * 0.05, 0.39, -0.18).lerp(new Vector3(0.14 + ring * 0.04, 0.8, -0.22), rear);
  return [
    hem,
    body,
    hinged(body, [0.05, 0.7, 0], [yaw * 0.75, pitch, 0]),
    staff,
    hinged(staff, [0.3, 0.79, 0.18], swing),
    ...limb(body, ARM, hand, rear * 1.2 + ring * 0.7),
    ...[-1, 1].flatMap((way, i) => limb(body, leg(way), feet[i].clone().add(new Vector3(0, 0.04, 0)), -feet[i].y * 6)),
  ];
}

export const WARDEN_RIG: Rig = {
  gait: GAIT,
  pose,
  eyes: (bones) => [-1, 1].map((way) => carried(bones[HEAD], eye(way))),
  lamp: (bones) => carried(bones[LAMP], LANTERN),
};
