import type { Surface } from '../../space/mesh/mesh-builder.ts';
import type { Ornament } from '../../space/mesh/ornaments.ts';
import type { Roof } from '../../space/mesh/roofs.ts';
import type { WallProfile } from '../../space/mesh/wall-profile.ts';
import type { SurfaceRecipe } from '../textures/paint-surfaces.ts';
import type { Rgb } from '../textures/texture-painter.ts';

/** A colour and its strength, where 1 shows a surface at about its own colour. */
export type Light = readonly [Rgb, number];

/** A theme's colours, textures and lighting. It is plain data, so that a worker can be sent it. */
export interface Theme {
  readonly surfaces: Readonly<Record<Surface, SurfaceRecipe>>;
  readonly profile: WallProfile;
  /** What covers the top storey, once the player has landed. */
  readonly ceiling?: Roof;
  readonly ornaments: readonly Ornament[];
  /** The colour of the moss, snow or dust in corners and at the feet of walls, and its amount, from 0 to 1. */
  readonly moss: Light;
  /** The sun or moon, in degrees: its bearing (0 east, 90 south), and its elevation, which is at least 22. */
  readonly sun: { readonly bearing: number; readonly elevation: number; readonly light: Light };
  /** The light from the sky, and the light that comes back up from the ground. */
  readonly skylight: Light;
  readonly bounce: Light;
  /** `spacing` is the mean distance between torches. Without it, they are only under a ceiling. */
  readonly torches: { readonly light: Light; readonly spacing?: number };
  readonly sky: {
    readonly zenith: Light;
    readonly horizon: Light;
    /** The horizon on the sun's side. */
    readonly glow: Light;
    readonly cloudLit: Light;
    readonly cloudShade: Light;
    /** Each from 0 to 1. */
    readonly cover: number;
    readonly stars: number;
    readonly aurora?: number;
    readonly mountains: number;
  };
  readonly exposure: number;
  /** The share of light that haze takes in each unit, at eye level. */
  readonly fog: number;
  /** The colour that patches of the land outside turn to. */
  readonly heath: Rgb;
  readonly trees: { readonly kind: 'oak' | 'pine' | 'cypress'; readonly colours: readonly Rgb[] };
  /** The particles that drift in the air, and how fast they fall. */
  readonly motes?: { readonly light: Light; readonly fall: number };
}
