import { COUNT, checkFields, readEntry, TEXT, writeEntry } from './entry.ts';
import type { GameStorage } from './game-storage.ts';

/** A best score, with the labels of any assists that it was made with. */
export interface Best {
  readonly points: number;
  readonly labels: string;
}

export function readBest(storage: GameStorage, contest: string): Best | undefined {
  return storage.read(`best.${contest}`, 'best score', (text) => {
    const best = readEntry(text);
    checkFields({ points: COUNT, labels: TEXT }, best);
    return best;
  });
}

/**
 * Keeps a score if it is the best so far, and gives the best before it. Each contest has an entry of its own that is
 * read afresh, so that two tabs cannot undo each other's bests.
 */
export function recordScore(storage: GameStorage, contest: string, score: Best): Best | undefined {
  const before = readBest(storage, contest);
  if (score.points > (before?.points ?? 0)) storage.write(`best.${contest}`, writeEntry(score));
  return before;
}
