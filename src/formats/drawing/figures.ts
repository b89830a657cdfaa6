import { DOOR, ROCK, SECRET_DOOR } from '../../maze/layers.ts';
import { ABSENT, BLOCK, type Maze, OPEN } from '../../maze/maze.ts';
import { distances } from '../../solve/distances.ts';
import { traceArea } from '../../space/outline.ts';
import { traceGaps } from '../../space/tubes.ts';
import { HEAT, lockColour } from './colours.ts';
import { batches, type Figure } from './figure.ts';
import type { Look } from './look.ts';
import { markFigures } from './marks.ts';
import { traceRoute } from './route.ts';
import { tubeFigures } from './tubes.ts';
import { wallFigures } from './walls.ts';

/** How a maze is drawn, and what to show besides its walls. */
export interface Overlays {
  readonly look: Look;
  readonly route?: readonly number[];
  readonly routeWidth?: number;
  /** The colour of an open cell's floor, where it is to have one. */
  readonly tint?: (cell: number) => string | undefined;
}

const ROUTE_WIDTH = 0.26;
/** Without colour, only its weight tells a route from a wall. */
const BLACK_ROUTE_WIDTH = 0.36;

/** Tints cells by their distance from the start. */
export function heatTint(maze: Maze): (cell: number) => string | undefined {
  const steps = distances(maze);
  const furthest = steps.reduce((most, step) => Math.max(most, step), 0);
  return (cell) => (steps[cell] < 0 ? undefined : HEAT[Math.floor((steps[cell] * HEAT.length) / (furthest + 1))]);
}

/**
 * The colour that fills a cell, where one does. A dungeon's floors are tinted, since its rock is bare paper,
 * and so is the ground between tubes, to tell it from them. A mask stays untinted unless it is woven.
 */
export function floorColours(maze: Maze, { tint, look }: Overlays): (cell: number) => string | undefined {
  const { colours } = look;
  const tiles = maze.tileCodes;
  const grounded = look.tubes && (maze.bridges.length > 0 || !maze.fill.includes(ABSENT));
  const plain = tiles ? colours.floor : grounded ? colours.ground : undefined;
  const locks = look.blackAndWhite ? [] : maze.locks;
  const locked = new Map(locks.flatMap(({ doors }, index) => doors.map((cell) => [cell, lockColour(index)])));
  return (cell) => {
    if (maze.fill[cell] !== OPEN) return maze.fill[cell] === BLOCK && tiles?.[cell] !== ROCK ? colours.wall : undefined;
    if (tiles?.[cell] === SECRET_DOOR) return colours.secretDoor;
    if (tiles?.[cell] === DOOR) return locked.get(cell) ?? tint?.(cell) ?? colours.door;
    return tint?.(cell) ?? plain;
  };
}

function* areas(maze: Maze, cells: Int32Array, overlays: Overlays): Generator<Figure> {
  const colourOf = floorColours(maze, overlays);
  const byColour = new Map<string, number[]>();
  for (const cell of cells) {
    const colour = colourOf(cell);
    if (colour) (byColour.get(colour) ?? byColour.set(colour, []).get(colour))?.push(cell);
  }
  for (const [colour, area] of byColour) {
    const name = colour === overlays.look.colours.wall ? 'walls' : 'floor';
    yield { name, colour, trace: (pen) => traceArea(maze.grid, pen, area) };
  }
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
  const { look, route = [], routeWidth = look.blackAndWhite ? BLACK_ROUTE_WIDTH : ROUTE_WIDTH } = overlays;
  const parts = batches(cells);
  for (const part of parts) yield* areas(maze, part, overlays);
  if (look.tubes) yield* tubeFigures(maze, storey, cells, look);
  else if (maze.bridges.length > 0) {
    for (const part of parts)
      yield { name: 'gaps', colour: look.colours.gap, trace: (pen) => traceGaps(maze, pen, part) };
  }
  for (const part of batches(route, 1)) {
    const trace: Figure['trace'] = (pen) => traceRoute(maze, pen, part, storey, look);
    yield { name: 'solution', colour: look.colours.route, lineWidth: routeWidth, trace };
  }
  yield* markFigures(maze, storey, cells, look);
  if (!look.tubes && (maze.walls === 'thin' || maze.tileCodes)) yield* wallFigures(maze, storey, cells, look);
}
