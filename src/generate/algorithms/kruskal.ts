import { DIRECTIONS, firstDirection } from '../../grid/directions.ts';
import { Random } from '../../random/random.ts';
import { DisjointSets } from '../../solve/disjoint-sets.ts';
import type { Board } from '../board.ts';

const ROUNDS = 256;

/** Deals each inner wall, as `cell * 8 + direction`, to a random round. */
function deal({ grid, touching }: Board, random: Random, give: (wall: number, round: number) => void): void {
  for (let cell = 0; cell < grid.cellCount; cell++) {
    for (let rest = touching[cell]; rest; rest &= rest - 1) {
      const direction = firstDirection(rest);
      if (grid.step(cell, direction) > cell) give(cell * DIRECTIONS + direction, random.bits() & (ROUNDS - 1));
    }
  }
}

/**
 * Takes the walls in random order, and opens each one that joins two separate pieces.
 *
 * The order is by random rounds, each of which sweeps memory once. A full shuffle would miss the cache at every wall.
 */
export function kruskal(board: Board): void {
  const nextOfRound = new Int32Array(ROUNDS + 1);
  deal(board, new Random(board.random.state()), (_, round) => nextOfRound[round + 1]++);
  for (let round = 0; round < ROUNDS; round++) nextOfRound[round + 1] += nextOfRound[round];
  const walls = new Int32Array(nextOfRound[ROUNDS]);
  deal(board, board.random, (wall, round) => {
    walls[nextOfRound[round]++] = wall;
  });

  const pieces = new DisjointSets(board.grid.cellCount);
  for (let i = 0; i < walls.length; i++) {
    const cell = walls[i] >> 3;
    const direction = walls[i] & 7;
    if (pieces.join(cell, board.grid.step(cell, direction))) board.carve(cell, direction);
  }
}
