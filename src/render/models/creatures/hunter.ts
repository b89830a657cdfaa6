import { type Matrix4, Vector3 } from 'three';
import type { Vector } from '../../../space/mesh/mesh-builder.ts';
import { hash } from '../../../space/mesh/scatter.ts';
import { type Knot, type LoftFinish, loft } from '../loft.ts';
import { paired } from '../sculpt.ts';
import { carried, type Gait, hinged, limb, type Motion, type Rig, ROOT } from '../skeleton.ts';

// A starved, long-armed beast with a bare horned skull, and a fire behind its ribs.

const [TAIL_TIP, TAIL, HIPS, CHEST, HEAD, JAW] = [0, 1, 2, 3, 4, 5];
/** The first of each limb's three bones. */
const armBone = (way: number) => (way < 0 ? 6 : 9);
const legBone = (way: number) => (way < 0 ? 12 : 15);

const arm = (way: number): Vector[] => [
  [0.07, 0.62, way * 0.15],
  [-0.07, 0.38, way * 0.29],
  [0.16, 0.07, way * 0.23],
];
const leg = (way: number): Vector[] => [
  [-0.31, 0.43, way * 0.08],
  [-0.13, 0.3, way * 0.17],
  [-0.37, 0.16, way * 0.14],
];
const eye = (way: number): Vector => [0.385, 0.592, way * 0.052];

const GAIT: Gait = {
  feet: [
    [0.14, -0.23, 0, 0],
    [0.14, 0.23, 0.5, 0.14],
    [-0.32, -0.14, 0.7, 0.52],
    [-0.32, 0.14, 0.2, 0.64],
  ],
  cycle: [0.78, 1.05],
  run: 2.5,
  lift: 0.11,
};

const HIDE = { colour: 0x241c20, embers: 1 };
const HAIR = { colour: 0x120d10, tip: 0x4a1c16, sides: 3 };
const BONE = { colour: 0x584c40, tip: 0xb4a88c, embers: 0.4, faceted: true };
const TOOTH = { colour: 0xa89470, tip: 0xfff8e8, sides: 3, glow: 0.12 };
const HOLLOW = { colour: 0x030102 };
const MAW = { colour: 0x140204, tip: 0x300608, embers: 1, sides: 5 };
const FIRE = { colour: 0xff3808, tip: 0x500400, glow: 1.1 };

type Skin = (finish: LoftFinish, ...knots: Knot[]) => ReturnType<typeof loft>;

const series = <Made>(count: number, make: (share: number, i: number) => Made) =>
  Array.from({ length: count }, (_, i) => make(i / (count - 1), i));

// biome-ignore format: a line is a part
function skull(skin: Skin) {
  const bone = { ...BONE, bone: HEAD };
  return [
    skin({ ...bone, sides: 8, wide: 1.05 }, [0.22, 0.6, 0, 0], [0.26, 0.6, 0, 0.068], [0.33, 0.588, 0, 0.07], [0.4, 0.55, 0, 0.044], [0.48, 0.512, 0, 0.031], [0.505, 0.495, 0, 0]),
    // The gullet, the roof and floor of the mouth, and the tongue.
    skin({ ...FIRE, bone: HEAD }, [0.25, 0.51, 0, 0], [0.29, 0.51, 0, 0.02], [0.33, 0.505, 0, 0]),
    skin({ ...MAW, bone: HEAD, wide: 1.7 }, [0.22, 0.52, 0, 0], [0.29, 0.535, 0, 0.034], [0.4, 0.518, 0, 0.02], [0.485, 0.488, 0, 0]),
    skin({ ...MAW, bone: JAW, wide: 2.6 }, [0.22, 0.52, 0, 0], [0.29, 0.48, 0, 0.022], [0.39, 0.458, 0, 0.013], [0.47, 0.442, 0, 0]),
    skin({ colour: 0xc02008, tip: 0x400408, glow: 0.5, sides: 4, wide: 1.5, bone: JAW }, [0.29, 0.5, 0, 0.012], [0.37, 0.485, 0, 0.011], [0.43, 0.5, 0.008, 0.007], [0.47, 0.53, -0.006, 0]),
    paired((way) => [
      // The socket, a slit of an eye, the brow that frowns over it, the cheekbone and a nostril.
      skin({ ...HOLLOW, bone: HEAD, sides: 5 }, [0.408, 0.565, way * 0.02, 0], [0.37, 0.585, way * 0.046, 0.026], [0.32, 0.615, way * 0.082, 0]),
      skin({ colour: 0xff6010, glow: 9, bone: HEAD, sides: 4 }, [0.408, 0.578, way * 0.034, 0], [...eye(way), 0.011], [0.358, 0.608, way * 0.078, 0]),
      skin({ ...bone, sides: 4 }, [0.425, 0.575, way * 0.004, 0.006], [0.382, 0.618, way * 0.042, 0.016], [0.32, 0.648, way * 0.088, 0.013], [0.26, 0.68, way * 0.11, 0]),
      skin({ ...bone, sides: 4 }, [0.43, 0.525, way * 0.03, 0.01], [0.35, 0.55, way * 0.074, 0.014], [0.25, 0.55, way * 0.115, 0]),
      skin({ ...HOLLOW, bone: HEAD, sides: 3 }, [0.445, 0.565, way * 0.005, 0], [0.482, 0.532, way * 0.012, 0.011], [0.502, 0.503, way * 0.008, 0]),
      skin({ colour: 0x2c2020, tip: 0xf0e4c8, bone: HEAD }, [0.28, 0.63, way * 0.04, 0.036], [0.23, 0.69, way * 0.13, 0.036], [0.23, 0.71, way * 0.24, 0.028], [0.3, 0.79, way * 0.29, 0.018], [0.39, 0.9, way * 0.22, 0]),
      skin({ ...BONE, bone: JAW, sides: 4 }, [0.26, 0.56, way * 0.066, 0.012], [0.29, 0.485, way * 0.06, 0.019], [0.39, 0.462, way * 0.04, 0.013], [0.48, 0.44, way * 0.014, 0.013], [0.475, 0.4, 0, 0]),
      ...series(6, (share, i) => {
        const [x, y, z] = [0.49 - share * 0.14, 0.497 + share * 0.035, way * (0.012 + share ** 0.6 * 0.042)];
        const long = i === 1 ? 0.085 : 0.03 + hash(i, way) * 0.022;
        return [
          skin({ ...TOOTH, bone: HEAD }, [x, y, z, 0.006 + long * 0.06], [x + 0.006, y - long, z * 1.1, 0]),
          skin({ ...TOOTH, bone: JAW }, [x - 0.013, y - 0.056, z * 0.9, 0.008], [x + 0.012, y - (i === 2 ? -0.015 : 0.008), z * 1.15, 0]),
        ];
      }),
    ]),
  ];
}

