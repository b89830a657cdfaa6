import { encode } from 'fast-png';
import { ABSENT, BLOCK, type Maze, OPEN } from '../../maze/maze.ts';
import { grouped } from '../../options/counts.ts';
import { CELL_LIMIT } from '../../options/limits.ts';
import { MazeError } from '../../options/maze-error.ts';
import { COLOURS, HEAT } from '../drawing/colours.ts';
import { figuresOf, heatTint, showsPaper, WALL_WIDTH } from '../drawing/figures.ts';
import { type PageLayout, pageLayoutOf } from '../drawing/page-layout.ts';
import { BEYOND_LATIN_1, spelledOut } from '../escapes.ts';
import { checkWriting, PNG_OPTIONS, type WithRoute } from '../options.ts';
import { type LayoutNote, NOTE_KEYWORD } from './layout-note.ts';
import { Raster } from './raster.ts';

const USUAL_SCALE = 24;
/** By default a large maze is drawn smaller, down to the least scale that shows it, to stay near this many pixels. */
const USUAL_PIXELS = 16_000_000;

function leastScale(maze: Maze, onGrid: boolean): number {
  if (maze.shape !== 'square' || maze.tileCodes) return 4;
  return maze.walls === 'block' ? 1 : onGrid ? 3 : 2;
}

function scaleFor(maze: Maze, layout: PageLayout, options: { scale?: number; margin?: number }): number {
  const least = leastScale(maze, options.margin !== undefined);
  const fitting = Math.floor(Math.sqrt(USUAL_PIXELS / (layout.width * layout.height)));
  const { scale = Math.max(least, Math.min(USUAL_SCALE, fitting)) } = options;
  if (scale >= least) return scale;
  throw new MazeError('too-small', `scale must be at least ${least} for this maze, not ${scale}`);
}

function checkPixels(pixels: number, scale: number): void {
  if (pixels <= CELL_LIMIT) return;
  throw new MazeError(
    'too-large',
    `scale ${scale} needs ${grouped(pixels)} pixels; the limit is ${grouped(CELL_LIMIT)}`,
  );
}

/** A thin wall's thickness. On a game's grid it is even, so that each cell holds half of it. */
function wallPixels(maze: Maze, scale: number, onGrid: boolean): number {
  const step = onGrid ? 2 : 1;
  return maze.walls === 'thin' ? step * Math.max(1, Math.round((WALL_WIDTH * scale) / step)) : 0;
}

/** JSON in ASCII, which a text chunk can hold. */
function noteText(note: LayoutNote): string {
  return JSON.stringify(note).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A picture of any maze. That of a square maze of one storey can be read back by `parse`. */
export function toPng(maze: Maze, options: WithRoute<typeof PNG_OPTIONS> = {}): Uint8Array {
  const route = checkWriting(maze, PNG_OPTIONS, options);
  const { margin: given } = options;
  const scale = scaleFor(maze, pageLayoutOf(maze.grid), options);
  const layout = pageLayoutOf(maze.grid, undefined, given === undefined ? undefined : given / scale);
  const wall = wallPixels(maze, scale, given !== undefined);
  // Whole pixels for walls and margins keep square mazes sharp. The addend undoes the rounding of `given / scale`.
  const corner = (at: number) => Math.floor(at * scale - wall / 2 + 1e-6);
  const margin = corner(layout.origins[0].x);
  const even = 2 * margin + wall - Math.round(2 * layout.origins[0].x * scale);
  const [width, height] = [layout.width, layout.height].map((size) => Math.round(size * scale) + even);
  checkPixels(width * height, scale);
  const raster = new Raster(width, height, [...Object.values(COLOURS), ...(options.heat ? HEAT : [])]);
  const overlays = { route, tint: options.heat ? heatTint(maze) : undefined, wallWidth: wall / scale || undefined };
  layout.origins.forEach(({ x, y }, storey) => {
    const origin = { x: corner(x) + wall / 2, y: corner(y) + wall / 2 };
    for (const figure of figuresOf(maze, storey, overlays)) raster.draw(figure, origin, scale);
  });

  const flat = maze.shape === 'square' && maze.storeys === 1 && maze.bridges.length === 0;
  const paper = maze.tileCodes ? BLOCK : showsPaper(maze) ? ABSENT : OPEN;
  const { start, goals, seed } = maze;
  const sizes = { pixels: [width, height], cells: [maze.width, maze.height], margin, scale, wall } as const;
  const text: Record<string, string> = {
    [NOTE_KEYWORD]: noteText({
      version: 1,
      flat,
      storeys: flat ? undefined : maze.storeys,
      woven: maze.bridges.length > 0 || undefined,
      ...sizes,
      paper,
      start,
      goals,
      seed,
    }),
  };
  if (options.title) text.Title = spelledOut(options.title, BEYOND_LATIN_1);
  return encode({ width, height, data: raster.pixels, channels: 1, depth: 8, palette: raster.palette, text });
}
