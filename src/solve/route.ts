/** A shortest route. */
export interface Route {
  /** Every cell on the way, both ends included. */
  readonly cells: number[];
  /** The cost: 1 for a step and √2 for a diagonal. */
  readonly length: number;
}

/** A route with no diagonals. */
export function straightRoute(cells: number[]): Route {
  return { cells, length: cells.length - 1 };
}

/** The length comes from counts, so that every shortest route between two cells gives the very same number. */
export function diagonalRoute(cells: number[], diagonals: number): Route {
  return { cells, length: cells.length - 1 - diagonals + diagonals * Math.SQRT2 };
}

/** The cost of crossing so many columns and rows with nothing in the way. */
export function octile(columns: number, rows: number): number {
  const across = Math.abs(columns);
  const down = Math.abs(rows);
  return Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down);
}
