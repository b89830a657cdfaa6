import { drawRoute, pixelsOf } from '../../formats/picture/route.ts';
import type { PictureFit } from '../../formats/source.ts';
import { SQUARE_STEPS } from '../../grid/square.ts';
import { BLOCK, type Maze, OPEN } from '../../maze/maze.ts';
import { solve } from '../../solve/solve.ts';
import type { Size } from '../preview/view.ts';

type Context = OffscreenCanvasRenderingContext2D;

const LONGEST_SIDE = 1400;
const TINT = '#ff7a00cc';
/** The walls of a larger grid could not be told apart. */
const MOST_CELLS = 250_000;

function traceGrid(context: Context, maze: Maze, { pointOf }: PictureFit): void {
  for (let cell = 0; cell < maze.cellCount; cell++) {
    const { x, y } = maze.pointOf(cell);
    SQUARE_STEPS.forEach(([across, down], side) => {
      if (maze.fill[cell] !== OPEN || !maze.hasWall(cell, side)) return;
      const [from, to] = [-0.5, 0.5].map((along) =>
        pointOf(x + across / 2 + along * down, y + down / 2 + along * across),
      );
      context.moveTo(from.x, from.y);
      context.lineTo(to.x, to.y);
    });
  }
}

/** Without a grid, the cells are the picture's pixels. */
function traceSolids(context: Context, { width, height, fill }: Maze, step: number): void {
  for (let y = 0; y < height; y += step) {
    const row = fill.subarray(y * width, (y + 1) * width);
    for (let from = row.indexOf(BLOCK), to = from; from >= 0; from = row.indexOf(BLOCK, to)) {
      for (to = from; row[to] === BLOCK; ) to++;
      context.rect(from, y, to - from, step);
    }
  }
}

/** What was read from a picture of some size, to lay over it: the walls, and the route between the ends. */
export function overlayOf(maze: Maze, fit: PictureFit, { width, height }: Size): ImageBitmap | undefined {
  const scale = LONGEST_SIDE / Math.max(width, height);
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const context = canvas.getContext('2d');
  if (!context) return undefined;
  context.scale(scale, scale);
  Object.assign(context, { fillStyle: TINT, strokeStyle: TINT, lineWidth: fit.passage / 2, lineCap: 'square' });
  if (!fit.gridded) {
    traceSolids(context, maze, Math.ceil(1 / scale));
    context.fill();
  } else if (maze.cellCount <= MOST_CELLS) {
    traceGrid(context, maze, fit);
    context.stroke();
  }
  drawRoute(context, fit, pixelsOf(maze, fit, fit.way ?? solve(maze)?.cells ?? []));
  return canvas.transferToImageBitmap();
}
