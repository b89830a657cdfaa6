import { DOWN, UP } from '../../grid/directions.ts';
import type { Grid } from '../../grid/grid.ts';
import type { Point } from '../../grid/lattice.ts';
import { ABSENT, type Maze, type Opening } from '../../maze/maze.ts';
import type { Pen } from '../../space/outline.ts';
import { lockColour } from './colours.ts';
import { batches, type Figure } from './figure.ts';
import { ICONS, iconFigures } from './icons.ts';
import type { Look } from './look.ts';
import { beyond } from './openings.ts';
import { MARGIN } from './page-layout.ts';
import { tracePath } from './pens.ts';

// Each mark has its own shape, so that they are told apart without colour.

type Strokes = readonly (readonly number[])[];

const DOT: Strokes = [[-0.005, 0, 0.005, 0]];
const CROSS: Strokes = [
  [-0.19, -0.19, 0.19, 0.19],
  [0.19, -0.19, -0.19, 0.19],
];
const CLIMB: Strokes = [[0, -0.3, 0.15, -0.12, -0.15, -0.12, 0, -0.3]];
const DESCEND: Strokes = [[0, 0.3, 0.15, 0.12, -0.15, 0.12, 0, 0.3]];
const KEY: Strokes = [
  [-0.08, 0, -0.22, -0.16, -0.36, 0, -0.22, 0.16, -0.08, 0, 0.36, 0, 0.36, 0.18],
  [0.16, 0, 0.16, 0.14],
];
const ARROW: Strokes = [
  [-0.35, 0, 0.35, 0],
  [0.08, -0.25, 0.35, 0, 0.08, 0.25],
];
const STAR: Strokes = [
  Array.from({ length: 22 }, (_, i) => {
    const angle = ((i >> 1) * Math.PI) / 5;
    return (i & 2 ? 0.11 : 0.27) * (i & 1 ? -Math.cos(angle) : Math.sin(angle));
  }),
];
/** The gap between an opening and what is drawn outside it. */
const GAP = 0.2;

/** Draws strokes about a point, turned and scaled so that their unit along x is the vector `along`. */
function stamp(pen: Pen, strokes: Strokes, at: Point, along: Point = { x: 1, y: 0 }): void {
  for (const stroke of strokes) {
    for (let i = 0; i < stroke.length; i += 2) {
      const x = at.x + stroke[i] * along.x - stroke[i + 1] * along.y;
      const y = at.y + stroke[i] * along.y + stroke[i + 1] * along.x;
      if (i === 0) pen.moveTo(x, y);
      else pen.lineTo(x, y);
    }
  }
}

/** The width of an arrow or icon outside an opening. It grows with the maze, so that it is as easy to find on any page. */
function outsideSize({ extent }: Grid, { ends }: Pick<Look, 'ends'>): number {
  const side = Math.sqrt(extent.x * extent.y);
  if (ICONS[ends]) return Math.max(1.6, side / 9);
  return ends === 'arrows' ? Math.max(0.9, side / 24) : 0.9;
}

/** The room that a look's marks need round each storey, in halves of a cell. */
export function marginFor(grid: Grid, look: Pick<Look, 'ends'>): number {
  return Math.max(MARGIN, Math.ceil(2 * (outsideSize(grid, look) + 3 * GAP)) / 2);
}

/** Whether something of a size fits outside an opening. At the edge of a mask, another part of the maze may be there. */
function hasRoom(maze: Maze, opening: Opening, size: number): boolean {
  return [0.3, 0.65, 1].every((out) =>
    [-0.35, 0, 0.35].every((right) => {
      const { x, y } = beyond(maze, opening, GAP + out * size, right * size);
      return (maze.fill[maze.grid.locate(x, y)] ?? ABSENT) === ABSENT;
    }),
  );
}

