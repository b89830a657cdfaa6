import { mazeOf } from '../../maze/dungeon.ts';
import { Links } from '../../maze/links.ts';
import type { Maze } from '../../maze/maze.ts';
import { OPEN } from '../../maze/maze.ts';
import type { Random } from '../../random/random.ts';
import { costsFrom } from '../../solve/cheapest.ts';
import type { Edge } from '../level/level.ts';
import { edgeOf } from '../level/places.ts';

/**
 * Finds thin walls among the cells nearest the start, each with a way round of more than `wayRound` steps even when
 * those before it are gone.
 */
export function findShortcuts(
  maze: Maze,
  count: number,
  wayRound: number,
  cells: number,
  random: Random,
  suits = (_cell: number) => true,
): Edge[] {
  const shortcuts: Edge[] = [];
  if (count === 0) return shortcuts;
  const { grid, fill, goals } = maze;
  const links = new Links(maze);
  for (const cell of random.shuffle([...costsFrom(maze, [maze.start], { maxCells: cells }).keys()])) {
    const side = random.below(grid.sideCount(cell));
    const next = grid.neighbor(cell, side);
    if (fill[next] !== OPEN || goals.includes(cell) || goals.includes(next)) continue;
    if (!suits(cell) || !suits(next)) continue;
    if (costsFrom(links, [cell], { limit: wayRound, until: [next] }).has(next)) continue;
    links.add(cell, side);
    if (shortcuts.push(edgeOf(grid, cell, side)) === count) break;
  }
  return shortcuts;
}

/** A maze with a link through each of some walls. */
export function withLinks(maze: Maze, edges: readonly Edge[]): Maze {
  if (edges.length === 0) return maze;
  const links = new Links(maze);
  for (const { cell, side } of edges) links.add(cell, side);
  return mazeOf({ ...maze, linkBits: links.linkBits });
}
