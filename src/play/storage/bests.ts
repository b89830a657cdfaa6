import * as v from 'valibot';
import { whole } from '../../formats/whole-numbers.ts';
import type { EntryFormat } from './entry.ts';
import type { GameStorage } from './game-storage.ts';

const DAY_MS = 86_400_000;

const BEST = v.object({
  points: whole,
  /** The assists that it was made with. */
  labels: v.string(),
  /** The id of the run that set it. */
  run: v.optional(v.string()),
  /** The best before that run. */
  previous: v.optional(whole),
});
type Best = v.InferOutput<typeof BEST>;
const FORMAT: EntryFormat<Best> = { name: 'best score', migrations: [], check: v.parser(BEST) };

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

/** For how many days in a row the Daily has been finished, up to today or, while today's is still to be played, yesterday. */
export function dailyStreak(storage: GameStorage, now = Date.now()): number {
  const days = new Set(storage.names('best.daily.').map((name) => Date.parse(name.split('.')[2]) / DAY_MS));
  const today = Math.floor(now / DAY_MS);
  const last = days.has(today) ? today : today - 1;
  let streak = 0;
  while (days.has(last - streak)) streak++;
  return streak;
}

/** Every best score, by the name of its contest. */
export function allBests(storage: GameStorage): { contest: string; points: number; labels: string }[] {
  return storage.names('best.').flatMap((name) => {
    const contest = name.slice('best.'.length);
    const best = readBest(storage, contest);
    return best ? [{ contest, ...best }] : [];
  });
}