function* endFigures(maze: Maze, storey: number, look: Look): Generator<Figure> {
  const { grid, start } = maze;
  const { colours, ends } = look;
  const largest = outsideSize(grid, look);
  const [starts, goals] = [[start], maze.goals].map((cells) => cells.filter((cell) => grid.storeyOf(cell) === storey));
  const both = new Set([...starts, ...goals]);
  const gaps = maze.openings.flatMap((opening) => {
    const sizes = both.has(opening.cell) ? [1, 0.7, 0.5].map((share) => Math.max(0.9, share * largest)) : [];
    const size = sizes.find((each) => hasRoom(maze, opening, each));
    return size ? [{ ...opening, size }] : [];
  });
  const gapOf = (cell: number) => gaps.find((opening) => opening.cell === cell);
  const within = (cell: number) => (grid.lattice.centred && cell % grid.cellsPerStorey === 0 ? 2.2 : 1);
  const icons = ICONS[ends];
  if (icons) {
    for (const [i, cells] of [starts, goals].entries()) {
      for (const cell of cells) {
        const gap = gapOf(cell);
        const at = gap ? beyond(maze, gap, GAP + gap.size / 2) : grid.centre(cell);
        yield* iconFigures(i ? 'goal' : 'start', icons[i], at, gap?.size ?? 0.9 * within(cell), look);
      }
    }
    return;
  }
  const stamped = (strokes: Strokes, cells: number[], grow?: (cell: number) => number) => (pen: Pen) => {
    for (const cell of cells) stamp(pen, strokes, grid.centre(cell), { x: grow?.(cell) ?? 1, y: 0 });
  };
  if (ends === 'dots') {
    yield { name: 'start', colour: colours.start, lineWidth: 0.5, trace: stamped(DOT, starts) };
    const rings = goals.map((cell) => grid.centre(cell)).map(({ x, y }) => `O ${x.toFixed(4)} ${y.toFixed(4)} 0.19`);
    yield { name: 'goal', colour: colours.goal, lineWidth: 0.13, trace: (pen) => tracePath(pen, rings.join(' ')) };
    return;
  }
  // An arrow points in at the start's first opening, and out at the rest.
  const arrows = (pen: Pen) => {
    for (const gap of gaps) {
      const { size } = gap;
      const [at, further] = [0, (gap === gapOf(start) ? -size : size) / 0.9].map((out) =>
        beyond(maze, gap, GAP + size / 2 + out),
      );
      stamp(pen, ARROW, at, { x: further.x - at.x, y: further.y - at.y });
    }
  };
  if (ends === 'marks') {
    yield { name: 'arrow', colour: colours.arrow, lineWidth: 0.11, trace: arrows };
    yield { name: 'start', colour: colours.start, lineWidth: 0.56, trace: stamped(DOT, starts) };
    yield { name: 'goal', colour: colours.goal, lineWidth: 0.19, trace: stamped(CROSS, goals) };
    return;
  }
  const [inStarts, inGoals] = [starts, goals].map((cells) => cells.filter((cell) => !gapOf(cell)));
  yield {
    name: 'arrow',
    colour: colours.wall,
    lineWidth: 0.13 * Math.min(largest, ...gaps.map(({ size }) => size)),
    trace: arrows,
  };
  yield { name: 'start', colour: colours.wall, lineWidth: 0.5, trace: stamped(DOT, inStarts) };
  yield {
    name: 'goal',
    colour: colours.wall,
    smooth: true,
    trace: stamped(STAR, inGoals, (cell) => 1.3 * within(cell)),
  };
}

/** The ladders, keys and ends among some cells of one storey. */
export function* markFigures(maze: Maze, storey: number, cells: Int32Array, look: Look): Generator<Figure> {
  const { grid } = maze;
  for (const part of maze.storeys > 1 ? batches(cells) : []) {
    const trace = (pen: Pen) => {
      for (const cell of part) {
        if (maze.hasLink(cell, UP)) stamp(pen, CLIMB, grid.centre(cell));
        if (maze.hasLink(cell, DOWN)) stamp(pen, DESCEND, grid.centre(cell));
      }
    };
    yield { name: 'ladder', colour: look.colours.ladder, lineWidth: 0.15, trace };
  }
  for (const [index, { key }] of maze.locks.entries()) {
    const colour = look.blackAndWhite ? look.colours.wall : lockColour(index);
    yield { name: 'key', colour, lineWidth: 0.14, trace: (pen) => stamp(pen, KEY, grid.centre(key)) };
  }
  if (look.ends !== 'none') yield* endFigures(maze, storey, look);
}
