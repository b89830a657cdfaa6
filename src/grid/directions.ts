/**
 * A direction is a number from 0 to 7, and a set of directions is a byte with those bits.
 * Directions 0 to 5 are a cell's sides, clockwise as drawn; the last two lead to other storeys.
 */
export const DIRECTIONS = 8;
export const UP = 6;
export const DOWN = 7;

/** The sides of a square cell. */
export const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;

/** How many directions each set holds. */
export const SET_SIZE = new Uint8Array(256);
/** `NTH_DIRECTION[set * 8 + n]` is the set's nth direction. */
export const NTH_DIRECTION = new Uint8Array(256 * DIRECTIONS);

for (let set = 0; set < 256; set++) {
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    if (set & (1 << direction)) NTH_DIRECTION[set * DIRECTIONS + SET_SIZE[set]++] = direction;
  }
}

/** The highest direction of a set. Finding it takes two instructions fewer than finding the lowest. */
export function lastDirection(set: number): number {
  return 31 - Math.clz32(set);
}

/** The lowest direction of a set. Loop over a set with `for (let rest = set; rest; rest &= rest - 1)`. */
export function firstDirection(set: number): number {
  return lastDirection(set & -set);
}
