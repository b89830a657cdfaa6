import type { Point } from '../../grid/lattice.ts';
import { clamp } from '../../options/clamp.ts';
import { CHUNK_SIZE, type Plot } from './chunks.ts';

// A chunk's triangles come in parts, so that a viewer can draw only those in sight. A set of parts is a bit mask.
// First are the sixteen patches of its inside, in rows of four.

const ACROSS = 4;
export const PATCHES = ACROSS * ACROSS;
/** What can be seen from the land outside, and the ground. */
export const OUTSIDE = 1 << PATCHES;
/** With this in a set, its patches have the tops of their walls too. In a mesh those follow, patch by patch. */
export const TOPS = OUTSIDE << 1;

/** What is seen in a cell belongs to patches no farther than this from its centre. */
export const WALL_SPREAD = 1.5;

const indexOf = (offset: number) => clamp(Math.floor((offset / CHUNK_SIZE) * ACROSS), 0, ACROSS - 1);

/** For each patch of a chunk, the things whose places it holds. */
export function byPatch<Thing>(chunk: Plot, things: readonly Thing[], placeOf: (thing: Thing) => Point): Thing[][] {
  const patches = Array.from({ length: PATCHES }, (): Thing[] => []);
  for (const thing of things) {
    const { x, y } = placeOf(thing);
    patches[indexOf(y - chunk.y) * ACROSS + indexOf(x - chunk.x)].push(thing);
  }
  return patches;
}

/** The set of a chunk's patches within `reach` of a place, along both axes. */
export function patchesAround(chunk: Plot, { x, y }: Point, reach: number): number {
  const inRow = (2 << indexOf(x + reach - chunk.x)) - (1 << indexOf(x - reach - chunk.x));
  let patches = 0;
  for (let row = indexOf(y - reach - chunk.y); row <= indexOf(y + reach - chunk.y); row++)
    patches |= inRow << (row * ACROSS);
  return patches;
}

/** The set of a chunk's patches that have anything within a distance of a place. */
export function patchesWithin(chunk: Plot, { x, y }: Point, distance: number): number {
  const side = CHUNK_SIZE / ACROSS;
  const gap = (offset: number, index: number) => Math.max(0, Math.abs(offset - (index + 0.5) * side) - side / 2 - 1);
  let patches = 0;
  for (let patch = 0; patch < PATCHES; patch++) {
    const [across, down] = [gap(x - chunk.x, patch % ACROSS), gap(y - chunk.y, Math.floor(patch / ACROSS))];
    if (across ** 2 + down ** 2 < distance ** 2) patches |= 1 << patch;
  }
  return patches;
}

/** The runs of a chunk's indices that draw a set of parts. */
export function runsOf(indices: Uint32Array, partEnds: readonly number[], parts: number): Uint32Array[] {
  const wanted = (part: number): number =>
    part <= PATCHES ? parts & (1 << part) : parts & TOPS && wanted(part - PATCHES - 1);
  return partEnds.flatMap((end, part) => (wanted(part) ? [indices.subarray(partEnds[part - 1] ?? 0, end)] : []));
}
