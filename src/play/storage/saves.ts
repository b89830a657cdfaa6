import * as v from 'valibot';
import { whole } from '../../formats/whole-numbers.ts';
import type { Play } from '../../game/modes/play.ts';
import { settlePlay } from '../../game/modes/settle.ts';
import { ASSIST_NAMES } from '../../game/rules/assists.ts';
import { checksumOf } from '../../game/save/checksum.ts';
import type { Progress } from '../../game/state.ts';
import { optionsToText } from '../../options/as-text.ts';
import type { EntryFormat } from './entry.ts';
import type { GameStorage } from './game-storage.ts';

/** The totals that a run brings into a level. */
export type Totals = Pick<Progress, 'points' | 'seconds' | 'medals' | 'assisted'>;

/** A run is told from others by the options that it began with, and by the ghost that it races. */
export interface RunKey {
  readonly start: Play;
  readonly ghost?: string;
}

/** An unfinished run, with enough beside its save for a menu to describe it unopened. */
export interface SavedRun extends RunKey {
  readonly id: string;
  readonly savedAt: number;
  /** The level that it has reached. */
  readonly play: Play;
  readonly title: string;
  readonly points: number;
  /** The game, in a mode that is `saved`. */
  readonly save?: string;
  /** In a mode with `checkpoints`. */
  readonly totals?: Totals;
}

const PLAY = v.pipe(
  v.looseObject({}),
  v.transform((options) => settlePlay(options)),
);
const TOTALS = v.object({
  points: whole,
  seconds: v.pipe(v.number(), v.minValue(0)),
  medals: whole,
  assisted: v.pipe(
    v.optional(v.array(v.string()), []),
    v.transform((names) => ASSIST_NAMES.filter((name) => names.includes(name))),
  ),
});
const RUN = {
  id: v.string(),
  savedAt: whole,
  start: PLAY,
  ghost: v.optional(v.string()),
  play: PLAY,
  title: v.string(),
  points: whole,
};

export const RUN_FORMAT: EntryFormat<SavedRun> = {
  name: 'saved game',
  migrations: [
    // Version 1 had one run for each mode and seed, and its options only inside the save.
    ({ seed, ...fields }) => {
      const { play } = JSON.parse(String(fields.save)).level;
      return { ...fields, id: `${seed} ${fields.savedAt}`, start: { ...play, floor: undefined }, play };
    },
  ],
  check: v.parser(v.union([v.object({ ...RUN, save: v.string() }), v.object({ ...RUN, totals: TOTALS })])),
};

/** `save.MODE.SEED`, with a checksum after the mode for any other options and a ghost. A date is its Daily's seed. */
export function runName({ start: { mode, seed, date, ...options }, ghost }: RunKey): string {
  const rest = optionsToText({ ...options, ghost }).sort();
  return `save.${mode}${rest.length > 0 ? `+${checksumOf(rest.join('&'))}` : ''}.${seed}`;
}

/** Every unfinished run, latest first. */
export function savedRuns(storage: GameStorage): SavedRun[] {
  return storage
    .names('save.')
    .flatMap((name) => storage.read(name, RUN_FORMAT) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}
