import type { Mask } from '../../generate/mask.ts';
import { checkValue } from '../../options/declare.ts';
import { tracePath } from '../drawing/pens.ts';
import { flatten, scan, type Trace } from '../drawing/scan.ts';
import { MASK_SHAPES, SHAPE_PATHS, type ShapeName } from './shapes.ts';

const TILES_A_UNIT = 3;

/** The inside of a path as a mask of `scale` tiles a unit, cut to its bounds. It spreads by `bolder` tiles all round. */
export function drawnMask(trace: Trace, scale: number, bolder = 0): Mask {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  flatten(trace, { x: 0, y: 0 }, scale, (_, __, x, y) => {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  });
  const size = { width: Math.ceil(right - left), height: Math.ceil(bottom - top) };
  const [width, height] = [size.width + 2 * bolder, size.height + 2 * bolder];
  const tiles = new Uint8Array(width * height).fill(1);
  scan(trace, { x: -left, y: -top }, scale, size, (y, from, to) => {
    for (let row = y; row <= y + 2 * bolder; row++) tiles.fill(0, row * width + from, row * width + to + 2 * bolder);
  });
  return { width, height, tiles, proportional: true };
}

/** One of the built-in shapes, as a `mask` or `picture` for `generate`. */
export function shapeMask(name: ShapeName): Mask {
  checkValue('shape', { kind: 'choice', choices: MASK_SHAPES, help: '' }, name);
  return drawnMask((pen) => tracePath(pen, SHAPE_PATHS[name]), TILES_A_UNIT);
}
