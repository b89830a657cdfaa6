import * as v from 'valibot';
import type { Shelf } from './shelf.ts';

const Best = v.object({ version: v.literal(1), points: v.number(), labels: v.array(v.string()) });

/** A best score, with the labels of any assists that it was made with. */
export type Best = v.InferOutput<typeof Best>;

export function readBest(shelf: Shelf, contest: string): Best | undefined {
  return shelf.read(`best.${contest}`, 'best score', (text) => v.parse(Best, JSON.parse(text)));
}

/**
 * Keeps a score if it is the best so far, and gives the best before it. Each contest has an entry of its own that is
 * read afresh, so that two tabs cannot undo each other's bests.
 */
export function recordScore(shelf: Shelf, contest: string, points: number, labels: string[]): Best | undefined {
  const before = readBest(shelf, contest);
  if (points > (before?.points ?? 0)) shelf.write(`best.${contest}`, JSON.stringify({ version: 1, points, labels }));
  return before;
}
