import type { PageLayout } from '../../formats/drawing/page-layout.ts';
import type { Point } from '../../grid/lattice.ts';
import { clamp } from '../../options/clamp.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Which part of the page is in sight: its point `x`, `y` is at the top left, and a unit takes `scale` CSS pixels. */
export interface View extends Point, Size {
  readonly scale: number;
}

const PADDING = 14;
const LARGEST_SCALE = 160;
const LARGEST_FIT = 64;

/** The whole page, in the middle. */
export function fitted(layout: PageLayout, { width, height }: Size): View {
  const room = Math.min((width - 2 * PADDING) / layout.width, (height - 2 * PADDING) / layout.height);
  const scale = clamp(room, 1e-6, LARGEST_FIT);
  return { width, height, scale, x: (layout.width - width / scale) / 2, y: (layout.height - height / scale) / 2 };
}

/** The point of the page under a pixel. */
export function pointOnPage(view: View, pixel: Point): Point {
  return { x: view.x + pixel.x / view.scale, y: view.y + pixel.y / view.scale };
}

/** Zooms about the pixel `from` and brings it to `to`. The middle of the view never leaves the page. */
export function moved(view: View, layout: PageLayout, from: Point, to: Point, zoom = 1): View {
  const scale = clamp(view.scale * zoom, fitted(layout, view).scale / 2, LARGEST_SCALE);
  const held = pointOnPage(view, from);
  const within = (at: number, seen: number, size: number) => clamp(at, -seen / 2, size - seen / 2);
  const x = within(held.x - to.x / scale, view.width / scale, layout.width);
  return { ...view, scale, x, y: within(held.y - to.y / scale, view.height / scale, layout.height) };
}
