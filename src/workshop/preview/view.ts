import type { Sheet } from '../../formats/picture/sheet.ts';
import type { Point } from '../../grid/lattice.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Which part of the sheet is in sight: its point `x`, `y` is at the top left, and a unit takes `scale` CSS pixels. */
export interface View extends Point, Size {
  readonly scale: number;
}

const PADDING = 14;
const LARGEST_SCALE = 160;
const LARGEST_FIT = 64;

/** The whole sheet, in the middle. */
export function fitted(sheet: Sheet, { width, height }: Size): View {
  const room = Math.min((width - 2 * PADDING) / sheet.width, (height - 2 * PADDING) / sheet.height);
  const scale = Math.max(1e-6, Math.min(LARGEST_FIT, room));
  return { width, height, scale, x: (sheet.width - width / scale) / 2, y: (sheet.height - height / scale) / 2 };
}

/** The point of the sheet under a pixel. */
export function onSheet(view: View, pixel: Point): Point {
  return { x: view.x + pixel.x / view.scale, y: view.y + pixel.y / view.scale };
}

/** Zooms about the pixel `from` and brings it to `to`. The middle of the view never leaves the sheet. */
export function moved(view: View, sheet: Sheet, from: Point, to: Point, zoom = 1): View {
  const scale = Math.min(LARGEST_SCALE, Math.max(fitted(sheet, view).scale / 2, view.scale * zoom));
  const held = onSheet(view, from);
  const within = (at: number, seen: number, size: number) => Math.max(-seen / 2, Math.min(size - seen / 2, at));
  const x = within(held.x - to.x / scale, view.width / scale, sheet.width);
  return { ...view, scale, x, y: within(held.y - to.y / scale, view.height / scale, sheet.height) };
}
