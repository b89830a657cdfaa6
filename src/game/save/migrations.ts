import * as v from 'valibot';
import { LOOK } from '../rules/tuning.ts';
import { checked, share } from './fields.ts';

/** The level and state of a save of any version, as they were parsed from its JSON. */
export interface SavedParts {
  readonly level: unknown;
  readonly state: unknown;
}

/** The fields of version 1 that version 2 keeps in another form. The others pass through. */
const VERSION_1 = v.object({
  level: v.looseObject({
    key: v.nullable(v.looseObject({ cell: v.number() })),
    doors: v.array(v.tuple([v.number(), v.looseObject({ kind: v.string() })])),
  }),
  state: v.looseObject({
    drop: share,
    dive: v.nullable(share),
    updraft: v.nullable(share),
    hasKey: v.boolean(),
    progress: v.looseObject({ witnessed: v.array(v.string()) }),
    review: v.nullable(v.looseObject({ offer: v.array(v.string()) })),
  }),
});

/** The seconds of an updraft in version 1. */
const UPDRAFT_SECONDS = 6;

/** One key becomes a list, the drop and an updraft become looks, and the items on offer become rewards. */
function fromVersion1(parts: SavedParts): SavedParts {
  const { level, state } = checked(VERSION_1, parts, '');
  const { drop, dive, updraft, hasKey, progress, review } = state;
  const doors = level.doors.filter(([, { kind }]) => kind === 'locked').map(([cell]) => cell);
  const look =
    updraft === null
      ? { look: { rise: 1, fall: drop, diving: dive !== null, limit: null, number: 0 } }
      : {
          look: { rise: 1, fall: 0, diving: false, limit: UPDRAFT_SECONDS * (1 - updraft), number: 1 },
          phase: 'drop',
          phaseSeconds: LOOK.riseSeconds,
        };
  return {
    level: { ...level, keys: level.key ? [{ ...level.key, doors, decoy: false }] : [] },
    state: {
      ...state,
      ...look,
      dive: dive ?? 0,
      keysTaken: hasKey && level.key ? [level.key.cell] : [],
      progress: { ...progress, witnessed: progress.witnessed.map((type) => (type === 'updraft' ? 'look' : type)) },
      review: review && { ...review, offer: review.offer.map((item) => ({ item })) },
    },
  };
}

/** Step n turns a save of version n + 1 into one of version n + 2. A new field with a default needs no step. */
export const MIGRATIONS: readonly ((parts: SavedParts) => SavedParts)[] = [fromVersion1];
