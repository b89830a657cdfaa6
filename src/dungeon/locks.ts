import { firstDirection } from '../grid/directions.ts';
import type { DungeonParts } from '../maze/dungeon.ts';
import { DOOR, type Lock, SECRET_DOOR } from '../maze/layers.ts';
import { middleOf } from '../maze/rooms.ts';
import { flood } from '../solve/flood.ts';
import type { DugLevel } from './layout.ts';

// A cell's *door count* is the fewest doors on a way to it from the start. Every way to the goal passes from each
// count to the next, so the doors at which that happens form a barrier with no way round. A cell's *stage* is the
// number of barriers before it, which in a side branch is less than its door count:
//
//          2,0                    Each room shows its door count and its stage.
//           |                     The goal has three barriers, and the first has two doors.
//          1,0   1,1
//           |  /     \
//   start  0,0 - 1,1 - 2,2 - 3,3  goal

/** Doors that together cut the goal off from the start. */
interface Barrier {
  readonly doors: readonly number[];
  /** Places for a key, in the rooms between the barrier before and this one. */
  readonly keyPlaces: readonly number[];
}

export interface Barriers {
  /** In order from the start. No two share a door, and each has a room before it. */
  readonly barriers: readonly Barrier[];
  /** For each cell, the one before it on a way from the start that crosses no barrier beyond it. */
  readonly previous: Int32Array;
}

/** For each cell, 1 + its door count, or 0 where there is no way. */
function countDoors({ grid, linkBits, start }: DugLevel, isDoor: Uint8Array, previous: Int32Array): Int32Array {
  const counts = new Int32Array(grid.cellCount);
  counts[start] = 1;
  for (let queue = [start]; queue.length > 0; ) {
    const doorsAhead: number[] = [];
    for (const cell of queue) {
      for (let rest = linkBits[cell]; rest; rest &= rest - 1) {
        const next = grid.step(cell, firstDirection(rest));
        if (counts[next] !== 0) continue;
        counts[next] = counts[cell] + isDoor[next];
        previous[next] = cell;
        (isDoor[next] ? doorsAhead : queue).push(next);
      }
    }
    queue = doorsAhead;
  }
  return counts;
}

/** Floods back from the goal, a stage at a time. It gives 1 + each cell's stage, and the doors that end each stage. */
function findStages({ grid, linkBits, goals }: DugLevel, counts: Int32Array): { stages: Int32Array; ends: number[][] } {
  const stages = new Int32Array(grid.cellCount);
  const ends: number[][] = [];
  for (let queue = [goals[0]], stage = counts[goals[0]]; stage > 0; stage--) {
    const doors = new Set<number>();
    const before = new Set<number>();
    for (const cell of queue) stages[cell] = stage;
    for (const cell of queue) {
      for (let rest = linkBits[cell]; rest; rest &= rest - 1) {
        const next = grid.step(cell, firstDirection(rest));
        if (counts[next] < stage) {
          doors.add(cell);
          before.add(next);
        } else if (stages[next] === 0) {
          stages[next] = stage;
          queue.push(next);
        }
      }
    }
    if (stage > 1) ends.push([...doors].sort((a, b) => a - b));
    queue = [...before];
  }
  return { stages, ends: ends.reverse() };
}

/** Where locks can go in a level. */
export function findBarriers(level: DugLevel): Barriers {
  const { grid, tileCodes, rooms = [], doorPlaces = [], start } = level;
  const isDoor = tileCodes.map((tile) => +(tile >= DOOR));
  for (const cell of doorPlaces) isDoor[cell] = 1;
  const previous = new Int32Array(grid.cellCount);
  const { stages, ends } = findStages(level, countDoors(level, isDoor, previous));

  const keyPlaces = ends.map((): number[] => []);
  rooms.forEach((room, index) => {
    if (room.kind === 'gone') return;
    const middle = middleOf(grid.width, level, room, index);
    const cell = middle === start ? grid.step(start, firstDirection(level.linkBits[start])) : middle;
    if (!isDoor[cell]) keyPlaces[stages[cell] - 1]?.push(cell);
  });
  // A stage with no room, such as a corridor, only offers other doors for the barrier before it.
  const barriers: Barrier[] = [];
  ends.forEach((doors, stage) => {
    const last = barriers.at(-1);
    if (keyPlaces[stage].length > 0) barriers.push({ doors, keyPlaces: keyPlaces[stage] });
    else if (last && doors.length <= last.doors.length) barriers[barriers.length - 1] = { ...last, doors };
  });
  return { barriers, previous };
}

/** The indexes of the barriers to lock: spread along the way, with few doors each, and the last next to the goal. */
function chooseBarriers(barriers: readonly Barrier[], count: number): number[] {
  const endOf = (lock: number) => Math.ceil(((lock + 1) * barriers.length) / count) - 1;
  return Array.from({ length: count }, (_, lock) => {
    let best = endOf(lock);
    for (let at = best; lock < count - 1 && 2 * at > endOf(lock - 1) + endOf(lock); at--) {
      if (barriers[at].doors.length < barriers[best].doors.length) best = at;
    }
    return best;
  });
}

/** Locks some barriers. Each key goes to the room that is furthest out of the way, since the lock before. */
export function addLocks(level: DugLevel, { barriers, previous }: Barriers, count: number): DungeonParts {
  const { tileCodes, start, goals } = level;
  const opened = new Set([start]);
  /** The way to a cell, as far back as one that is already open. No secret door is left on it. */
  const openWayTo = (end: number) => {
    for (let cell = end; !opened.has(cell); cell = previous[cell]) {
      opened.add(cell);
      if (tileCodes[cell] === SECRET_DOOR) tileCodes[cell] = DOOR;
    }
  };
  openWayTo(goals[0]);
  const detours = flood(level, [...opened]);
  const locks = chooseBarriers(barriers, count).map((at, lock, chosen): Lock => {
    const places = barriers.slice(lock === 0 ? 0 : chosen[lock - 1] + 1, at + 1).flatMap(({ keyPlaces }) => keyPlaces);
    const key = places.reduce((best, cell) => (detours[cell] >= detours[best] ? cell : best));
    const { doors } = barriers[at];
    openWayTo(key);
    for (const cell of doors) tileCodes[cell] = DOOR;
    return { doors, key };
  });
  return { ...level, locks };
}
