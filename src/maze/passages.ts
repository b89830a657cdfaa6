import { EAST, NORTH, SOUTH, WEST } from '../grid/directions.ts';
import { CORRIDOR, FLOOR, type Passage, type Room, type Square } from './layers.ts';

/** Marks a square that is to get a passage number. It is more than any number, and engines still hold it as an integer. */
export const UNNUMBERED = 0x3fffffff;

/** The squares of a level, as passages and exits are worked out from them. */
export interface Squares {
  readonly width: number;
  readonly tileCodes: Uint8Array;
  readonly linkBits: Uint8Array;
  readonly caveNumbers?: Uint32Array;
}

/** The doors and corridors in a room's rectangle that lead onto its floor, in reading order. */
export function exitsOf(
  { width, tileCodes, caveNumbers }: Squares,
  room: Omit<Room, 'dark' | 'exits'>,
  index: number,
): Square[] {
  const { x, y, w, h, kind } = room;
  const exits: Square[] = [];
  if (kind !== 'normal' && kind !== 'cave') return exits;
  const isFloor = (column: number, row: number) =>
    column > x &&
    column < x + w - 1 &&
    row > y &&
    row < y + h - 1 &&
    tileCodes[row * width + column] === FLOOR &&
    (kind === 'normal' || caveNumbers?.[row * width + column] === index + 1);
  for (let row = y; row < y + h; row++) {
    const stride = kind === 'cave' || row === y || row === y + h - 1 ? 1 : Math.max(1, w - 1);
    for (let column = x; column < x + w; column += stride) {
      if (tileCodes[row * width + column] < CORRIDOR) continue;
      if (
        isFloor(column - 1, row) ||
        isFloor(column + 1, row) ||
        isFloor(column, row - 1) ||
        isFloor(column, row + 1)
      ) {
        exits.push([column, row]);
      }
    }
  }
  return exits;
}

/** Passage numbers in which every corridor and door is `UNNUMBERED`. */
export function unnumberedPassages(tileCodes: Uint8Array): Uint32Array {
  const numbers = new Uint32Array(tileCodes.length);
  const tiles = new DataView(tileCodes.buffer, tileCodes.byteOffset);
  for (let first = 0; first < numbers.length; first += 4) {
    // Adding 1 to a code from `CORRIDOR` up sets its third bit. Passing over four other tiles at once gains a tenth of a level.
    if (first + 4 <= numbers.length && ((tiles.getInt32(first, true) + 0x01010101) & 0x04040404) === 0) continue;
    for (let cell = first; cell < first + 4; cell++) if (tileCodes[cell] >= CORRIDOR) numbers[cell] = UNNUMBERED;
  }
  return numbers;
}

/**
 * Gives a number to each connected network of `UNNUMBERED` squares that holds one of the `firsts`, and lists its
 * exits. The order is depth first, as in Rogue.
 */
export function numberPassages(squares: Squares, numbers: Uint32Array, firsts: readonly number[]): Passage[] {
  const { width, tileCodes, linkBits } = squares;
  const passages: Passage[] = [];
  const stack: number[] = [];
  /** Stacks a neighbour that is to be numbered. True when it is a room's floor. */
  const look = (cell: number, side: number, next: number) => {
    if (!(linkBits[cell] & (1 << side))) return false;
    if (numbers[next] === UNNUMBERED) stack.push(next);
    return tileCodes[next] === FLOOR;
  };
  for (const first of firsts) {
    if (numbers[first] !== UNNUMBERED) continue;
    const number = passages.length + 1;
    const exits: Square[] = [];
    for (let cell: number | undefined = first; cell !== undefined; cell = stack.pop()) {
      if (numbers[cell] !== UNNUMBERED) continue;
      numbers[cell] = number;
      const west = look(cell, WEST, cell - 1);
      const east = look(cell, EAST, cell + 1);
      const north = look(cell, NORTH, cell - width);
      const south = look(cell, SOUTH, cell + width);
      if (west || east || north || south) exits.push([cell % width, (cell / width) | 0]);
    }
    passages.push({ number, exits });
  }
  return passages;
}

/** The cells of the rooms' exits, room by room. */
export function exitCells(width: number, rooms: readonly Room[]): number[] {
  const cells: number[] = [];
  for (const { exits } of rooms) for (const exit of exits) cells.push(exit[1] * width + exit[0]);
  return cells;
}
