import { buildLevel } from '../../src/game/level/build-level.ts';
import { settlePlay } from '../../src/game/modes/settle.ts';
import { checksumOf } from '../../src/game/save/checksum.ts';

const PLAYS = [
  ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map((floor) => ({ mode: 'descent', seed: 'tuesday', floor })),
  ...[4, 5, 6, 7].map((day) => ({ mode: 'daily', date: `2027-01-0${day}` })),
];

/** A digest of each level's layout. It runs in any engine, and must give the same in all. */
export function levelDigests() {
  return Object.fromEntries(
    PLAYS.map((options) => {
      const { title, maze, doors, keys, gems, pads, lowWalls, lairs, best, par } = buildLevel(settlePlay(options));
      const things = [[...doors.values()], keys, gems, pads, lowWalls, lairs];
      return [title, checksumOf(JSON.stringify([[...maze.linkBits], things, [...best], par]))];
    }),
  );
}
