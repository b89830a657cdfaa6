import * as v from 'valibot';
import type { DungeonOptions } from '../../dungeon/options.ts';
import { whole } from '../../formats/whole-numbers.ts';
import type { GenerateOptions } from '../../generate/options.ts';
import { THEMES } from '../modes/play.ts';
import { CREATURE_KINDS, TWIST_KINDS } from '../rules/kinds.ts';
import { index, positive } from './fields.ts';

/** The largest of each option that a recipe may ask for. A link is not trusted, and must not order a huge maze. */
const LARGEST: Record<string, number> = {
  width: 64,
  height: 64,
  rings: 16,
  storeys: 4,
  locks: 4,
  depth: 100,
  minRoom: 64,
  maxRoom: 64,
};
const MOST_THINGS = 40;

/** Small options with a seed. The library checks what they mean when the floor is built. */
function areSmall(options: unknown): boolean {
  const entries = v.safeParse(v.record(v.string(), v.union([v.string(), v.number()])), options);
  return (
    entries.success &&
    'seed' in entries.output &&
    Object.entries(LARGEST).every(([name, most]) => Number(entries.output[name] ?? 0) <= most)
  );
}

const numbers = v.optional(v.pipe(v.array(whole), v.maxLength(MOST_THINGS)), []);

export const RECIPE = v.object({
  theme: v.picklist(THEMES),
  source: v.union([
    v.object({ maze: v.custom<GenerateOptions>(areSmall) }),
    v.object({ dungeon: v.custom<DungeonOptions>(areSmall) }),
  ]),
  start: whole,
  goal: whole,
  niches: numbers,
  loops: numbers,
  lowWalls: numbers,
  portcullises: numbers,
  keys: numbers,
  decoy: v.optional(v.boolean(), false),
  gems: index(MOST_THINGS),
  pads: index(MOST_THINGS),
  creatures: v.optional(v.pipe(v.array(v.picklist(CREATURE_KINDS)), v.maxLength(8)), []),
  twist: v.nullable(v.picklist(TWIST_KINDS)),
  embersPerLook: whole,
  pressure: v.pipe(v.number(), v.minValue(0), v.maxValue(10)),
  par: positive,
});
