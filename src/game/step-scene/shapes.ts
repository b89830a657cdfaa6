import type { Ink } from '../../space/step-view/inks.ts';
import type { Figure } from '../../space/step-view/step-view.ts';

/** One four-sided part of a flat figure. */
type Part = Figure[number];

/** A part with a level base and top, each given by its half width and height, centred on `x`. */
export function slab(ink: Ink, baseHalf: number, base: number, topHalf: number, top: number, x = 0): Part {
  return [ink, x - baseHalf, base, x + baseHalf, base, x + topHalf, top, x - topHalf, top];
}

export function diamond(ink: Ink, half: number, base: number, top: number, x = 0): Part {
  const waist = (base + top) / 2;
  return [ink, x, base, x + half, waist, x, top, x - half, waist];
}

/** A part and its mirror image. */
export function pair([ink, ...corners]: Part): Part[] {
  return [
    [ink, ...corners],
    [ink, ...corners.map((value, i) => (i % 2 ? value : -value))],
  ];
}
