import { ABSENT, BLOCK, type Maze, OPEN } from '../../maze/maze.ts';
import { grouped } from '../../options/counts.ts';
import { CELL_LIMIT } from '../../options/limits.ts';
import { MazeError } from '../../options/maze-error.ts';
import { COLOURS } from '../drawing/colours.ts';
import type { Overlays } from '../drawing/figures.ts';
import { checkLetters } from '../drawing/lettering.ts';
import type { Look } from '../drawing/look.ts';
import { marginFor } from '../drawing/marks.ts';
import { type PageLayout, pageLayoutOf } from '../drawing/page-layout.ts';
import { drawingsOf, type LoadTypefaces, mazeContents, overlaysOf, titleOver } from '../drawing/sheet.ts';
import { BEYOND_LATIN_1, spelledOut } from '../escapes.ts';
import { checkWriting, PNG_OPTIONS, type WithRoute } from '../options.ts';
import { encodePng } from './encode.ts';
import { type LayoutNote, NOTE_KEYWORD } from './layout-note.ts';
import { Raster } from './raster.ts';

const USUAL_SCALE = 24;
/** By default a large maze is drawn smaller, down to the least scale that shows it, to stay near this many pixels. */
const USUAL_PIXELS = 16_000_000;

function leastScale(maze: Maze, look: Look, onGrid: boolean): number {
  if (look.tubes || look.round) return 8;
  if (maze.shape !== 'square' || maze.tileCodes) return 4;
  return maze.walls === 'block' ? 1 : onGrid ? 3 : 2;
}

function scaleFor(maze: Maze, look: Look, layout: PageLayout, options: { scale?: number; margin?: number }): number {
  const least = leastScale(maze, look, options.margin !== undefined);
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
function wallPixels(maze: Maze, { lineWidth }: Look, scale: number, onGrid: boolean): number {
  const step = onGrid ? 2 : 1;
  return maze.walls === 'thin' ? step * Math.max(1, Math.round((lineWidth * scale) / step)) : 0;
}

/** JSON in ASCII, which a text chunk can hold. */
function noteText(note: LayoutNote): string {
  return JSON.stringify(note).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Where each stretch of masked cells starts and ends. They are bare paper, as open cells are. */
function maskedStretches({ fill }: Maze): number[] | undefined {
  if (!fill.includes(ABSENT)) return undefined;
  const edges: number[] = [];
  for (let cell = 0; cell <= fill.length; cell++) if (+(fill[cell] === ABSENT) !== edges.length % 2) edges.push(cell);
  return edges;
}

/** What in a picture would be taken for walls. */
function unreadableIn(maze: Maze, { look, route = [] }: Overlays): LayoutNote['unreadable'] {
  if (maze.bridges.length > 0) return 'bridges';
  if (look.tubes) return 'tubes';
  return look.blackAndWhite && route.length > 0 ? 'a black solution' : undefined;
}

/** The work of `toPng`. */
export function writePng(maze: Maze, options: WithRoute<typeof PNG_OPTIONS>, typefaces: LoadTypefaces): Uint8Array {
  const overlays = overlaysOf(maze, checkWriting(maze, PNG_OPTIONS, options), options);
  const { look } = overlays;
  const { margin: given } = options;
  const usual = marginFor(maze.grid, look);
  const scale = scaleFor(maze, look, pageLayoutOf(maze.grid, undefined, usual), options);
  const layout = pageLayoutOf(maze.grid, undefined, given === undefined ? usual : given / scale);
  const wall = wallPixels(maze, look, scale, given !== undefined);
  // Whole pixels for walls and margins keep square mazes sharp. The addend undoes the rounding of `given / scale`.
  const corner = (at: number) => Math.floor(at * scale - wall / 2 + 1e-6);
  const margin = corner(layout.origins[0].x);
  const even = 2 * margin + wall - Math.round(2 * layout.origins[0].x * scale);
  const [width, beneath] = [layout.width, layout.height].map((size) => Math.round(size * scale) + even);
  // A picture with no margin lines up with a game's grid, and has no room for words.
  const title = titleOver(width, given === 0 ? undefined : options.title, look.colours.wall, typefaces);
  for (const { line } of title.labels) checkLetters(line);
  const top = Math.ceil(title.height);
  checkPixels(width * (top + beneath), scale);

  const origins = layout.origins.map(({ x, y }) => ({
    x: (corner(x) + wall / 2) / scale,
    y: (corner(y) + wall / 2) / scale,
  }));
  const snapped = { ...overlays, look: { ...look, lineWidth: wall / scale || look.lineWidth } };
  const { drawings, labels } = mazeContents(maze, snapped, { ...layout, origins }, { x: 0, y: top, scale }, typefaces);
  const raster = new Raster(width, top + beneath, look.colours.paper, !look.blackAndWhite);
  for (const drawing of drawingsOf({ drawings, labels: given === 0 ? [] : [...title.labels, ...labels] })) {
    for (const figure of drawing.figures()) raster.draw(figure, drawing, drawing.scale);
  }

  const straight = maze.shape === 'square' && !look.round;
  const flat = straight && maze.storeys === 1 && look.colours === COLOURS && look.ends === 'marks';
  const note: LayoutNote = {
    version: 1,
    flat,
    storeys: flat ? undefined : maze.storeys,
    unreadable: unreadableIn(maze, overlays),
    pixels: [width, top + beneath],
    cells: [maze.width, maze.height],
    margin,
    top: top || undefined,
    scale,
    wall,
    paper: maze.tileCodes ? BLOCK : OPEN,
    masked: flat ? maskedStretches(maze) : undefined,
    start: maze.start,
    goals: maze.goals,
    seed: maze.seed,
  };
  const text: Record<string, string> = { [NOTE_KEYWORD]: noteText(note) };
  if (options.title) text.Title = spelledOut(options.title, BEYOND_LATIN_1);
  return encodePng(raster, text, straight);
}
