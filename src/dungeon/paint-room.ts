import { FLOOR, WALL } from '../maze/layers.ts';
import type { Rectangle } from './layout.ts';

/** Draws a room's walls and floor. */
export function paintRoom(tileCodes: Uint8Array, width: number, { x, y, w, h }: Rectangle): void {
  const top = y * width + x;
  const bottom = top + (h - 1) * width;
  for (let i = 0; i < w; i++) tileCodes[top + i] = tileCodes[bottom + i] = WALL;
  for (let row = top + width; row < bottom; row += width) {
    const end = row + w - 1;
    tileCodes[row] = tileCodes[end] = WALL;
    for (let cell = row + 1; cell < end; cell++) tileCodes[cell] = FLOOR;
  }
}
