import { DOOR, ROCK, SECRET_DOOR } from '../../maze/layers.ts';
import { ABSENT, BLOCK, type Maze, OPEN } from '../../maze/maze.ts';
import { distances } from '../../solve/distances.ts';
import { type Pen, traceArea, traceWalls } from '../../space/outline.ts';
import { traceGaps } from '../../space/tubes.ts';
import { COLOURS, HEAT, lockColour } from './colours.ts';
import { traceArrows, traceGoals, traceKey, traceLadders, traceRoute, traceStart } from './marks.ts';

/** One filled or stroked path, in a storey's own coordinates. Strokes have round ends and joins. */
export interface Figure {
  readonly name: string;
  readonly colour: string;
  /** In world units. Without it the path is filled. */
  readonly lineWidth?: number;
  trace(pen: Pen): void;
}

/** What to show besides the walls. */
export interface Overlays {
  readonly route?: readonly number[];
  /** The colour of an open cell's floor, where it is to have one. */
  readonly tint?: (cell: number) => string | undefined;
  /** The thickness of a thin wall. */
  readonly wallWidth?: number;
}

export const WALL_WIDTH = 0.125;
/** Smoothed fills are outlined this thickly in their own colour, or a pale seam would show where two touch. */
export const SEAM = 0.03;
/** A path covers no more cells than this, since readers of SVG limit the size of one. */
const CELLS_A_PATH = 1 << 16;

/** Tints cells by their distance from the start. */
export function heatTint(maze: Maze): (cell: number) => string | undefined {
  const steps = distances(maze);
  const furthest = steps.reduce((most, step) => Math.max(most, step), 0);
  return (cell) => (steps[cell] < 0 ? undefined : HEAT[Math.floor((steps[cell] * HEAT.length) / (furthest + 1))]);
}

/** Whether paper shows among the cells, in which case floors are tinted to set them apart from it. */
export function showsPaper(maze: Maze): boolean {
  return maze.tileCodes !== undefined || maze.fill.includes(ABSENT);
}

/** The colour that fills a cell, where one does. */
export function floorColours(maze: Maze, { tint }: Overlays): (cell: number) => string | undefined {
  const plain = showsPaper(maze) ? COLOURS.floor : undefined;
  const tiles = maze.tileCodes;
  const locked = new Map(maze.locks.flatMap(({ doors }, index) => doors.map((cell) => [cell, lockColour(index)])));
  return (cell) => {
    if (maze.fill[cell] !== OPEN) return maze.fill[cell] === BLOCK && tiles?.[cell] !== ROCK ? COLOURS.wall : undefined;
    if (tiles?.[cell] === SECRET_DOOR) return COLOURS.secretDoor;
    if (tiles?.[cell] === DOOR) return locked.get(cell) ?? tint?.(cell) ?? COLOURS.door;
    return tint?.(cell) ?? plain;
  };
}

function* areas(maze: Maze, cells: Int32Array, colourOf: (cell: number) => string | undefined): Generator<Figure> {
  const byColour = new Map<string, number[]>();
  for (const cell of cells) {
    const colour = colourOf(cell);
    if (colour) (byColour.get(colour) ?? byColour.set(colour, []).get(colour))?.push(cell);
  }
  for (const [colour, area] of byColour) {
    yield {
      name: colour === COLOURS.wall ? 'walls' : 'floor',
      colour,
      trace: (pen) => traceArea(maze.grid, pen, area),
    };
  }
}

function* batches<T extends { length: number; slice(start: number, end: number): T }>(cells: T, overlap = 0) {
  for (let at = 0; at < cells.length; at += CELLS_A_PATH) yield cells.slice(at, at + CELLS_A_PATH + overlap);
}

function* marks(maze: Maze, storey: number, cells: Int32Array, route: readonly number[]): Generator<Figure> {
  const { grid } = maze;
  const here = (cell: number) => grid.storeyOf(cell) === storey;
  const figure = (name: keyof typeof COLOURS, lineWidth: number, trace: Figure['trace']) => ({
    name: name === 'route' ? 'solution' : name,
    colour: COLOURS[name],
    lineWidth,
    trace,
  });
  for (const part of batches(route, 1)) yield figure('route', 0.26, (pen) => traceRoute(maze, pen, part, here));
  if (maze.storeys > 1) {
    for (const part of batches(cells)) yield figure('ladder', 0.15, (pen) => traceLadders(maze, pen, part));
  }
  for (const [index, { key }] of maze.locks.entries()) {
    yield { name: 'key', colour: lockColour(index), lineWidth: 0.14, trace: (pen) => traceKey(maze, pen, key) };
  }
  const ends = new Set([maze.start, ...maze.goals]);
  // An arrow at the edge of a mask could lie over another part of the maze.
  const gaps = maze.openings.filter(({ cell, side }) => here(cell) && ends.has(cell) && grid.neighbor(cell, side) < 0);
  yield figure('arrow', 0.11, (pen) => traceArrows(maze, pen, gaps));
  if (here(maze.start)) yield figure('start', 0.56, (pen) => traceStart(maze, pen));
  yield figure('goal', 0.19, (pen) => traceGoals(maze, pen, maze.goals.filter(here)));
}

/** Every cell of a storey. */
function cellsOfStorey({ grid }: Maze, storey: number): Int32Array {
  return new Int32Array(grid.cellsPerStorey).map((_, i) => storey * grid.cellsPerStorey + i);
}

/** The picture of one storey, or of some of its cells, from back to front. SVG, PNG, PDF and the workshop all draw this. */
export function* figuresOf(
  maze: Maze,
  storey: number,
  overlays: Overlays,
  cells = cellsOfStorey(maze, storey),
): Generator<Figure> {
  const colourOf = floorColours(maze, overlays);
  for (const part of batches(cells)) yield* areas(maze, part, colourOf);
  for (const part of maze.bridges.length > 0 ? batches(cells) : []) {
    yield { name: 'gaps', colour: COLOURS.gap, trace: (pen) => traceGaps(maze, pen, part) };
  }
  yield* marks(maze, storey, cells, overlays.route ?? []);
  if (maze.walls === 'block' && !maze.tileCodes) return;
  const lineWidth = overlays.wallWidth ?? WALL_WIDTH;
  for (const part of batches(cells)) {
    yield { name: 'walls', colour: COLOURS.wall, lineWidth, trace: (pen) => traceWalls(maze, pen, part) };
  }
}
