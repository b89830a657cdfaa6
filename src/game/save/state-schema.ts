import * as v from 'valibot';
import { count, whole } from '../../formats/whole-numbers.ts';
import { ASSIST_NAMES } from '../assists.ts';
import { EVENT_TYPES } from '../events.ts';
import { ITEM_KINDS } from '../items.ts';
import { CREATURE_KINDS, type Level } from '../level.ts';
import { MOODS, PHASES, SCORE_PARTS } from '../state.ts';
import { index, pose, positive, real, share, speed, spot } from './fields.ts';
import { isWalk } from './level-schema.ts';

const flag = v.boolean();
const word = v.pipe(v.number(), v.integer());

const progress = v.object({
  hearts: v.nullable(index(100)),
  items: v.object(v.entriesFromList(ITEM_KINDS, whole)),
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
    stride: real,
    caught: v.nullable(share),
  });
}

function creaturesSchema({ maze, gems, lairs }: Level) {
  const cell = index(maze.cellCount);
  const creature = v.object({
    kind: v.picklist(CREATURE_KINDS),
    mood: v.picklist(MOODS),
    seconds: real,
    pose,
    previous: pose,
    cell,
    path: v.array(cell),
    travelled: real,
    gem: v.nullable(index(gems.length)),
  });
  return v.pipe(
    v.array(creature),
    v.check(
      (creatures) =>
        creatures.every(
          ({ kind, cell, path }, i) =>
            kind === lairs[i]?.kind &&
            isWalk(maze, [...path, cell]) &&
            (kind !== 'warden' ||
              [lairs[i].cell, lairs[i].round[lairs[i].round.length >> 1]].includes(path[0] ?? cell)),
        ),
      'a creature off its way',
    ),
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
    offer: v.array(v.picklist(ITEM_KINDS)),
  });
}

/** A saved state, which must fit its level. */
export function stateSchema(level: Level) {
  const { cellCount, storeys } = level.maze;
  const cell = index(cellCount);
  const gem = v.object({ ...spot, cell, status: v.picklist(['loose', 'carried', 'taken']) });
  return v.object({
    phase: v.picklist(PHASES),
    phaseSeconds: real,
    ticks: whole,
    drop: share,
    dive: v.nullable(share),
    updraft: v.nullable(share),
    player: playerSchema(level),
    progress,
    hasKey: flag,
    gems: v.pipe(v.array(gem), v.length(level.gems.length)),
    creatures: creaturesSchema(level),
    doors: v.pipe(
      v.array(v.tuple([cell, v.object({ openness: share, opening: flag })])),
      v.transform((entries) => new Map(entries)),
    ),
    swinging: v.array(cell),
    secrets: whole,
    timesCaught: whole,
    pins: v.array(v.object(spot)),
    chalk: v.array(v.object({ ...spot, heading: real })),
    pebbles: v.array(v.object({ pose, previous: pose, storey: index(storeys), rise: speed, landed: flag })),
    thread: v.array(cell),
    seen: v.pipe(
      v.array(cell),
      v.transform((cells) => new Set(cells)),
    ),
    route: v.array(index(cellCount, -1)),
    trail: v.object({ interval: count, samples: v.array(v.object(spot)) }),
    review: v.nullable(reviewSchema(level)),
    leaving: flag,
    outcome: v.nullable(v.picklist(['won', 'lost'])),
    random: v.tuple([word, word, word, word]),
  });
}
