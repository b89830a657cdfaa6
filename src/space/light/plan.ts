import { ABSENT, BLOCK, type Maze } from '../../maze/maze.ts';
import { wallInset } from '../dimensions.ts';
import type { Plot } from '../mesh/chunks.ts';
import { hash } from '../mesh/scatter.ts';
import { clamp01, Raster } from './raster.ts';

/** Seen from the air, a wall shows a side as well as its top. */
const APPARENT_THICKNESS = 1.35;

/** Keeps a share of the contrast. One sample of many cells is mostly noise, which the eye would have averaged. */
function soften(bytes: Uint8Array, share: number): void {
  let [walls, area] = [0, 0];
  for (let at = 0; at < bytes.length; at += 2) {
    walls += bytes[at];
    area += bytes[at + 1] / 255;
  }
  for (let at = 0; at < bytes.length; at += 2) bytes[at] = bytes[at] * share + (walls / area) * (1 - share);
}

/** A plot from far above, at two bytes a texel: how much of it is wall, and whether it is in the maze. */
export function drawPlan(maze: Maze, plot: Plot, size: number): Uint8Array {
  const { grid, fill } = maze;
  const bytes = new Uint8Array(size * size * 2);
  const step = plot.size / size;
  const inset = wallInset(maze) * APPARENT_THICKNESS;
  const blur = Math.min(step, 0.4);
  // Where texels are wider than cells, evenly spaced samples would beat against the grid.
  const jitter = step > 0.45 ? step : 0;
  /** The walls of the cell last met, each as a unit normal and an offset. */
  const lines: number[] = [];
  let known = -1;
  new Raster(plot, size).each((texel, centreX, centreY) => {
    const x = jitter ? centreX + (hash(texel, 1) - 0.5) * jitter : centreX;
    const y = jitter ? centreY + (hash(texel, 2) - 0.5) * jitter : centreY;
    const cell = grid.locate(x, y, plot.storey);
    if (cell < 0 || fill[cell] === ABSENT) return;
    bytes[texel * 2 + 1] = 255;
    if (fill[cell] === BLOCK) bytes[texel * 2] = 255;
    if (fill[cell] === BLOCK || !inset) return;
    if (cell !== known) {
      known = cell;
      lines.length = 0;
      const corners = grid.corners(cell);
      for (let side = 0; side < corners.length; side++) {
        if (!maze.hasWall(cell, side)) continue;
        const a = corners[side];
        const b = corners[(side + 1) % corners.length];
        const length = Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
        lines.push((a.y - b.y) / length, (b.x - a.x) / length, (a.x * b.y - a.y * b.x) / length);
      }
    }
    let nearest = Infinity;
    for (let i = 0; i < lines.length; i += 3)
      nearest = Math.min(nearest, lines[i] * x + lines[i + 1] * y + lines[i + 2]);
    bytes[texel * 2] = 255 * (clamp01((inset - nearest) / blur + 0.5) - clamp01((-inset - nearest) / blur + 0.5));
  });
  if (jitter) soften(bytes, Math.max(0.2, 0.35 / step));
  return bytes;
}
