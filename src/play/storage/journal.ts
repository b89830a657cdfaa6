import * as v from 'valibot';
import type { Game } from '../../game/rules/game.ts';
import type { CreatureKind } from '../../game/rules/kinds.ts';
import type { EntryFormat } from './entry.ts';
import type { GameStorage } from './game-storage.ts';

const RUNS_KEPT = 30;

const RUN = v.object({
  id: v.string(),
  /** The UTC date of its latest floor. */
  date: v.string(),
  seed: v.union([v.string(), v.number()]),
  title: v.string(),
  points: v.number(),
  outcome: v.nullable(v.picklist(['won', 'lost'])),
});

const JOURNAL = v.object({
  /** Descents, latest first. */
  runs: v.optional(v.array(RUN), []),
  charms: v.optional(v.array(v.string()), []),
  creatures: v.optional(v.array(v.string()), []),
});

export type Journal = v.InferOutput<typeof JOURNAL>;

const FORMAT: EntryFormat<Journal> = { name: 'journal', migrations: [], check: v.parser(JOURNAL) };

export function readJournal(storage: GameStorage): Journal {
  return storage.read('journal', FORMAT) ?? v.parse(JOURNAL, {});
}

/** Adds what a level has shown to the journal, and brings its run up to date there. */
export function noteInJournal(
  storage: GameStorage,
  id: string,
  { level, state }: Game,
  met: Iterable<CreatureKind>,
): void {
  const before = readJournal(storage);
  const { hearts, points, charms } = state.progress;
  const outcome = before.runs.find((run) => run.id === id)?.outcome === 'won' ? 'won' : state.outcome;
  const run = {
    id,
    date: new Date().toISOString().slice(0, 10),
    seed: level.play.seed,
    title: level.title,
    points,
    outcome,
  } as const;
  const journal = {
    runs: hearts === null ? before.runs : [run, ...before.runs.filter((other) => other.id !== id)].slice(0, RUNS_KEPT),
    charms: [...new Set([...before.charms, ...charms])],
    creatures: [...new Set([...before.creatures, ...met])],
  };
  if (JSON.stringify(journal) !== JSON.stringify(before)) storage.write('journal', FORMAT, journal);
}
