import * as v from 'valibot';
import { count, whole } from '../../formats/whole-numbers.ts';
import { CREATURES } from '../creatures/creatures.ts';
import { CARDS } from '../floors/cards.ts';
import { ITEM_COUNTS } from '../items/items.ts';
import type { Level } from '../level/level.ts';
import { isWalk } from '../level/ways.ts';
import { ASSIST_NAMES } from '../rules/assists.ts';
import { EVENT_TYPES } from '../rules/events.ts';
import { CHARM_KINDS, CREATURE_KINDS, CREATURE_MOODS, ITEM_KINDS } from '../rules/kinds.ts';
import { LOOK } from '../rules/tuning.ts';
import type { Creature } from '../state.ts';
import { BEATS, PHASES, SCORE_PARTS } from '../state.ts';
import { index, mapOf, pose, positive, real, share, speed, spot } from './fields.ts';

const flag = v.boolean();
const word = v.pipe(v.number(), v.integer());

const progress = v.object({
  hearts: v.nullable(index(100)),
  items: ITEM_COUNTS,
  charms: v.optional(v.array(v.picklist(CHARM_KINDS)), []),
  points: whole,
  seconds: real,
  medals: whole,
  assisted: v.array(v.picklist(ASSIST_NAMES)),
  witnessed: v.array(v.picklist(EVENT_TYPES)),
});

function playerSchema({ maze }: Level) {
  const kind = v.picklist(['step', 'hop', 'turn', 'climb']);
  return v.object({
    pose,
    previous: pose,
    cell: index(maze.cellCount, -1),
    storey: index(maze.storeys),
    stamina: share,
    winded: flag,
    running: flag,
    rise: speed,
    flight: v.nullable(v.picklist(['hop', 'spring'])),
    bounce: v.nullable(v.object({ x: speed, y: speed, seconds: share })),
    glide: v.nullable(v.object({ kind, from: pose, to: pose, progress: share, seconds: positive })),
    queued: v.nullable(v.picklist(['forward', 'back', 'left', 'right', 'up', 'down'])),
    pressed: v.optional(v.nullable(v.picklist(['use', 'jump'])), null),
    lookingBack: v.optional(share, 0),
    hidden: v.optional(flag, false),
    stride: real,
    caught: v.nullable(share),
  });
}

function creaturesSchema({ maze, lairs }: Level) {
  const cell = index(maze.cellCount);
  const creature = v.object({
    kind: v.picklist(CREATURE_KINDS),
    mood: v.picklist(Object.values(CREATURE_MOODS).flat()),
    seconds: real,
    pose,
    previous: pose,
    cell,
    path: v.array(cell),
    travelled: real,
  });
  const isValid = (one: Creature, i: number) =>
    one.kind === lairs[i]?.kind &&
    one.mood in CREATURES[one.kind].sounds &&
    isWalk(maze, [...one.path, one.cell]) &&
    (CREATURES[one.kind].isValid?.(maze, lairs[i], one) ?? true);
  return v.pipe(
    v.array(creature),
    v.check((creatures) => creatures.every(isValid), 'a creature off its way'),
  );
}

function reviewSchema({ maze }: Level) {
  const wrongTurn = v.object({ ...spot, cell: index(maze.cellCount), wastedSteps: whole, from: whole, to: whole });
  return v.object({
    seconds: real,
    walkedSteps: whole,
    shortestSteps: whole,
    gems: whole,
    secrets: whole,
    medals: v.object({ time: flag, route: flag, gems: v.nullable(flag) }),
    score: v.object(v.entriesFromList(SCORE_PARTS, whole)),
    points: whole,
    wrongTurn: v.nullable(wrongTurn),
    healed: flag,
    offer: v.pipe(
      v.array(
        v.union([
          v.object({ item: v.picklist(ITEM_KINDS) }),
          v.object({ charm: v.picklist(CHARM_KINDS) }),
          v.object({ heart: v.literal(true) }),
        ]),
      ),
      v.maxLength(CARDS),
    ),
  });
}

/** A saved state, which must fit its level, less the fields that features add. */
export function stateSchema(level: Level) {
  const { cellCount } = level.maze;
  const cell = index(cellCount);
  const gem = v.object({ ...spot, cell, status: v.picklist(['loose', 'carried', 'taken']) });
  return v.object({
    phase: v.picklist(PHASES),
    phaseSeconds: real,
    ticks: whole,
    look: v.object({
      rise: share,
      fall: share,
      diving: flag,
      limit: v.nullable(v.pipe(real, v.minValue(0))),
      number: whole,
    }),
    dive: share,
    trace: v.optional(
      v.pipe(
        v.array(cell),
        v.check((cells) => isWalk(level.maze, cells), 'a trace through a wall'),
      ),
      [],
    ),
    traceSeconds: v.optional(real, 0),
    cleared: v.optional(mapOf(cell, whole), []),
    embers: v.optional(whole, 0),
    looks: v.optional(index(LOOK.mostHeld + 1), 0),
    player: playerSchema(level),
    progress,
    keysTaken: v.array(cell),
    gems: v.pipe(v.array(gem), v.length(level.gems.length)),
    creatures: creaturesSchema(level),
    director: v.optional(v.object({ beat: v.picklist(BEATS), seconds: real, crossing: flag }), {
      beat: 'calm',
      seconds: 0,
      crossing: false,
    }),
    doors: mapOf(cell, v.object({ openness: share, opening: flag })),
    shutGroup: v.optional(index(2), 1),
    swinging: v.array(cell),
    secrets: whole,
    timesCaught: whole,
    pins: v.array(v.object(spot)),

    seen: v.pipe(
      v.array(cell),
      v.transform((cells) => new Set(cells)),
    ),
    route: v.array(index(cellCount, -1)),
    traced: v.optional(v.array(index(cellCount, -1)), []),
    card: v.optional(v.nullable(index(CARDS)), null),
    trail: v.object({ interval: count, samples: v.array(v.object(spot)) }),
    review: v.nullable(reviewSchema(level)),
    leaving: flag,
    outcome: v.nullable(v.picklist(['won', 'lost'])),
    random: v.tuple([word, word, word, word]),
  });
}
