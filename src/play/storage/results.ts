import * as v from 'valibot';
import { whole } from '../../formats/whole-numbers.ts';
import type { EntryFormat } from './entry.ts';
import type { GameStorage } from './game-storage.ts';

/** The results of a week of Dailies are kept. Their best scores are kept for good. */
const RESULTS_KEPT = 7;

const RESULT = v.object({ date: v.string(), savedAt: whole, points: whole, text: v.string(), ghost: v.string() });
/** A finished Daily, as it is shared. */
export type Result = v.InferOutput<typeof RESULT>;
const FORMAT: EntryFormat<Result> = { name: 'result', migrations: [], check: v.parser(RESULT) };

/** Latest first. */
export function readResults(storage: GameStorage): Result[] {
  return storage
    .names('result.')
    .flatMap((name) => storage.read(name, FORMAT) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** Stores a result, unless that day has a better one. */
export function recordResult(storage: GameStorage, result: Result): void {
  const name = `result.${result.date}`;
  const before = storage.read(name, FORMAT);
  const best = before && before.points > result.points ? before : result;
  storage.write(name, FORMAT, { ...best, savedAt: result.savedAt });
  for (const { date } of readResults(storage).slice(RESULTS_KEPT)) storage.remove(`result.${date}`);
}
