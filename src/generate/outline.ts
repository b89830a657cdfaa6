import { lastDirection } from '../grid/directions.ts';
import { OPEN, type Opening } from '../maze/maze.ts';
import type { Board } from './board.ts';

/** The ground cells on a maze's outline, in arrays because a long thin maze has millions. */
export interface Outline {
  readonly cells: number[];
  /** For each cell of the ground storey, the set of its sides that lead outside. */
  readonly outer: Uint8Array;
  /** For each cell on the outline, one of those sides. */
  readonly sides: Uint8Array;
}

/** The holes of a mask are not outside. */
export function outlineOf({ grid, fill }: Board): Outline {
  const touching = new Uint8Array(grid.cellsPerStorey);
  grid.lattice.fillTouching(touching);
  const cells: number[] = [];
  const sides = new Uint8Array(grid.cellsPerStorey);
  const outer = new Uint8Array(grid.cellsPerStorey);
  const outside: number[] = [];
  const reach = (cell: number, through: number) => {
    if (outer[cell] === 0) {
      sides[cell] = lastDirection(through);
      (fill[cell] === OPEN ? cells : outside).push(cell);
    }
    outer[cell] |= through;
  };
  for (let cell = 0; cell < grid.cellsPerStorey; cell++) {
    const bare = ~touching[cell] & ((1 << grid.sideCount(cell)) - 1);
    if (bare !== 0 && !grid.isCrossing(cell)) reach(cell, bare);
  }
  for (let cell = outside.pop(); cell !== undefined; cell = outside.pop()) {
    for (let side = 0; side < grid.sideCount(cell); side++) {
      if (touching[cell] & (1 << side)) reach(grid.step(cell, side), 1 << grid.back(cell, side));
    }
  }
  return { cells, outer, sides };
}

/** Places for an entrance and for an exit that face each other across a maze. The outermost come first. */
export type FacingOpenings = readonly [Opening[], Opening[]];

/** A maze this much longer than it is wide, or a masked one, is crossed only along its length. */
const LONG = 1.8;
/** A side of a masked maze is this share of its depth, which for a name is within the first or last letter. */
const MASKED_SIDE = 0.15;
/** The cells along a straight side lie within this distance of its outermost. */
const STAGGER = 0.9;

/** The ways across a maze: from north to south, from west to east, or both with the longer first. */
export function facingOpeningsOf(board: Board): FacingOpenings[] {
  const { grid } = board;
  const { cells, outer } = outlineOf(board);
  const axes = (['y', 'x'] as const).map((axis) => {
    const places = Float64Array.from(cells, (cell) => grid.centre(cell)[axis]);
    const [least, most] = [places.reduce((a, b) => Math.min(a, b)), places.reduce((a, b) => Math.max(a, b))];
    return { axis, places, least, most, span: most - least + 1 };
  });
  const [long, short] = axes.toSorted((a, b) => b.span - a.span);
  const masked = board.fill.some((filled) => filled !== OPEN);
  const depth = Math.max(STAGGER, masked ? MASKED_SIDE * short.span : 0);
  return (masked || long.span > LONG * short.span ? [long] : [long, short]).map(({ axis, places, least, most }) => {
    const facing = (edge: number, toward: number) => {
      const found: (Opening & { rank: number })[] = [];
      cells.forEach((cell, i) => {
        if (Math.abs(places[i] - edge) > depth) return;
        const corners = grid.corners(cell);
        const reaches = corners.map((corner, side) =>
          outer[cell] & (1 << side)
            ? toward * (corner[axis] + corners[(side + 1) % corners.length][axis] - 2 * places[i])
            : -9,
        );
        const best = Math.max(...reaches);
        found.push({ cell, side: reaches.indexOf(best), rank: best > 0.1 ? Math.abs(places[i] - edge) : Infinity });
      });
      const outward = found.filter(({ rank }) => rank < Infinity);
      return outward.length > 0 ? outward.sort((a, b) => a.rank - b.rank) : found;
    };
    return [facing(least, -1), facing(most, 1)];
  });
}
