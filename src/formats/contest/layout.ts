import type { Source } from '../source.ts';

// In both contest formats 0,0 is the bottom left cell, y counts up, and cells go column by column. Walls are bits in
// the order north, east, south, west, as our sides are.

/** A line of a `.num` file: `x y north east south west`, with 1 for a wall. */
export const NUM_LINE = /^[\s"]*(\d{1,4})[\s,;"]+(\d{1,4})((?:[\s,;"]+[01]){4})[\s,;"]*$/;
/** A smaller `.num` file could not be told from a table of blocks. */
export const LEAST_SIDE = 3;

export function isNum({ start }: Source): boolean {
  const lines = start
    .split(/[\r\n]+/)
    .filter((line) => line.trim())
    .slice(0, 40);
  const places = lines.flatMap((line) => NUM_LINE.exec(line)?.slice(1, 3).join() ?? []);
  return (
    places.length >= Math.max(LEAST_SIDE ** 2 - 1, lines.length - 5) &&
    new Set(places).size >= Math.max(6, places.length - 1)
  );
}

/** A `.maz` file is a square of bytes. Programs keep flags in their upper bits, so then the outer wall must show. */
export function isMaz({ bytes }: Source): boolean {
  const side = Math.sqrt(bytes.length);
  if (!Number.isInteger(side) || side < LEAST_SIDE) return false;
  if (bytes.every((byte) => byte < 16)) return true;
  const along = (first: number, step: number, bit: number) =>
    Array.from({ length: side }, (_, i) => bytes[first + i * step]).every((byte) => byte & bit);
  return (
    side >= 16 &&
    along(side - 1, side, 1) &&
    along(bytes.length - side, 1, 2) &&
    along(0, side, 4) &&
    along(0, 1, 8) &&
    bytes.some((byte) => byte < 9 || byte > 127)
  );
}

/** A contest runs from the bottom left cell to those at the centre. These are cells of ours, with row 0 at the top. */
export function contestEnds(width: number, height: number): { start: number; goals: number[] } {
  const middles = (size: number) => [...new Set([(size - 1) >> 1, size >> 1])];
  return {
    start: (height - 1) * width,
    goals: middles(height).flatMap((y) => middles(width).map((x) => y * width + x)),
  };
}
