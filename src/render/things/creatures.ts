import { MathUtils, type Matrix4, type Vector3 } from 'three';
import { captorOf } from '../../game/creatures/capture.ts';
import { CREATURES } from '../../game/creatures/creatures.ts';
import type { Pose } from '../../game/level/level.ts';
import { bearingTo, blendPoses, distanceBetween } from '../../game/level/pose.ts';
import type { Creature, GameState } from '../../game/state.ts';
import { clamp } from '../../options/clamp.ts';
import type { CastShadow } from '../cast-shadow.ts';
import { RIGS } from '../models/models.ts';
import type { Rig } from '../models/skeleton.ts';
import type { WorldFrame } from '../view-types.ts';
import { CREATURE_LOOKS, type CreatureLook, type Posture } from './creature-looks.ts';
import type { DrawList } from './draw-list.ts';
import { ahead, Feet } from './feet.ts';

const GHOST_BLUE = 0x70d8ff;
/** How far a head can turn, in radians. */
const NECK = 1.2;
/** A creature that passes this near a hidden player turns its head toward them. */
const SUSPICION = 1.5;
/** A captor is drawn this far from the eye while it rears, and this far when it has lunged. */
const GRASP = { rearing: 0.95, lunged: 0.74 };
const AT_REST = { crouch: 0, rear: 0, gape: 0, yaw: 0, pitch: 0, glow: 1 };

/** The angle from a creature's heading to what it is watching. */
function gazeOf(list: DrawList, { pose, path }: Creature, { watches }: Posture, { player }: GameState): number {
  if (watches === 'nothing') return 0;
  const suspects = player.hidden && distanceBetween(pose, player.pose) < SUSPICION;
  const cell = watches === 'goal' ? path[0] : path.at(-2);
  const place = watches === 'player' || suspects ? player.pose : cell !== undefined && list.layout.floorOf(cell);
  return place ? bearingTo(pose, place) : 0;
}

/** One creature's body, which eases from frame to frame. */
class Body {
  readonly creature: Creature;
  readonly look: CreatureLook;
  pose: Pose;
  bones: Matrix4[] = [];
  private stance: typeof AT_REST | undefined;
  private travelled: number;
  private readonly rig: Rig;
  private readonly feet: Feet;

  constructor(creature: Creature) {
    this.creature = creature;
    this.look = CREATURE_LOOKS[creature.kind];
    this.rig = RIGS[creature.kind];
    this.pose = creature.pose;
    this.travelled = creature.travelled;
    this.feet = new Feet(this.rig.gait, creature.pose);
  }

  get glow(): number {
    return this.stance?.glow ?? 1;
  }

  move(list: DrawList, { state, blend }: WorldFrame, seconds: number): void {
    const { creature, look, feet } = this;
    const caught = captorOf({ state }) === creature ? state.player.caught : null;
    this.pose = blendPoses(creature.previous, creature.pose, blend);
    if (caught !== null) {
      // In the rules it stands so close that its head would be behind the eye. With reduced motion it does not lunge.
      const lunge = list.time ? MathUtils.smoothstep(caught, 0.42, 0.62) : 0;
      const back = MathUtils.lerp(GRASP.rearing, GRASP.lunged, lunge) - distanceBetween(this.pose, state.player.pose);
      this.pose = { ...this.pose, ...ahead(this.pose, -back, 0) };
    }
    const travelled = creature.travelled - distanceBetween(creature.previous, creature.pose) * (1 - blend);
    const places = feet.step(this.pose, Math.max(0, travelled - this.travelled), seconds);
    this.travelled = travelled;

    const posture = look.posture(creature, caught);
    const wanted = { ...AT_REST, ...posture };
    wanted.yaw = clamp(wanted.yaw + gazeOf(list, creature, posture, state), -NECK, NECK);
    const eased = (name: keyof typeof AT_REST) =>
      MathUtils.damp((this.stance ?? wanted)[name], wanted[name], 9, seconds);
    const [crouch, rear, gape] = [eased('crouch'), eased('rear'), eased('gape')];
    this.stance = { crouch, rear, gape, yaw: eased('yaw'), pitch: eased('pitch'), glow: eased('glow') };
    const gait = feet.phase * 2 * Math.PI;
    this.bones = this.rig.pose({ ...this.stance, time: list.time, gait, pace: feet.pace, feet: places });
  }

