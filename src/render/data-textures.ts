import {
  DataArrayTexture,
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  RepeatWrapping,
  SRGBColorSpace,
  type Texture,
} from 'three';
import { SURFACES } from '../space/mesh/mesh-builder.ts';
import type { Atmosphere } from './atmosphere.ts';
import type { PaintedSurfaces } from './textures/paint-surfaces.ts';

/** Makes a texture of bytes blend between texels, and marks it for upload. */
export function smoothed<Kind extends Texture>(texture: Kind, mipmaps: boolean): Kind {
  texture.magFilter = LinearFilter;
  texture.minFilter = mipmaps ? LinearMipmapLinearFilter : LinearFilter;
  texture.generateMipmaps = mipmaps;
  texture.needsUpdate = true;
  return texture;
}

export function disposeSurfaces({ colours, finishes, noise }: Atmosphere): void {
  for (const { value } of [colours, finishes, noise]) value?.dispose();
}

/** Puts a theme's textures in place of any that were there. */
export function useSurfaces(atmosphere: Atmosphere, surfaces: PaintedSurfaces, anisotropy: number): void {
  const { size } = surfaces;
  const noiseSize = Math.sqrt(surfaces.noise.length / 4);
  const [colours, finishes, noise] = [
    new DataArrayTexture(surfaces.colours, size, size, SURFACES.length),
    new DataArrayTexture(surfaces.finish, size, size, SURFACES.length),
    new DataTexture(surfaces.noise, noiseSize, noiseSize),
  ].map((texture) => {
    texture.wrapS = texture.wrapT = RepeatWrapping;
    smoothed(texture, true);
    // Reading one mipmap where two would be blended halves the cost of a texel in software.
    if (anisotropy === 1) texture.minFilter = LinearMipmapNearestFilter;
    return texture;
  });
  colours.colorSpace = SRGBColorSpace;
  colours.anisotropy = finishes.anisotropy = anisotropy;
  disposeSurfaces(atmosphere);
  atmosphere.colours.value = colours;
  atmosphere.finishes.value = finishes;
  atmosphere.noise.value = noise;
}
