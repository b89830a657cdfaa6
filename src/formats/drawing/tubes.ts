import type { Point } from '../../grid/lattice.ts';
import { type Maze, OPEN } from '../../maze/maze.ts';
import { batches, type Figure } from './figure.ts';
import type { Look } from './look.ts';
import { beyond } from './openings.ts';
import type { CurvePen } from './pens.ts';
import { chainsOf, stepsThrough, traceSteps } from './way.ts';

// A tube is its middle line stroked twice: widely in ink, and then narrowly in the colour of the paper.

/** From the middle of a tube to its outer edge. */
export const TUBE_RADIUS = 0.39;
/** Bends in tubes and routes are rounded from the middle of one side of a square to the middle of the next. */
export const BEND = 0.5;
/** The least room inside a tube, however wide its lines. */
const LEAST_BORE = 0.36;
const SHADOW = 0.13;

function traceMiddles(maze: Maze, pen: CurvePen, cells: Int32Array, rounding: number): void {
  // Opening i is a node of its own, numbered −1 − i, so that the bend into it is rounded like any other.
  const exits = Map.groupBy(maze.openings.keys(), (i) => maze.openings[i].cell);
  const linksOf = (node: number) =>
    node < 0 ? [maze.openings[~node].cell] : maze.links(node).concat(exits.get(node)?.map((i) => ~i) ?? []);
  const open = cells.filter((cell) => maze.fill[cell] === OPEN);
  const onStorey = (node: number) => {
    const storey = maze.grid.storeyOf(node);
    return linksOf(node).filter((next) => node < 0 || next < 0 || maze.grid.storeyOf(next) === storey);
  };
  const outside = (node: number) => (node < 0 ? [beyond(maze, maze.openings[~node], 0.05)] : []);
  for (const chain of chainsOf(open, maze.storeys > 1 ? onStorey : linksOf)) {
    const inside = chain.filter((node) => node >= 0);
    const steps = [...outside(chain[0]), ...stepsThrough(maze.grid, inside), ...outside(chain[chain.length - 1])];
    traceSteps(pen, steps, rounding);
  }
}

function tracePolygon(pen: CurvePen, corners: readonly Point[]): void {
  for (const [i, { x, y }] of corners.entries()) pen[i === 0 ? 'moveTo' : 'lineTo'](x, y);
  pen.closePath();
}

/** Each bridge is drawn again over its crossing, with a shadow on the tube that goes beneath. */
function* bridges(maze: Maze, cells: Int32Array, { colours, round }: Look, lineWidth: number): Generator<Figure> {
  const { grid } = maze;
  const decks = cells.filter((cell) => grid.isCrossing(cell) && !grid.isBeneath(cell));
  const bore = TUBE_RADIUS - lineWidth;
  const each = (draw: (pen: CurvePen, at: (along: number, across: number) => Point) => void) => (pen: CurvePen) => {
    for (const cell of decks) {
      const { x, y } = grid.centre(cell);
      const northSouth = grid.neighbor(cell, 0) >= 0;
      draw(pen, (along, across) => (northSouth ? { x: x + across, y: y + along } : { x: x + along, y: y + across }));
    }
  };
  const box = (along: number, across: number) =>
    each((pen, at) =>
      tracePolygon(pen, [at(-along, -across), at(along, -across), at(along, across), at(-along, across)]),
    );
  yield { name: 'shadows', colour: colours.shadow, smooth: true, trace: box(bore, TUBE_RADIUS + SHADOW) };
  yield { name: 'bridges', colour: colours.paper, smooth: true, trace: box(0.45, bore + lineWidth / 2) };
  const rails = each((pen, at) => {
    for (const side of [-1, 1])
      traceSteps(
        pen,
        [-0.45, 0.45].map((along) => at(along, side * (bore + lineWidth / 2))),
        0,
      );
  });
  yield { name: 'walls', colour: colours.wall, lineWidth, sharp: !round, trace: rails };
}

/** The passages through some cells of one storey, as tubes. */
export function* tubeFigures(maze: Maze, storey: number, cells: Int32Array, look: Look): Generator<Figure> {
  const { colours, round } = look;
  const lineWidth = Math.min(look.lineWidth, TUBE_RADIUS - LEAST_BORE / 2);
  const sharp = maze.shape === 'square' && !round;
  const parts = batches(cells);
  for (const [name, colour, radius] of [
    ['walls', colours.wall, TUBE_RADIUS],
    ['passages', colours.paper, TUBE_RADIUS - lineWidth],
  ] as const) {
    for (const [i, part] of parts.entries()) {
      const trace = (pen: CurvePen) => traceMiddles(maze, pen, part, round ? BEND : 0);
      yield { name, colour, lineWidth: 2 * radius, sharp, pathKey: `tubes ${storey} ${i}`, trace };
    }
  }
  const trace = (pen: CurvePen) => {
    for (const opening of maze.openings.filter(({ cell }) => maze.grid.storeyOf(cell) === storey)) {
      const reach = TUBE_RADIUS + 0.06;
      const corner = (i: number) => beyond(maze, opening, i < 2 ? 0.05 : 0.05 + reach, i % 3 ? reach : -reach);
      tracePolygon(pen, [0, 1, 2, 3].map(corner));
    }
  };
  yield { name: 'openings', colour: colours.paper, smooth: true, trace };
  if (maze.bridges.length > 0) for (const part of parts) yield* bridges(maze, part, look, lineWidth);
}