  private spotOf({ x, z }: Vector3) {
    return ahead(this.pose, x, z);
  }

  /** `casting` has the model drawn even while it is out of sight, for its shadow. */
  draw(list: DrawList, casting: boolean): void {
    const { look, rig, pose, bones, glow } = this;
    const seen = list.sight.sees(pose);
    if (seen || casting) list.model(this.creature.kind, pose, { heading: pose.heading, glow, bones });
    if (look.lamp && rig.lamp) {
      const [place, [colour, strength]] = [rig.lamp(bones), look.lamp.light];
      list.lamp(this.spotOf(place), place.y, [colour, strength * glow], look.lamp.range);
      if (seen && look.lamp.halo > 0)
        list.sprite('halo', this.spotOf(place), { size: look.lamp.halo, colour, rise: place.y, strength: 0.7 });
    }
    if (!seen) return;
    list.sprite('shadow', pose, { size: look.girth, strength: 0.6, rise: 0.01 });
    const facing = Math.cos(bearingTo(pose, list.sight.eye) - (this.stance?.yaw ?? 0));
    // Far eyes are drawn larger than life, so that they are the first thing seen down a dark corridor.
    const size = look.eyes.size * Math.max(1, Math.min(3, list.distanceTo(pose) / 2.5));
    const strength = glow * MathUtils.smoothstep(facing, 0, 0.7) * (1 - list.aerial);
    for (const eye of rig.eyes(bones))
      list.sprite('halo', this.spotOf(eye), { size, colour: look.eyes.colour, rise: eye.y, strength });
  }
}

/** How near the player is to a dangerous creature, from 0 to 1, which is in its grasp. The world darkens by this. */
export function dangerOf({ creatures, player }: GameState): number {
  const gaps = creatures
    .filter(({ kind }) => CREATURES[kind].dangerous)
    .map(({ pose }) => distanceBetween(pose, player.pose) + 4 * Math.abs(pose.z - player.pose.z));
  return player.caught === null ? 0.5 * (1 - MathUtils.smoothstep(Math.min(...gaps), 1, 5)) : 1;
}

/** Animates and draws a level's creatures. */
export class Creatures {
  private bodies: Body[] = [];
  private time = 0;

  draw(list: DrawList, frame: WorldFrame, shadow: CastShadow): void {
    const seconds = frame.paused ? 0 : clamp(frame.time - this.time, 0, 0.25);
    this.time = frame.time;
    this.bodies = frame.state.creatures.map((one, i) =>
      this.bodies[i]?.creature === one ? this.bodies[i] : new Body(one),
    );
    const near = this.bodies.filter(({ creature }) => list.distanceTo(creature.pose) < list.sight.reach);
    for (const body of near) body.move(list, frame, seconds);
    const caster = shadow.choose(list, near);
    for (const body of near) body.draw(list, body === caster);
  }
}

export function drawGhost(list: DrawList, pose: Pose): void {
  // A ghost that shares the player's place would fill the picture.
  if (list.distanceTo({ ...pose, z: pose.z + 0.5 }) < 0.3 || !list.sight.sees(pose)) return;
  const { time, enlargement } = list;
  const scale = Math.min(2.5, enlargement);
  list.model('ghost', pose, { heading: pose.heading, rise: Math.sin(time * 2) * 0.02, scale });
  list.sprite('halo', pose, { size: 0.5 * scale, colour: GHOST_BLUE, rise: 0.35 * scale, strength: 0.35 });
}
