import type { CreatureKind } from '../../game/rules/kinds.ts';
import type { Creature } from '../../game/state.ts';
import { clamp } from '../../options/clamp.ts';
import type { SignShape } from '../map/sign-shape.ts';
import type { Stance } from '../models/skeleton.ts';
import type { Rgb } from '../textures/texture-painter.ts';
import type { Light } from '../themes/theme.ts';

/** What a mood asks of a creature's body. */
export interface Posture extends Partial<Stance> {
  /** How brightly its eyes and fire shine. */
  readonly glow?: number;
  /** What its head turns to: the player, the end of its path, or else the next part of that. */
  readonly watches?: 'player' | 'goal' | 'nothing';
}

/** How a kind of creature is drawn. Its model and rig have its name. The maps read this too, so it imports no 3D code. */
export interface CreatureLook {
  readonly sign: SignShape;
  readonly girth: number;
  readonly height: number;
  /** `caught` is how far it has got with a player whom it holds, from 0 to 1. */
  posture(creature: Creature, caught: number | null): Posture;
  readonly eyes: { readonly colour: Rgb; readonly size: number };
  /** Its light, which shines even while a corner hides it. `halo` is the size of the glow round it. */
  readonly lamp?: { readonly light: Light; readonly range: number; readonly halo: number };
  /** The light at its back, which throws its shadow ahead of it. */
  readonly backlight: Light;
}

/** From 0 to 1 as a value goes between two others. The body's easing rounds the corners. */
const ramp = (value: number, from: number, to: number) => clamp((value - from) / (to - from), 0, 1);

export const CREATURE_LOOKS: Record<CreatureKind, CreatureLook> = {
  hunter: {
    sign: ['#ff4a32', 'M-.95-1-.4-.5H.4L.95-1 .8.1.3.95H-.3L-.8.1ZM-.55-.1-.15.1-.2.3-.5.2ZM.55-.1.15.1.2.3.5.2Z'],
    girth: 0.45,
    height: 0.9,
    posture({ mood, seconds }, caught) {
      if (caught !== null) {
        // It rises over its catch and stares, and then its jaws open and come down.
        const bite = ramp(caught, 0.36, 0.5);
        return {
          rear: 1 - 0.8 * bite,
          crouch: 0.2 * bite,
          gape: 0.15 + 0.85 * bite,
          pitch: -0.45 + 0.42 * bite,
          glow: 1.7,
          watches: 'player',
        };
      }
      if (mood === 'sleeping') return { crouch: 1, pitch: -0.1, yaw: 0.5, glow: 0.06, watches: 'nothing' };
      if (mood === 'roaring') return { rear: 1, gape: 1, pitch: -0.35, glow: 1.7, watches: 'player' };
      if (mood === 'chasing') return { crouch: 0.12, gape: 0.75, pitch: -0.15, glow: 1.5, watches: 'player' };
      if (mood === 'following')
        return { crouch: 0.25, gape: 0.2, glow: 1.2, watches: seconds < 1.2 ? 'goal' : undefined };
      if (mood === 'searching')
        return { crouch: 0.3, pitch: Math.sin(seconds * 3) * 0.25 - 0.25, yaw: Math.sin(seconds * 1.7) * 0.8 };
      return { crouch: 0.08, gape: 0.08, yaw: Math.sin(seconds * 0.8) * 0.3 };
    },
    eyes: { colour: 0xff5a14, size: 0.06 },
    lamp: { light: [0xff4818, 0.55], range: 1.5, halo: 0 },
    backlight: [0xff4c20, 1.3],
  },
  warden: {
    sign: ['#8fb4ff', 'M0-.9Q.55-.8.55.1L.8.55H.2A.2.25 0 0 1-.2.55H-.8L-.55.1Q-.55-.8 0-.9Z'],
    girth: 0.28,
    height: 0.9,
    posture: ({ mood, seconds }) =>
      mood === 'ringing' ? { rear: 1, glow: 1.4, watches: 'player' } : { yaw: Math.sin(seconds * 0.9) * 0.6 },
    eyes: { colour: 0x88ccff, size: 0.03 },
    lamp: { light: [0xffc060, 2.4], range: 2.4, halo: 0.35 },
    backlight: [0xffc060, 0.3],
  },
  rat: {
    sign: ['#e8e0d8', 'M0 .6-.35-.05A.27.27 0 1 1-.12-.35H.12A.27.27 0 1 1 .35-.05Z'],
    girth: 0.15,
    height: 0.2,
    posture({ mood, seconds }) {
      if (mood === 'sniffing') return { rear: ramp(Math.sin(seconds * 1.3), -0.2, 0.3), watches: 'player' };
      return mood === 'cowering' ? { crouch: 1, pitch: -0.2, watches: 'player' } : {};
    },
    eyes: { colour: 0xff5070, size: 0.016 },
    backlight: [0, 0],
  },
};
