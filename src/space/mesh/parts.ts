import type { Point } from '../../grid/lattice.ts';
import { CHUNK_SIZE, type Plot } from './chunks.ts';

// A chunk's triangles come in parts, so that a viewer can draw only those in sight. A set of parts is a bit mask.
// First are the sixteen patches of its inside, in rows of four.

const ACROSS = 4;
export const PATCHES = ACROSS * ACROSS;
/** What can be seen from the land outside, and the ground. */
export const OUTSIDE = 1 << PATCHES;
/** Every part. The last is the tops of the walls. */
export const WHOLE = (OUTSIDE << 2) - 1;

/** What is seen in a cell belongs to patches no farther than this from its centre. */
export const WALL_SPREAD = 1.5;

const indexOf = (offset: number) => Math.max(0, Math.min(ACROSS - 1, Math.floor((offset / CHUNK_SIZE) * ACROSS)));

/** The patch of a chunk that holds a place. */
export function patchAt(chunk: Plot, { x, y }: Point): number {
  return indexOf(y - chunk.y) * ACROSS + indexOf(x - chunk.x);
}

/** The set of a chunk's patches within `reach` of a place, along both axes. */
export function patchesAround(chunk: Plot, { x, y }: Point, reach: number): number {
  const inRow = (2 << indexOf(x + reach - chunk.x)) - (1 << indexOf(x - reach - chunk.x));
  let patches = 0;
  for (let row = indexOf(y - reach - chunk.y); row <= indexOf(y + reach - chunk.y); row++)
    patches |= inRow << (row * ACROSS);
  return patches;
}

/** The runs of a chunk's indices that draw a set of parts. */
export function runsOf(indices: Uint32Array, partEnds: readonly number[], parts: number): Uint32Array[] {
  return partEnds.flatMap((end, part) => (parts & (1 << part) ? [indices.subarray(partEnds[part - 1] ?? 0, end)] : []));
}
