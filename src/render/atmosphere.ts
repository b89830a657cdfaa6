import { Color, Matrix4, type Texture, Vector2, Vector3, Vector4 } from 'three';
import type { Light, Theme } from './themes/theme.ts';

/** Moving lights, such as the Warden's lantern. The first is the player's own, and the only one at low quality. */
export const LAMP_COUNT = 4;
const PLAN_COUNT = 3;
/** A creature's shadow reaches so far, and so many rays find the walls that stop it. */
export const SHADOW_RANGE = 3.6;
export const SHADOW_RAYS = 25;

const linear = ([colour, strength]: Light): Color => new Color(colour).multiplyScalar(strength);

const uniform = <Value>(value: Value) => ({ value });

/** The uniforms that all of one level's materials share. */
export function createAtmosphere({ sun, sky, ...theme }: Theme) {
  const [bearing, elevation] = [sun.bearing, sun.elevation].map((degrees) => (degrees * Math.PI) / 180);
  const texture = () => uniform<Texture | null>(null);
  const moss = new Color(theme.moss[0]);
  return {
    sunDirection: uniform(new Vector3(Math.cos(bearing), Math.tan(elevation), Math.sin(bearing)).normalize()),
    sunlight: uniform(linear(sun.light)),
    skylight: uniform(linear(theme.skylight)),
    bounce: uniform(linear(theme.bounce)),
    torchlight: uniform(linear(theme.torches.light)),
    zenith: uniform(linear(sky.zenith)),
    horizon: uniform(linear(sky.horizon)),
    glow: uniform(linear(sky.glow)),
    cloudLit: uniform(linear(sky.cloudLit)),
    cloudShade: uniform(linear(sky.cloudShade)),
    cover: uniform(sky.cover),
    stars: uniform(sky.stars),
    aurora: uniform(sky.aurora ?? 0),
    mountains: uniform(sky.mountains),
    heath: uniform(new Color(theme.heath)),
    moss: uniform(new Vector4(moss.r, moss.g, moss.b, theme.moss[1])),
    lamps: uniform(Array.from({ length: LAMP_COUNT }, () => new Vector4())),
    lampLights: uniform(Array.from({ length: LAMP_COUNT }, () => new Color(0))),
    planPlots: uniform(Array.from({ length: PLAN_COUNT }, () => new Vector3())),
    colours: texture(),
    finishes: texture(),
    noise: texture(),
    plans: texture(),
    signs: texture(),
    bones: texture(),
    shadowMap: texture(),
    shadowMatrix: uniform(new Matrix4()),
    caster: uniform(new Vector4(0, 0, 0, 0)),
    casterFacing: uniform(new Vector2()),
    backlight: uniform(new Color(0)),
    nearness: uniform(new Float32Array(SHADOW_RAYS)),
    // These three are set for each chunk as it is drawn.
    lightMap: texture(),
    roofed: uniform(0),
    grounded: uniform(0),
    roof: uniform(0),
    ceiling: uniform(0),
    climbing: uniform(0),
    reach: uniform(1),
    covered: uniform(0),
    time: uniform(0),
    flicker: uniform(0),
    fog: uniform(0),
    exposure: uniform(1),
    greyness: uniform(0),
    wizard: uniform(0),
    aerial: uniform(0),
  };
}

export type Atmosphere = ReturnType<typeof createAtmosphere>;
