import { Maze, OPEN } from '../../maze/maze.ts';
import type { Random } from '../../random/random.ts';
import type { Edge } from '../level.ts';
import { spread } from '../paths.ts';
import { edgeOf } from '../places.ts';

/** A low wall is worth hopping only if the way round it is longer than this. */
const LEAST_WAY_ROUND = 8;

/** Lowers walls among the cells nearest the start. In the maze that it returns, each is a link. */
export function cutLowWalls(
  bare: Maze,
  count: number,
  cells: number,
  random: Random,
): { maze: Maze; lowWalls: Edge[] } {
  const lowWalls: Edge[] = [];
  if (count === 0) return { maze: bare, lowWalls };
  const { grid, fill, goals } = bare;
  const linkBits = bare.linkBits.slice();
  for (const cell of random.shuffle([...spread(bare, bare.start, { cells }).keys()])) {
    const side = random.below(grid.sideCount(cell));
    const next = grid.neighbor(cell, side);
    if (fill[next] !== OPEN || goals.includes(cell) || goals.includes(next)) continue;
    if (spread({ grid, linkBits }, cell, { range: LEAST_WAY_ROUND }).has(next)) continue;
    linkBits[cell] |= 1 << side;
    linkBits[next] |= 1 << grid.back(cell, side);
    if (lowWalls.push(edgeOf(grid, cell, side)) === count) break;
  }
  return { maze: new Maze({ ...bare, linkBits }), lowWalls };
}
