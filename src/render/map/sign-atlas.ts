import { CanvasTexture } from 'three';
import type { SignShape } from './sign-shape.ts';
import { paintSign } from './sign-shape.ts';
/** The atlas is so many signs wide and high. */
export const ATLAS_SIDE = 6;
const SIGN_PIXELS = 96;
/** A sign's square reaches this far from its middle, which leaves room for its border. */
export const SIGN_REACH = 1.35;

/** A texture of some signs, in reading order. */
export function signAtlas(shapes: readonly SignShape[]): CanvasTexture {
  const side = ATLAS_SIDE * SIGN_PIXELS;
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  const scale = SIGN_PIXELS / 2 / SIGN_REACH;
  shapes.forEach((shape, i) => {
    context?.setTransform(
      scale,
      0,
      0,
      scale,
      ((i % ATLAS_SIDE) + 0.5) * SIGN_PIXELS,
      (Math.floor(i / ATLAS_SIDE) + 0.5) * SIGN_PIXELS,
    );
    if (context) paintSign(context, shape);
  });
  return Object.assign(new CanvasTexture(canvas), { premultiplyAlpha: true, flipY: false });
}
