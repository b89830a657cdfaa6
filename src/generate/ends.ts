import { type MazeParts, OPEN, type Opening } from '../maze/maze.ts';
import type { Board } from './board.ts';

export type Ends = Pick<MazeParts, 'start' | 'goals' | 'openings'>;

/** The ends of a maze that is entered by one opening and left by another. */
export function endsAt(entrance: Opening, exit: Opening): Ends {
  return { start: entrance.cell, goals: [exit.cell], openings: [entrance, exit] };
}

/**
 * The opening of a storey's first cell (`toward` −1) or last cell (1), as near to north or south as it can be.
 * No cell of the maze comes before the first or after the last, so a side that leads that way leads outside.
 */
function openingOf({ grid }: Board, cell: number, toward: number, taken = -1): Opening {
  const corners = grid.corners(cell);
  let best = -1;
  let bestReach = -Infinity;
  for (let side = 0; side < corners.length; side++) {
    const next = grid.neighbor(cell, side);
    const reach = toward * (corners[side].y + corners[(side + 1) % corners.length].y);
    const outside = next < 0 || (next - cell) * toward > 0;
    if (outside && side !== taken && reach > bestReach) {
      best = side;
      bestReach = reach;
    }
  }
  return { cell, side: best };
}

/** From the first cell to the last, or in a round maze from the rim to the centre. */
export function defaultEnds(board: Board): Ends {
  const { grid, fill } = board;
  const first = fill.indexOf(OPEN);
  const last = fill.lastIndexOf(OPEN, grid.cellCount - grid.bridges.length - 1);
  if (grid.lattice.centred) {
    const climb = grid.cellCount - grid.cellsPerStorey;
    return { start: last - climb, goals: [first + climb], openings: [{ cell: last - climb, side: 0 }] };
  }
  const entrance = openingOf(board, first, -1);
  return endsAt(entrance, openingOf(board, last, 1, first === last ? entrance.side : -1));
}
