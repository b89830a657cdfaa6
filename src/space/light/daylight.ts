import type { Point } from '../../grid/lattice.ts';
import { clamp } from '../../options/clamp.ts';
import type { Face } from '../mesh/wall-faces.ts';
import { clamp01, type Raster } from './raster.ts';

/** Where the sun is: the way toward it along the ground, and how far it rises for each unit of that. */
export interface Sun extends Point {
  readonly slope: number;
}

/** Shadow heights go below the floor, so that blending between texels finds a crisp edge where they cross it. */
export const LOWEST_SHADOW = -0.4;
export const HIGHEST_SHADOW = 1.2;
/** The width of a shadow's side, over which it sinks away. It spans two texels, which keeps the edge straight. */
const PENUMBRA = 0.17;
const OCCLUSION_REACH = 0.5;
/** Texels this far inside a wall take its face's light, so that blending does not draw a line at its foot. */
const SKIN = 0.07;

/** For each texel, the height below which the sun is hidden. */
export function shadowHeights(raster: Raster, faces: readonly Face[], sun: Sun): Float32Array {
  const heights = new Float32Array(raster.size ** 2).fill(LOWEST_SHADOW);
  for (const { from, to, normal, height } of faces) {
    const turned = -(normal.x * sun.x + normal.y * sun.y);
    if (turned < 0.02) continue;
    const reach = (height - LOWEST_SHADOW) / sun.slope;
    const ends = [from, to].flatMap((end) => [end, { x: end.x - sun.x * reach, y: end.y - sun.y * reach }]);
    const [a, b] = [from, to].map(({ x, y }) => x * sun.y - y * sun.x);
    const [middle, half] = [(a + b) / 2, Math.abs(a - b) / 2];
    const [nearest, farthest] = [from, to].map(({ x, y }) => x * sun.x + y * sun.y).sort((p, q) => p - q);
    raster.cover(ends, PENUMBRA, (texel, x, y) => {
      const aside = Math.abs(x * sun.y - y * sun.x - middle) - half;
      const ahead = (x - from.x) * normal.x + (y - from.y) * normal.y;
      const sunward = x * sun.x + y * sun.y;
      if (aside > PENUMBRA || ahead < -SKIN || sunward > farthest + SKIN) return;
      const distance = Math.max(0, clamp(sunward + ahead / turned, nearest, farthest) - sunward);
      const top = height - distance * sun.slope;
      heights[texel] = Math.max(heights[texel], top + (LOWEST_SHADOW - top) * clamp01(aside / PENUMBRA));
    });
  }
  return heights;
}

/** For each texel, how much sky the walls hide: about 1 at the foot of a wall, and 2 in a nook. */
export function occlusion(raster: Raster, faces: readonly Face[]): Float32Array {
  const hidden = new Float32Array(raster.size ** 2);
  for (const { from, to, normal, length, height } of faces) {
    raster.cover([from, to], OCCLUSION_REACH, (texel, x, y) => {
      const ahead = (x - from.x) * normal.x + (y - from.y) * normal.y;
      if (ahead < -SKIN || ahead > OCCLUSION_REACH) return;
      const along = (x - from.x) * normal.y - (y - from.y) * normal.x;
      // Shares add up to one along a straight wall of many faces.
      const blur = 0.2 + Math.max(0, ahead);
      const share = clamp01(along / blur + 0.5) - clamp01((along - length) / blur + 0.5);
      hidden[texel] += share * height * (1 - clamp01(ahead / OCCLUSION_REACH)) ** 2;
    });
  }
  return hidden;
}
