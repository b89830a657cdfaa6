import { type MazeParts, OPEN, type Opening } from '../maze/maze.ts';
import { MazeError } from '../options/maze-error.ts';
import type { Board } from './board.ts';
import { facingOpeningsOf, outlineOf } from './outline.ts';
import type { Plan } from './plan.ts';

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

/** From one end of a shape to the other, so that the route through a name runs from its first letter to its last. */
export function endsAcross(board: Board): Ends {
  const { grid } = board;
  const [[[entrance], [{ cell, side }]]] = facingOpeningsOf(board);
  const exit = { cell: cell + grid.cellCount - grid.cellsPerStorey, side };
  return exit.cell === entrance.cell ? defaultEnds(board) : endsAt(entrance, exit);
}

/** Moves either end to a chosen place, with an opening where that is on the outline. */
export function placeEnds(board: Board, usual: Ends, plan: Pick<Plan, 'start' | 'goal'>): Ends {
  const { grid, fill } = board;
  const { outer, sides } = outlineOf(board);
  const [entrance, exit] = (['start', 'goal'] as const).map((name, i) => {
    const place = plan[name];
    if (!place) return { cell: i ? usual.goals[0] : usual.start, side: usual.openings[i]?.side ?? -1 };
    const cell = grid.cellAt(...place);
    if (fill[cell] !== OPEN) {
      const why = cell < 0 ? `this ${grid.width}x${grid.height} maze, which counts from 0` : 'the mask';
      throw new MazeError('bad-cell', `${name} ${place} is outside ${why}`);
    }
    return { cell: cell + i * (grid.cellCount - grid.cellsPerStorey), side: outer[cell] ? sides[cell] : -1 };
  });
  if (entrance.cell === exit.cell) {
    throw new MazeError('bad-cell', `${plan.goal ? 'goal' : 'start'} ${plan.goal ?? plan.start} is also the other end`);
  }
  return { ...endsAt(entrance, exit), openings: [entrance, exit].filter(({ side }) => side >= 0) };
}
