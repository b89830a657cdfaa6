import { clamp } from '../../options/clamp.ts';
import type { Quad } from '../../space/step-view/projection.ts';
import type { Polygon } from '../../space/step-view/step-view.ts';

/** A picture of square pixels, two to a character. Each holds the polygon that shows there, if any. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly pixels: readonly (Polygon | undefined)[];
}

/** Where a level line enters and leaves a convex quad. */
function spanAt(corners: Quad, y: number): [number, number] {
  let left = Infinity;
  let right = -Infinity;
  corners.forEach((a, i) => {
    const b = corners[(i + 1) % 4];
    if (a.y <= y === b.y <= y) return;
    const x = a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);
    left = Math.min(left, x);
    right = Math.max(right, x);
  });
  return [left, right];
}

/** Paints polygons in order. `scale` is pixels to a tangent of 1. */
export function rasterise(polygons: readonly Polygon[], width: number, height: number, scale: number): Raster {
  const pixels = new Array<Polygon | undefined>(width * height).fill(undefined);
  const column = (x: number) => clamp(Math.round(width / 2 + x * scale), 0, width);
  for (const polygon of polygons) {
    for (let row = 0; row < height; row++) {
      const [left, right] = spanAt(polygon.corners, (row + 0.5 - height / 2) / scale);
      pixels.fill(polygon, row * width + column(left), row * width + column(right));
    }
  }
  return { width, height, pixels };
}