// biome-ignore format: a line is a part
function trunk(skin: Skin, detail: number) {
  return [
    skin({ ...HIDE, sides: 8 }, [-0.41, 0.42, 0, 0, HIPS], [-0.32, 0.45, 0, 0.088, HIPS], [-0.19, 0.53, 0, 0.058, HIPS + 0.5], [-0.06, 0.62, 0, 0.125, CHEST], [0.06, 0.66, 0, 0.14, CHEST], [0.17, 0.63, 0, 0.082, CHEST + 0.3], [0.27, 0.59, 0, 0.05, HEAD]),
    skin({ ...HIDE, tip: 0x080406, sides: 4 }, [-0.37, 0.45, 0, 0.03, HIPS], [-0.5, 0.38, 0, 0.02, TAIL], [-0.63, 0.27, 0, 0.013, TAIL - 0.5], [-0.8, 0.3, 0, 0, TAIL_TIP]),
    skin({ ...FIRE, bone: CHEST }, [-0.15, 0.52, 0, 0], [-0.05, 0.49, 0, 0.07], [0.06, 0.49, 0, 0.078], [0.13, 0.53, 0, 0]),
    series(7, (share) => {
      const [x, y, bone] = [0.1 - share * 0.42, 0.78 - share ** 1.4 * 0.28, CHEST - share ** 2];
      const tall = 0.15 - share * 0.08;
      return skin({ colour: 0x2c2020, tip: 0xd8c8a8, sides: 3, bone }, [x, y - 0.03, 0, 0.024], [x - tall * 0.6, y + tall, 0, 0]);
    }),
    paired((way) => [
      series(5, (share) => {
        const [x, size] = [0.11 - share * 0.23, 1 - (share - 0.35) ** 2 * 0.8];
        return skin({ colour: 0x30242a, tip: 0xb8a888, sides: 3, bone: CHEST }, [x - 0.02, 0.62, way * 0.12 * size, 0.016], [x, 0.62 - 0.13 * size, way * 0.125 * size, 0.015], [x + 0.05, 0.62 - 0.24 * size, way * 0.015, 0.007]);
      }),
      // The mane stands out in a ruff behind the skull, and hangs from the throat.
      series(8 + 10 * detail, (share, i) => {
        const [angle, back] = [share * 2.9, hash(i, way, 1)];
        const [x, girth, long] = [0.22 - back * 0.2, 0.05 + back * 0.075, 0.1 + hash(i, way, 2) * 0.11];
        const [up, out] = [Math.cos(angle), Math.sin(angle) * way];
        const root: Knot = [x, 0.62 + back * 0.04 + up * girth, out * girth, 0.026];
        return skin({ ...HAIR, bone: CHEST + (1 - back) * 0.4 }, root, [x - long * 0.55, root[1] + (up - 0.25) * long * 0.7, out * (girth + long * 0.8), 0]);
      }),
    ]),
  ];
}

