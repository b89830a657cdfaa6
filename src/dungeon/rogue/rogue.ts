import { gridOf } from '../../grid/grid.ts';
import { linkOpenCells } from '../../maze/blocks.ts';
import type { DungeonParts } from '../../maze/dungeon.ts';
import { BLOCK } from '../../maze/maze.ts';
import { exitCells, numberPassages, UNNUMBERED } from '../../maze/passages.ts';
import { mapSize, type RogueDraft, type RogueSettings } from './draft.ts';
import { placeEnds } from './ends.ts';
import { linkRooms } from './links.ts';
import { placeRooms } from './rooms.ts';

/** Digs a level by Rogue's layout: a room in most slots of a grid, and corridors between neighbouring slots. */
export function digRogue({ columns, rows, depth, exact, random }: RogueSettings): DungeonParts {
  const { width, height } = mapSize(columns, rows);
  const grid = gridOf({ shape: 'square', width, height, storeys: 1 });
  const size = grid.cellCount;
  // One buffer for all four arrays: at Rogue's size, allocating costs more than digging.
  const buffer = new ArrayBuffer(7 * size);
  const numbers = new Uint32Array(buffer, 0, size);
  const tiles = new Uint8Array(buffer, 4 * size, size);
  const fill = new Uint8Array(buffer, 5 * size, size).fill(BLOCK);
  const linkBits = new Uint8Array(buffer, 6 * size, size);
  const draft: RogueDraft = { columns, rows, depth, exact, random, width, tiles, fill, numbers, rooms: [] };

  placeRooms(draft);
  const { start, goal } = placeEnds(draft, linkRooms(draft));
  linkOpenCells(grid, fill, linkBits);
  const { rooms } = draft;
  const passages = numberPassages({ width, tileCodes: tiles, linkBits }, numbers, exitCells(width, rooms));
  // The original numbers no corridor that reaches a door only across a maze.
  if (exact) {
    for (let at = numbers.indexOf(UNNUMBERED); at >= 0; at = numbers.indexOf(UNNUMBERED, at)) numbers[at] = 0;
  }
  return {
    grid,
    walls: 'block',
    fill,
    linkBits,
    start,
    goals: [goal],
    openings: [],
    tileCodes: tiles,
    rooms,
    passages,
    passageNumbers: numbers,
    origin: { layout: 'rogue', depth, slots: [columns, rows], exact },
  };
}
