import type { Pose } from '../../game/level/level.ts';
import { blendPoses } from '../../game/level/pose.ts';
import type { Creature } from '../../game/state.ts';
import { CREATURE_LOOKS } from './creature-looks.ts';
import type { DrawList } from './draw-list.ts';

const GHOST_BLUE = 0x70d8ff;

export function drawCreature(list: DrawList, creature: Creature, blend: number): void {
  const { kind, previous, travelled } = creature;
  const look = CREATURE_LOOKS[kind];
  const pose = blendPoses(previous, creature.pose, blend);
  const stance = look.stance(creature, list.time);
  look.lamp?.(list, { pose, stance });
  if (!list.sight.sees(pose)) return;

  const step = Math.hypot(creature.pose.x - previous.x, creature.pose.y - previous.y);
  const gait = (travelled - step * (1 - blend)) * look.cadence;
  const stride = step > 0 ? Math.min(1, 0.55 + step * 12) : 0;
  const rise = (stance.rise ?? 0) + Math.abs(Math.cos(gait)) * stride * look.girth * 0.05;
  list.model(kind, pose, { ...stance, heading: pose.heading + (stance.heading ?? 0), gait, stride, rise });
  list.sprite('shadow', pose, { size: look.girth, strength: 0.6, rise: 0.01 });
  look.glow?.(list, { pose, stance });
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
