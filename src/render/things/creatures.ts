import { MathUtils } from 'three';
import type { CreatureKind, Pose } from '../../game/level.ts';
import { blendPoses } from '../../game/pose.ts';
import type { Creature } from '../../game/state.ts';
import { LANTERN } from '../models/creatures.ts';
import type { Rgb } from '../textures/texture-painter.ts';
import type { DrawList, ModelLook } from './draw-list.ts';

/** Radians of gait for each unit walked, the colour of its ring from the air, and how much it grows up there. */
const LOOKS: Record<CreatureKind, { cadence: number; colour: Rgb; growth: number; girth: number }> = {
  hunter: { cadence: 7, colour: 0xff3820, growth: 2.2, girth: 0.42 },
  warden: { cadence: 9, colour: 0x78a8ff, growth: 2.2, girth: 0.28 },
  rat: { cadence: 26, colour: 0xe8e0d8, growth: 3.6, girth: 0.15 },
};
const GHOST_BLUE = 0x70d8ff;

/** How each mood changes a creature's pose. */
function stanceOf({ mood, seconds }: Creature, time: number): ModelLook {
  const onset = MathUtils.smoothstep(seconds, 0, 0.25);
  switch (mood) {
    case 'sleeping':
      return { rise: -0.25 + Math.sin(time * 1.4) * 0.008, action: -0.35, glow: 0.04 };
    case 'roaring':
      return { action: onset * 1.1, rise: onset * 0.02, glow: 1.6 };
    case 'chasing':
      return { action: 0.4, glow: 1.5 };
    case 'following':
      return { action: -0.25 };
    case 'searching':
      return { action: Math.sin(seconds * 3) * 0.2 - 0.1, heading: Math.sin(seconds * 2) * 0.3 };
    case 'ringing':
      return { action: onset * (1 + Math.sin(seconds * 14) * 0.3), glow: 1.5 };
    case 'sniffing':
      return { action: 0.4 + Math.sin(seconds * 2) * 0.4 + Math.sin(seconds * 17) * 0.06 };
    case 'cowering':
      return { action: -0.4, rise: -0.015, heading: Math.sin(time * 25) * 0.04 };
    default:
      return {};
  }
}

const ahead = ({ x, y, z, heading }: Pose, forward: number, right: number) => ({
  x: x + Math.cos(heading) * forward - Math.sin(heading) * right,
  y: y + Math.sin(heading) * forward + Math.cos(heading) * right,
  z,
});

export function drawCreature(list: DrawList, creature: Creature, blend: number): void {
  const { kind, previous, travelled } = creature;
  const pose = blendPoses(previous, creature.pose, blend);
  const { cadence, colour, growth, girth } = LOOKS[kind];
  const mood = stanceOf(creature, list.time);
  const large = Math.min(3, list.enlargement);
  const scale = 1 + ((large - 1) * (growth - 1)) / 2;
  const lantern = ahead(pose, LANTERN[0] * scale, LANTERN[2] * scale);
  // A creature's light is drawn even while a corner hides the creature.
  if (kind === 'warden') list.lamp(lantern, LANTERN[1], [0xffc060, 3.2], 2.4);
  if (kind === 'hunter') list.lamp(ahead(pose, 0.6, 0), 0.4, [0xff2808, 0.6 * (mood.glow ?? 1)], 1.7);
  if (!list.sight.sees(pose)) return;

  const step = Math.hypot(creature.pose.x - previous.x, creature.pose.y - previous.y);
  const gait = (travelled - step * (1 - blend)) * cadence;
  const stride = step > 0 ? Math.min(1, 0.55 + step * 12) : 0;
  // From the air a creature is lifted toward the tops of the walls, which would hide it.
  const lift = MathUtils.smoothstep(large, 1, 1.6) * 0.75;
  const rise = ((mood.rise ?? 0) * (lift ? 0.2 : 1) + Math.abs(Math.cos(gait)) * stride * girth * 0.05) * scale + lift;
  list.model(kind, pose, { ...mood, heading: pose.heading + (mood.heading ?? 0), gait, stride, rise, scale });
  list.sprite('shadow', pose, { size: girth, strength: 0.6, rise: 0.01 });
  if (lift) list.sprite('ring', pose, { size: 0.42 * list.enlargement, colour, rise: 1.02, strength: lift / 0.75 });
  if (kind === 'warden') {
    list.sprite('halo', lantern, {
      size: 0.35 * scale,
      colour: 0xffb850,
      rise: LANTERN[1] * scale + rise,
      strength: 0.7,
    });
  } else if (kind === 'hunter') {
    const glare = { size: 0.2 * scale, colour: 0xff3010, rise: 0.55 * scale + rise, strength: 0.35 * (mood.glow ?? 1) };
    list.sprite('halo', ahead(pose, 0.36 * scale, 0), glare);
  }
}

export function drawGhost(list: DrawList, pose: Pose): void {
  // A ghost that shares the player's place would fill the picture.
  if (list.distanceTo({ ...pose, z: pose.z + 0.5 }) < 0.3 || !list.sight.sees(pose)) return;
  const { time, enlargement } = list;
  const scale = Math.min(2.5, enlargement);
  list.model('ghost', pose, {
    heading: pose.heading,
    rise: Math.sin(time * 2) * 0.02,
    gait: time * 7,
    stride: 1,
    scale,
  });
  list.sprite('halo', pose, { size: 0.5 * scale, colour: GHOST_BLUE, rise: 0.35 * scale, strength: 0.35 });
}
