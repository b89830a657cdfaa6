import type { Pose } from '../../game/level/level.ts';
import type { CreatureKind } from '../../game/rules/kinds.ts';
import type { Creature } from '../../game/state.ts';
import { clamp } from '../../options/clamp.ts';
import type { SignShape } from '../map/sign-shape.ts';
import { LANTERN } from '../models/creatures.ts';
import type { DrawList, ModelLook } from './draw-list.ts';

/** A creature as it is drawn in one frame. */
interface Posed {
  readonly pose: Pose;
  readonly stance: ModelLook;
}

/** How a kind of creature is drawn. Its model has its name. */
interface CreatureLook {
  readonly sign: SignShape;
  /** Radians of gait for each unit walked. */
  readonly cadence: number;
  readonly girth: number;
  /** How its mood changes its pose. */
  stance(creature: Creature, time: number): ModelLook;
  /** Its light, which is drawn even while a corner hides it. */
  lamp?(list: DrawList, posed: Posed): void;
  /** Anything else that is drawn with it. */
  glow?(list: DrawList, posed: Posed): void;
}

const ahead = ({ x, y, z, heading }: Pose, forward: number, right: number) => ({
  x: x + Math.cos(heading) * forward - Math.sin(heading) * right,
  y: y + Math.sin(heading) * forward + Math.cos(heading) * right,
  z,
});
const onset = ({ seconds }: Creature) => clamp(seconds / 0.25, 0, 1);

export const CREATURE_LOOKS: Record<CreatureKind, CreatureLook> = {
  hunter: {
    sign: ['#ff4a32', 'M-.95-1-.4-.5H.4L.95-1 .8.1.3.95H-.3L-.8.1ZM-.55-.1-.15.1-.2.3-.5.2ZM.55-.1.15.1.2.3.5.2Z'],
    cadence: 7,
    girth: 0.42,
    stance(hunter, time) {
      const { mood, seconds } = hunter;
      if (mood === 'sleeping') return { rise: -0.25 + Math.sin(time * 1.4) * 0.008, action: -0.35, glow: 0.04 };
      if (mood === 'roaring') return { action: onset(hunter) * 1.1, rise: onset(hunter) * 0.02, glow: 1.6 };
      if (mood === 'chasing') return { action: 0.4, glow: 1.5 };
      if (mood === 'searching')
        return { action: Math.sin(seconds * 3) * 0.2 - 0.1, heading: Math.sin(seconds * 2) * 0.3 };
      return mood === 'following' ? { action: -0.25 } : {};
    },
    lamp: (list, { pose, stance }) => list.lamp(ahead(pose, 0.6, 0), 0.4, [0xff2808, 0.6 * (stance.glow ?? 1)], 1.7),
    glow(list, { pose, stance: { rise = 0, glow = 1 } }) {
      list.sprite('halo', ahead(pose, 0.36, 0), {
        size: 0.2,
        colour: 0xff3010,
        rise: 0.55 + rise,
        strength: 0.35 * glow,
      });
    },
  },
  warden: {
    sign: ['#8fb4ff', 'M0-.9Q.55-.8.55.1L.8.55H.2A.2.25 0 0 1-.2.55H-.8L-.55.1Q-.55-.8 0-.9Z'],
    cadence: 9,
    girth: 0.28,
    stance: (warden) =>
      warden.mood === 'ringing' ? { action: onset(warden) * (1 + Math.sin(warden.seconds * 14) * 0.3), glow: 1.5 } : {},
    lamp: (list, { pose }) => list.lamp(ahead(pose, LANTERN[0], LANTERN[2]), LANTERN[1], [0xffc060, 3.2], 2.4),
    glow(list, { pose }) {
      list.sprite('halo', ahead(pose, LANTERN[0], LANTERN[2]), {
        size: 0.35,
        colour: 0xffb850,
        rise: LANTERN[1],
        strength: 0.7,
      });
    },
  },
  rat: {
    sign: ['#e8e0d8', 'M0 .6-.35-.05A.27.27 0 1 1-.12-.35H.12A.27.27 0 1 1 .35-.05Z'],
    cadence: 26,
    girth: 0.15,
    stance({ mood, seconds }, time) {
      if (mood === 'sniffing') return { action: 0.4 + Math.sin(seconds * 2) * 0.4 + Math.sin(seconds * 17) * 0.06 };
      return mood === 'cowering' ? { action: -0.4, rise: -0.015, heading: Math.sin(time * 25) * 0.04 } : {};
    },
  },
};
