import type { Grid } from '../../grid/grid.ts';
import { DOOR, FLOOR, type Layers, roomsOverlap, type Square } from '../../maze/layers.ts';
import type { Maze } from '../../maze/maze.ts';
import { placeOf } from '../place.ts';
import { type DungeonFields, damaged } from './schema.ts';

/** Pairs of a number and how many squares in a row have it, in reading order. */
function runsOf(numbers: Uint32Array): number[] {
  const runs: number[] = [];
  for (let first = 0, end = 0; first < numbers.length; first = end) {
    while (end < numbers.length && numbers[end] === numbers[first]) end++;
    runs.push(numbers[first], end - first);
  }
  return runs;
}

function numbersOf(grid: Grid, runs: readonly number[], field: string): Uint32Array {
  const numbers = new Uint32Array(grid.cellCount);
  let covered = 0;
  for (let i = 0; i < runs.length; i += 2) {
    numbers.fill(runs[i], covered, covered + runs[i + 1]);
    covered += runs[i + 1];
  }
  return covered === grid.cellCount ? numbers : damaged(`dungeon.${field}`, 'does not cover the map');
}

/** The `dungeon` field of a maze that has layers. What version 1 lacks is left out where it is not needed. */
export function layerFields(maze: Maze): Partial<Record<keyof DungeonFields, unknown>> | undefined {
  const { origin, rooms, passages, passageNumbers, caveNumbers } = maze;
  if (!origin || !passageNumbers) return undefined;
  const place = (cell: number) => placeOf(maze, cell);
  const locks = maze.locks.map(({ doors, key }) => ({ doors: doors.map(place), key: place(key) }));
  return {
    layout: origin.layout === 'rogue' ? undefined : origin.layout,
    depth: origin.depth,
    slots: origin.slots,
    exact: origin.exact,
    rooms: rooms.map(({ x, y, w, h, kind, dark, exits }) => ({ x, y, w, h, kind, dark, exits })),
    passages,
    passageRuns: runsOf(passageNumbers),
    caveRuns: caveNumbers && runsOf(caveNumbers),
    locks: locks.length > 0 ? locks : undefined,
  };
}

function checkRooms(grid: Grid, { rooms, passages, slots }: DungeonFields): void {
  if (slots && rooms.length !== slots[0] * slots[1]) damaged('dungeon.rooms', 'needs one room for each slot');
  const outside = rooms.findIndex(({ x, y, w, h }) => x + (w || 1) > grid.width || y + (h || 1) > grid.height);
  if (outside >= 0) damaged(`dungeon.rooms.${outside}`, 'lies outside the map');
  if (roomsOverlap(grid.cellCount, rooms)) damaged('dungeon.rooms', 'cover the map many times over');
  for (const { exits } of [...rooms, ...passages]) {
    for (const exit of exits) if (grid.cellAt(...exit) < 0) damaged('dungeon', `has an exit outside the map: ${exit}`);
  }
}

/** The layers that a file's `dungeon` field describes, checked against its tiles. */
export function layersOf(grid: Grid, tileCodes: Uint8Array, fields: DungeonFields): Layers {
  checkRooms(grid, fields);
  const { layout, depth, slots, exact, rooms, passages, passageRuns, caveRuns } = fields;
  const caveNumbers = caveRuns && numbersOf(grid, caveRuns, 'caveRuns');
  if (caveRuns?.some((number, i) => i % 2 === 0 && number > rooms.length)) {
    damaged('dungeon.caveRuns', 'names a room that is not there');
  }
  const locks = fields.locks.map(({ doors, key }, i) => {
    const cellOf = (square: Square, what: string, fits: (tile: number) => boolean) => {
      const cell = grid.cellAt(...square);
      return fits(tileCodes[cell]) ? cell : damaged(`dungeon.locks.${i}`, `needs ${what} at ${square}`);
    };
    return {
      doors: doors.map((door) => cellOf(door, 'a door', (tile) => tile === DOOR)),
      key: cellOf(key, 'an open square', (tile) => tile >= FLOOR),
    };
  });
  const origin = slots ? { layout, depth, slots, exact } : { layout, depth, exact };
  const passageNumbers = numbersOf(grid, passageRuns, 'passageRuns');
  return { tileCodes, rooms, caveNumbers, passages, passageNumbers, locks, origin };
}
