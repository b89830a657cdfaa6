import * as v from 'valibot';
import { whole } from '../../formats/whole-numbers.ts';
import { UP } from '../../grid/directions.ts';
import type { Maze } from '../../maze/maze.ts';
import { CREATURES } from '../creatures/creatures.ts';
import { CARDS } from '../floors/cards.ts';
import type { Edge } from '../level/level.ts';
import { DOOR_KINDS, LANDMARK_KINDS, PLAIN_RULES } from '../level/level.ts';
import { modeOf } from '../modes/modes.ts';
import { isDate, LAST_FLOOR, MODES, THEMES } from '../modes/play.ts';
import { CREATURE_KINDS, ITEM_KINDS, TWIST_KINDS } from '../rules/kinds.ts';
import { index, mapOf, point, pose, positive, real, spot } from './fields.ts';
import { RECIPE } from './recipe-schema.ts';

/** A saved level, but for its maze, which every cell in it must belong to. */
export function levelSchema(maze: Maze) {
  const cell = index(maze.cellCount);
  const place = { ...spot, cell };
  const edgeFields = { cell, side: index(UP), from: v.object(point), to: v.object(point), z: real };
  const hasSide = (one: Edge) => one.side < maze.grid.sideCount(one.cell);
  const edge = v.pipe(v.object(edgeFields), v.check(hasSide, 'a side that its cell does not have'));
  const portcullis = v.intersect([edge, v.object({ group: index(2) })]);
  const lair = v.pipe(
    v.object({ ...place, kind: v.picklist(CREATURE_KINDS), round: v.array(cell) }),
    v.check(
      (one) => one.round[0] === one.cell && (CREATURES[one.kind].isValid?.(maze, one) ?? true),
      'a round that cannot be walked',
    ),
  );
  const flag = v.boolean();
  return v.object({
    play: v.object({
      mode: v.picklist(MODES.filter((mode) => modeOf({ mode }).saved)),
      seed: v.union([v.pipe(v.number(), v.safeInteger()), v.pipe(v.string(), v.nonEmpty())]),
      floor: v.optional(index(LAST_FLOOR + 1, 1)),
      card: v.optional(index(CARDS + 1, 1)),
      date: v.optional(v.pipe(v.string(), v.check(isDate, 'a date that is no day'))),
    }),
    title: v.string(),
    theme: v.picklist(THEMES),
    rules: v.object({
      bounce: flag,
      steps: flag,
      tiring: flag,
      wallTops: flag,
      keyWakes: flag,
      wizard: flag,
      dropSeconds: v.nullable(positive),
      lookSeconds: v.optional(v.nullable(positive), PLAIN_RULES.lookSeconds),
      showsSolution: v.optional(flag, PLAIN_RULES.showsSolution),
      embersPerLook: v.optional(whole, PLAIN_RULES.embersPerLook),
      pressure: v.optional(v.pipe(real, v.minValue(0)), PLAIN_RULES.pressure),
      beams: v.optional(flag, PLAIN_RULES.beams),
      fog: v.optional(flag, PLAIN_RULES.fog),
      lightsOut: v.optional(flag, PLAIN_RULES.lightsOut),
      teaches: v.optional(whole, PLAIN_RULES.teaches),
    }),
    twist: v.optional(v.nullable(v.picklist(TWIST_KINDS)), null),
    recipe: v.optional(v.nullable(RECIPE), null),
    landing: pose,
    exits: v.array(v.object(place)),
    gates: v.array(edge),
    doors: mapOf(cell, v.object({ ...place, kind: v.picklist(DOOR_KINDS), heading: real })),
    darkRooms: v.array(v.object({ ...point, w: whole, h: whole })),
    lowWalls: v.array(edge),
    portcullises: v.optional(v.array(portcullis), []),
    alcoves: v.optional(mapOf(cell, edge), []),
    pads: v.array(v.object(place)),
    gems: v.array(v.object(place)),
    keys: v.array(v.object({ ...place, doors: v.array(cell), decoy: flag })),
    landmarks: v.array(v.object({ ...spot, kind: v.picklist(LANDMARK_KINDS), cell: v.optional(cell) })),
    lairs: v.array(lair),
    gift: v.nullable(v.picklist(ITEM_KINDS)),
    par: positive,
    best: v.pipe(
      v.array(cell),
      v.transform((cells) => new Int32Array(cells)),
    ),
  });
}
