import { EAST, NORTH, SOUTH } from '../grid/directions.ts';
import { type Bridge, bothEnds } from '../grid/woven.ts';
import { hasRoomForBridge, squaresAround, withBridges } from '../maze/bridges.ts';
import { Links } from '../maze/links.ts';
import type { Maze } from '../maze/maze.ts';
import { DisjointSets } from '../solve/disjoint-sets.ts';
import { Board } from './board.ts';

/** Chooses among the straight stretches of corridor, and joins the squares at the ends of each way over and under. */
function chooseBridges({ grid, linkBits, fill, random }: Board, share: number, joined: DisjointSets): Bridge[] {
  const straight: number[] = [];
  linkBits.forEach((links, cell) => {
    if (links === bothEnds(NORTH) || links === bothEnds(EAST)) straight.push(cell);
  });
  const chosen = new Uint8Array(grid.cellCount);
  const isBridge = (cell: number) => chosen[cell] === 1;
  const bridges: Bridge[] = [];
  for (const cell of random.shuffle(straight)) {
    if (!hasRoomForBridge(grid, fill, cell, isBridge)) continue;
    const [north, east, south, west] = squaresAround(grid.width, cell).map((next) => joined.find(next));
    // Bridges alone must make no loop, since none of their links can be taken out.
    if (north === south || east === west || (north === east && south === west) || (north === west && south === east))
      continue;
    chosen[cell] = 1;
    // A place that is passed over stays taken, so that the count of bridges is in step with the share.
    if (!random.chance(share)) continue;
    joined.join(north, south);
    joined.join(east, west);
    bridges.push({ cell, northSouth: random.chance(0.5) });
  }
  return bridges;
}

/**
 * Takes passages across the corridors of a perfect maze. Each makes a loop, so the old links are laid again in random
 * order, less any that would close one. The maze stays perfect, and keeps the look of its algorithm.
 */
export function weave(carved: Board, share: number): Board {
  const { random, log } = carved;
  const joined = new DisjointSets(carved.grid.cellCount);
  const woven = withBridges(carved, chooseBridges(carved, share, joined));
  const { grid, linkBits } = woven;
  const links: number[] = [];
  carved.linkBits.forEach((sides, cell) => {
    for (const side of [EAST, SOUTH]) {
      if (sides & (1 << side) && !grid.isCrossing(cell) && !grid.isCrossing(grid.step(cell, side)))
        links.push(4 * cell + side);
    }
  });
  for (const link of random.shuffle(links)) {
    const [cell, side] = [link >> 2, link & 3];
    const next = grid.step(cell, side);
    if (joined.join(cell, next)) continue;
    linkBits[cell] ^= 1 << side;
    linkBits[next] ^= 1 << grid.back(cell, side);
  }
  const board = new Board(grid, random, log);
  board.linkBits.set(linkBits);
  board.fill.set(woven.fill);
  board.openCount = carved.openCount + grid.bridges.length;
  for (let cell = 0; cell < carved.grid.cellCount; cell++) board.touching[cell] &= carved.touching[cell];
  return board;
}

/** The carves of a maze as it was before weaving, less those that are gone or are now crossings, and then the crossings. */
export function wovenCarves(maze: Maze, log: readonly number[]): number[] {
  const { grid } = maze;
  const carves: number[] = [];
  const unlisted = new Links(maze);
  for (const cell of grid.bridges.flatMap((bridge) => [bridge.cell, grid.otherLevel(bridge.cell)])) {
    for (const next of maze.links(cell)) carves.push(next, cell);
    unlisted.isolate(cell);
  }
  const kept: number[] = [];
  // Backwards, since `loops` may have carved again a link that weaving took out.
  for (let i = log.length - 2; i >= 0; i -= 2) {
    const [from, to] = [log[i], log[i + 1]];
    const side = grid.directionTo(from, to);
    if (side < 0 || !(unlisted.linkBits[from] & (1 << side))) continue;
    unlisted.linkBits[from] ^= 1 << side;
    unlisted.linkBits[to] ^= 1 << grid.back(from, side);
    kept.push(to, from);
  }
  return kept.reverse().concat(carves);
}