// biome-ignore format: a line is a part
function limbs(skin: Skin, way: number) {
  const [[shoulder, elbow, wrist], [hip, knee, hock]] = [arm(way), leg(way)];
  const [a, l] = [armBone(way), legBone(way)];
  const claw = { colour: 0x241c20, tip: 0xf0e4c8, sides: 3 };
  return [
    skin(HIDE, [0.09, 0.71, way * 0.09, 0, a], [...shoulder, 0.072, a], [0, 0.5, way * 0.22, 0.044, a], [...elbow, 0.028, a + 0.5], [0, 0.29, way * 0.275, 0.043, a + 1], [0.11, 0.14, way * 0.243, 0.021, a + 1], [...wrist, 0.028, a + 1.7], [0.2, 0.05, way * 0.23, 0, a + 2]),
    skin({ ...claw, bone: a + 1 }, [...elbow, 0.024], [-0.17, 0.47, way * 0.33, 0]),
    series(4, (share) => {
      const spread = (share - 0.5) * 2;
      const out = (far: number, y: number, radius: number): Knot => [0.16 + far * (1 - spread ** 2 * 0.3), y, wrist[2] + spread * far * 0.5, radius];
      return skin({ ...claw, bone: a + 2 }, out(0, 0.065, 0.015), out(0.08, 0.085, 0.012), out(0.14, 0.05, 0.01), out(0.19, 0, 0));
    }),
    skin(HIDE, [-0.36, 0.49, way * 0.04, 0, l], [...hip, 0.07, l], [-0.21, 0.36, way * 0.135, 0.052, l], [...knee, 0.03, l + 0.5], [-0.23, 0.24, way * 0.158, 0.032, l + 1], [...hock, 0.019, l + 1.5], [-0.33, 0.04, way * 0.14, 0.02, l + 2], [-0.3, 0, way * 0.14, 0.03, l + 2]),
    series(3, (share) => skin({ ...claw, bone: l + 2 }, [-0.32, 0.035, way * 0.14, 0.017], [-0.21, 0, way * 0.14 + (share - 0.5) * 0.09, 0])),
  ];
}

export function hunter(detail: number) {
  const skin: Skin = (finish, ...knots) => loft(knots, finish, detail);
  return [...skull(skin), ...trunk(skin, detail), paired((way) => limbs(skin, way))];
}

function pose({ time, gait, pace, feet, crouch, rear, gape, yaw, pitch }: Motion): Matrix4[] {
  const breath = Math.sin(time * 2.2) * 0.007;
  const [roll, bound] = [Math.sin(gait) * Math.min(1, pace * 3) * (1 - pace), Math.sin(gait + 0.6) * pace ** 2];
  const low = crouch * 0.3 + pace * 0.03 + rear * 0.06;
  const hips = hinged(ROOT, [-0.31, 0.43, 0], [roll * 0.08, rear * 0.3 + bound * 0.1, 0], [0, -low, 0]);
  const chest = hinged(hips, [-0.19, 0.53, 0], [yaw * 0.2 - roll * 0.14, -crouch * 0.22, roll * 0.2], [0, breath, 0]);
  // The head holds level whatever the body does, as a stalking animal's does.
  const neck: Vector = [0.23, 0.6, 0];
  const shift = carried(chest, neck).sub(new Vector3(...neck));
  const head = hinged(ROOT, neck, [yaw, pitch + gape * 0.3, yaw * 0.3], shift.setZ(shift.z + yaw * 0.05).toArray());
  const jaw = hinged(head, [0.27, 0.55, 0], [0, -gape * (0.8 + Math.sin(time * 19) * 0.03) - 0.06 - breath * 5, 0]);
  const lash = (lag: number): Vector => [Math.sin(time * 1.7 - lag) * 0.35, -pace * 0.3, 0];
  const tail = hinged(hips, [-0.38, 0.44, 0], lash(0));
  const arms = [-1, 1].flatMap((way, i) => {
    const wrist = feet[i].clone().add(new Vector3(0.02 + crouch * 0.12, 0.07, 0));
    const spread = new Vector3(0.36, 0.5 + Math.sin(time * 5 + way) * 0.02, way * 0.3);
    return limb(chest, arm(way), wrist.lerp(spread, rear), rear * 0.9 - feet[i].y * 9 * (1 - rear));
  });
  const legs = [-1, 1].flatMap((way, i) =>
    limb(hips, leg(way), feet[2 + i].clone().add(new Vector3(-0.05, 0.16, 0)), -feet[2 + i].y * 5),
  );
  return [hinged(tail, [-0.58, 0.31, 0], lash(1.2)), tail, hips, chest, head, jaw, ...arms, ...legs];
}

export const HUNTER_RIG: Rig = {
  gait: GAIT,
  pose,
  eyes: (bones) => [-1, 1].map((way) => carried(bones[HEAD], eye(way))),
  // Its fire lights its face from below.
  lamp: (bones) => carried(bones[HEAD], [0.38, 0.59, 0]).add({ x: 0.3, y: -0.25, z: 0 }),
};
