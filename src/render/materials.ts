import { DoubleSide, ShaderMaterial, type ShaderMaterialParameters } from 'three';
import { HIGHEST_SHADOW, LOWEST_SHADOW } from '../space/light/daylight.ts';
import { LIGHT_MARGIN, LIGHT_SPAN } from '../space/light/light-map.ts';
import { TORCH_HEIGHT, TORCH_RANGE } from '../space/light/torches.ts';
import { SURFACES, TEXTURE_SPAN } from '../space/mesh/mesh-builder.ts';
import { type Atmosphere, LAMP_COUNT, SHADOW_RANGE, SHADOW_RAYS } from './atmosphere.ts';
import { ATLAS_SIDE } from './map/sign-atlas.ts';
import atmosphereCode from './shaders/atmosphere.glsl?raw';
import backdropVertex from './shaders/backdrop.vert.glsl?raw';
import shadowCode from './shaders/cast-shadow.glsl?raw';
import chunkFragment from './shaders/chunk.frag.glsl?raw';
import chunkVertex from './shaders/chunk.vert.glsl?raw';
import groundCode from './shaders/ground.glsl?raw';
import landFragment from './shaders/land.frag.glsl?raw';
import modelFragment from './shaders/model.frag.glsl?raw';
import modelVertex from './shaders/model.vert.glsl?raw';
import skyFragment from './shaders/sky.frag.glsl?raw';
import spriteFragment from './shaders/sprite.frag.glsl?raw';
import spriteVertex from './shaders/sprite.vert.glsl?raw';
import { RELIEF } from './textures/texture-painter.ts';
import type { Theme } from './themes/theme.ts';
import { QUALITIES, type Quality } from './view-types.ts';

/** In the shader's order: sprites that face the eye, the upright beam, sprites on the ground, sprites on a wall. */
export const SPRITES = [
  'halo',
  'flame',
  'sign',
  'spark',
  'beam',
  'shadow',
  'vortex',
  'ring',
  'cross',
  'line',
  'chalk',
  'crack',
] as const;
export type Sprite = (typeof SPRITES)[number];

/** Woods repeat after this many units. The land is darker under them. */
export const WOOD_SPAN = 120;

/** Walls begin to sink into the plan at this share of their reach. */
export const SINKING = 0.62;

const numbered = (names: readonly string[]) => Object.fromEntries(names.map((name, i) => [name.toUpperCase(), i]));

/** The numbers that shaders share with the code. */
const CONSTANTS = {
  HIGHEST_SHADOW,
  LOWEST_SHADOW,
  LIGHT_MARGIN,
  LIGHT_SPAN,
  TORCH_HEIGHT,
  TORCH_RANGE,
  TEXTURE_SPAN,
  RELIEF,
  WOOD_SPAN,
  SINKING,
  SHADOW_RANGE,
  ATLAS_SIDE,
  ...numbered(SURFACES),
  ...numbered(SPRITES),
  LAST_FACING: SPRITES.indexOf('spark'),
  LAST_LYING: SPRITES.indexOf('line'),
};

/** The shader features that a level uses. The others are compiled out. */
export interface ShaderFeatures {
  readonly theme: Theme;
  /** Whether the second layer of the light map is read. */
  readonly torches: boolean;
  readonly plans: number;
  readonly creatures: boolean;
  readonly ladders: boolean;
}

export function createMaterials(uniforms: Atmosphere) {
  const lit = (vertexShader: string, fragment: string, more?: ShaderMaterialParameters) =>
    new ShaderMaterial({ uniforms, vertexShader, fragmentShader: atmosphereCode + fragment, ...more });
  const blended = { transparent: true, premultipliedAlpha: true, depthWrite: false };
  const sprite = (depthTest: boolean) =>
    new ShaderMaterial({
      uniforms,
      vertexShader: spriteVertex,
      fragmentShader: spriteFragment,
      side: DoubleSide,
      forceSinglePass: true,
      depthTest,
      ...blended,
    });
  return {
    chunk: lit(chunkVertex, groundCode + shadowCode + chunkFragment),
    land: lit(backdropVertex, groundCode + landFragment, { depthWrite: false }),
    sky: lit(backdropVertex, skyFragment, { depthWrite: false }),
    model: lit(modelVertex, modelFragment),
    ghost: lit(modelVertex, `#define SPECTRAL\n${modelFragment}`, blended),
    outline: new ShaderMaterial({
      uniforms,
      vertexShader: modelVertex,
      fragmentShader: 'void main() { gl_FragColor = vec4(1.0); }',
    }),
    sprite: sprite(true),
    overlay: sprite(false),
  };
}

export type Materials = ReturnType<typeof createMaterials>;

/** Recompiles the materials for a quality. */
export function tuneMaterials(
  materials: Materials,
  quality: Quality,
  { theme, torches, plans, creatures, ladders }: ShaderFeatures,
): void {
  const floats = { ...CONSTANTS, TORCH_GLOW: theme.torches.spacing ? 0.4 / theme.torches.spacing ** 2 : 0 };
  const defines = {
    ...Object.fromEntries(Object.entries(floats).map(([name, value]) => [name, `(${value.toFixed(4)})`])),
    QUALITY: QUALITIES.indexOf(quality),
    LAMPS: quality === 'low' ? 1 : LAMP_COUNT,
    PLANS: plans,
    TORCHES: torches,
    CREATURES: creatures,
    SOOT: theme.ceiling !== undefined,
    LADDERS: ladders,
    SHADOW_RAYS,
    CUT_OUTS: quality !== 'low',
  };
  for (const material of Object.values(materials)) {
    material.defines = defines;
    material.needsUpdate = true;
  }
}
