import { EAST, NORTH, SOUTH, WEST } from '../grid/directions.ts';
import { Grid } from '../grid/grid.ts';
import { ABSENT, OPEN } from '../maze/maze.ts';
import type { TilesLike } from '../options/declare.ts';
import { DisjointSets } from '../solve/disjoint-sets.ts';
import { kruskal } from './algorithms/kruskal.ts';
import { Board } from './board.ts';
import { type Ends, endsAt } from './ends.ts';
import { bridgePieces, sampleMask } from './mask.ts';

//    ↓                 The squares are grouped two by two into blocks. A line that goes round a tree of the shape's
//    ╷ ┌───────┐       blocks passes through all their squares. It is cut at the top: one end leads to the entrance,
//    │ └─────┐ │       and the other follows the shape's edge to the exit. The ground round the shape is made of
//    └─────┐ │ │       such lines too, cut into false paths, so that the shape has no texture of its own.
//    ┌─────┘ │ │
//    └───────┘ ↓

/** The ground round a shape that keeps its proportions, in squares. */
const MARGIN = 2;
/** The share of the ground's links that are cut, each of which leaves a dead end or a junction. */
const CUTS = 0.1;
const SIDES = [NORTH, EAST, SOUTH, WEST];

/**
 * The lines round a tree of the shape's blocks and round trees of the others. `inside` becomes the squares of those blocks:
 * every block that it touches, or when `rounded` those that it mostly covers, which keeps a drawing's notches.
 */
function linesRoundTrees({ grid, random }: Board, inside: Uint8Array, rounded = false): Board {
  const { width } = grid;
  const size = { ...grid, width: width >> 1, height: grid.height >> 1 };
  const blocks = new Board(new Grid(size), random, undefined);
  // Clockwise from the top left, so that square i is at the start of the block's side i.
  const squaresOf = (block: number) =>
    [0, 1, width + 1, width].map((at) => at + 2 * (Math.floor(block / size.width) * width + (block % size.width)));
  const counts = new Uint8Array(blocks.fill.length);
  inside.forEach((marked, cell) => {
    const [x, y] = [Math.min(size.width - 1, (cell % width) >> 1), Math.min(size.height - 1, (cell / width) >> 1)];
    counts[y * size.width + x] += marked;
  });
  const least = rounded && counts.some((count) => count > 2) ? 3 : 1;
  blocks.fill.set(counts.map((count) => (count >= least ? OPEN : ABSENT)));
  bridgePieces(blocks, true);
  const { fill, touching } = blocks;
  fill.forEach((filled, block) => {
    for (const side of SIDES) if (fill[blocks.grid.step(block, side)] !== filled) touching[block] &= ~(1 << side);
  });
  kruskal(blocks);

  const lines = new Board(grid, random, undefined);
  blocks.linkBits.forEach((links, block) => {
    const squares = squaresOf(block);
    for (const side of SIDES) {
      const [from, to, along] = [squares[side], squares[(side + 1) & 3], (side + 1) & 3];
      const beyond = [from, to].map((cell) => grid.neighbor(cell, side));
      // The last column or row of an odd size is in no block, so the line takes a detour through it.
      const spare =
        fill[block] === OPEN && blocks.grid.neighbor(block, side) < 0 && beyond.some((cell) => inside[cell]);
      if (spare || links & (1 << side)) for (const cell of [from, to]) lines.carve(cell, side);
      else lines.carve(from, along);
      if (spare) lines.carve(beyond[0], along);
      if (fill[block] === OPEN) for (const cell of spare ? [from, ...beyond] : [from]) inside[cell] = 2;
    }
  });
  inside.set(inside.map((mark) => mark >> 1));
  return lines;
}

/** Carves from a cell to the top (`side` north) or the bottom, with a jog in some rows, and gives the last cell. */
function leadOut(board: Board, onRoute: Uint8Array, from: number, side: number): number {
  let cell = from;
  const step = (direction: number) => {
    const next = board.grid.neighbor(cell, direction);
    if (next < 0 || onRoute[next]) return false;
    cell = board.carve(cell, direction);
    onRoute[cell] = 1;
    return true;
  };
  for (let rows = 0; step(side); rows++)
    if (rows > 0 && board.random.chance(0.6)) step(board.random.pick([EAST, WEST]));
  return cell;
}

/** Carves along the shape's edge to the lowest cell from which a way leads out, and gives that cell. */
function skirt(board: Board, inside: Uint8Array, onRoute: Uint8Array, from: number): number {
  const { grid } = board;
  const lowest = Math.floor(inside.lastIndexOf(1) / grid.width);
  const isBeside = (cell: number) =>
    SIDES.some((side) => {
      const next = grid.neighbor(cell, side);
      return next >= 0 && (inside[next] || inside[grid.neighbor(next, (side + 1) & 3)]);
    });
  const wayBack = new Map([[from, -1]]);
  let end = from;
  for (const [cell] of wayBack) {
    const row = Math.floor(cell / grid.width);
    const leadsOut = row > lowest || SIDES.some((side) => grid.neighbor(cell, side) < 0);
    if (leadsOut && (end === from || row > Math.floor(end / grid.width))) end = cell;
    for (const side of SIDES) {
      const next = grid.neighbor(cell, side);
      if (next >= 0 && !onRoute[next] && !wayBack.has(next) && isBeside(next)) wayBack.set(next, side ^ 2);
    }
  }
  for (let cell = end; cell !== from; cell = board.carve(cell, wayBack.get(cell) ?? 0)) onRoute[cell] = 1;
  return end;
}

/** A perfect maze whose solution passes through every cell of a shape. */
export function carvePicture(board: Board, picture: TilesLike): Ends {
  const { grid, random } = board;
  const inside = sampleMask(grid, picture, 'picture', MARGIN).map((filled) => +(filled === OPEN));
  const lines = linesRoundTrees(board, inside, picture.proportional);
  let corner = inside.indexOf(1);
  while (inside[corner + 2] && (corner % grid.width) + 3 < grid.width) corner += 2;
  const walls: number[] = [];
  for (let cell = 0; cell < grid.cellCount; cell++) {
    for (const side of [EAST, SOUTH]) if (grid.neighbor(cell, side) >= 0) walls.push(4 * cell + side);
  }
  const isLine = (wall: number) => lines.linkBits[wall >> 2] & (1 << (wall & 3));
  for (const wall of walls) {
    if (inside[wall >> 2] && isLine(wall) && wall !== 4 * corner + EAST) board.carve(wall >> 2, wall & 3);
  }
  const onRoute = inside.slice();
  const start = leadOut(board, onRoute, corner, NORTH);
  const turn = skirt(board, inside, onRoute, corner + 1);
  const goal = turn > inside.lastIndexOf(1) ? leadOut(board, onRoute, turn, SOUTH) : turn;

  // The route is one piece from the outset, so no later link can be a short cut.
  const pieces = new DisjointSets(grid.cellCount);
  for (let cell = 0; cell < grid.cellCount; cell++) if (onRoute[cell]) pieces.join(start, cell);
  random.shuffle(walls);
  const kept = walls.filter((wall) => isLine(wall) && !random.chance(CUTS));
  for (const wall of kept.concat(walls)) {
    if (pieces.join(wall >> 2, grid.step(wall >> 2, wall & 3))) board.carve(wall >> 2, wall & 3);
  }
  const side = [SOUTH, EAST, WEST, NORTH].find((each) => grid.neighbor(goal, each) < 0) ?? SOUTH;
  return endsAt({ cell: start, side: NORTH }, { cell: goal, side });
}
