import { COUNT, type EntryFormat, optionalFields, requiredFields, TEXT } from './entry.ts';
import type { GameStorage } from './game-storage.ts';

interface Best {
  readonly points: number;
  /** The assists that it was made with. */
  readonly labels: string;
  /** The id of the run that set it. */
  readonly run?: string;
  /** The best before that run. */
  readonly previous?: number;
}

const FORMAT: EntryFormat<Best> = {
  name: 'best score',
  migrations: [],
  check: (fields) => ({
    ...requiredFields({ points: COUNT, labels: TEXT }, fields),
    ...optionalFields({ run: TEXT, previous: COUNT }, fields),
  }),
};

export function readBest(storage: GameStorage, contest: string): Best | undefined {
  return storage.read(`best.${contest}`, FORMAT);
}

/**
 * Stores a run's score if it is the best so far, and returns the best of any other run. A run records its total after
 * each level, and does not compete with itself. The entry is read afresh, so two tabs cannot undo each other's bests.
 */
export function recordScore(storage: GameStorage, contest: string, score: Omit<Best, 'previous'>): number | undefined {
  const best = readBest(storage, contest);
  const previous = best?.run !== undefined && best.run === score.run ? best.previous : best?.points;
  if (score.points > (best?.points ?? 0)) storage.write(`best.${contest}`, FORMAT, { ...score, previous });
  return previous;
}
