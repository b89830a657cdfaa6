import * as v from 'valibot';
import { whole } from '../../formats/whole-numbers.ts';
import { UP } from '../../grid/directions.ts';
import type { Maze } from '../../maze/maze.ts';
import { ITEM_KINDS } from '../items.ts';
import { CREATURE_KINDS, DOOR_KINDS, LANDMARK_KINDS } from '../level.ts';
import { isDate, LAST_FLOOR, THEMES } from '../modes/play.ts';
import { index, point, pose, positive, real, spot } from './fields.ts';

/** Whether each of some cells is linked to the next. */
export function isWalk(maze: Maze, cells: readonly number[]): boolean {
  return cells.every((cell, i) => i === 0 || maze.links(cells[i - 1]).includes(cell));
}

/** A saved level, but for its maze, which every cell in it must belong to. */
export function levelSchema(maze: Maze) {
  const cell = index(maze.cellCount);
  const place = { ...spot, cell };
  const edge = v.pipe(
    v.object({ cell, side: index(UP), from: v.object(point), to: v.object(point), z: real }),
    v.check((one) => one.side < maze.grid.sideCount(one.cell), 'a side that its cell does not have'),
  );
  const lair = v.pipe(
    v.object({ ...place, kind: v.picklist(CREATURE_KINDS), round: v.array(cell) }),
    v.check(({ kind, cell, round }) => {
      const walk = kind === 'warden' ? [...round, cell] : round;
      return round[0] === cell && (kind === 'hunter' || isWalk(maze, walk));
    }, 'a round that cannot be walked'),
  );
  const flag = v.boolean();
  return v.object({
    play: v.object({
      mode: v.picklist(['descent', 'daily']),
      seed: v.union([v.pipe(v.number(), v.safeInteger()), v.pipe(v.string(), v.nonEmpty())]),
      floor: v.optional(index(LAST_FLOOR + 1, 1)),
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
      dropSeconds: positive,
    }),
    landing: pose,
    exits: v.array(v.object(place)),
    gates: v.array(edge),
    doors: v.pipe(
      v.array(v.tuple([cell, v.object({ ...place, kind: v.picklist(DOOR_KINDS), heading: real })])),
      v.transform((entries) => new Map(entries)),
    ),
    darkRooms: v.array(v.object({ ...point, w: whole, h: whole })),
    lowWalls: v.array(edge),
    pads: v.array(v.object(place)),
    gems: v.array(v.object(place)),
    key: v.nullable(v.object(place)),
    landmarks: v.array(v.object({ ...spot, kind: v.picklist(LANDMARK_KINDS) })),
    lairs: v.array(lair),
    gift: v.nullable(v.picklist(ITEM_KINDS)),
    par: positive,
    best: v.pipe(
      v.array(cell),
      v.transform((cells) => new Int32Array(cells)),
    ),
  });
}
