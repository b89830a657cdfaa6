import { expect, test } from 'vitest';
import { distances, dungeon, solve } from '../../src/index.ts';
import { refusal } from '../reference.ts';
import { faultsOf, surveyFaults } from './faults.ts';

// DUNGEON_LEVELS=1000000 runs the long survey.
const levels = Number(process.env.DUNGEON_LEVELS ?? 3000);

test('default levels of any depth and slots are fair', { timeout: 0 }, () => {
  expect(surveyFaults(levels)).toEqual([]);
});

test.each([
  [1, 1],
  [1, 5],
  [5, 1],
  [40, 40],
])('%d×%d slots are connected, with a door wherever a corridor meets a room', (columns, rows) => {
  const level = dungeon({ seed: 4, depth: 26, slots: [columns, rows] });
  expect(level.rooms).toHaveLength(columns * rows);
  expect(faultsOf(level)).toEqual([]);
});

test('passage numbers have no ceiling, and each passage lists its own doors', () => {
  const level = dungeon({ seed: 1, depth: 8, slots: [20, 20] });
  expect(level.passages.length).toBeGreaterThan(255);
  const listed = level.passages.flatMap(({ number, exits }) =>
    exits.map(([x, y]) => level.passageAt(level.cellAt(x, y)) === number),
  );
  expect(listed).toEqual(level.rooms.flatMap(({ exits }) => exits.map(() => true)));
});

test('start and goal are far apart', () => {
  for (let seed = 0; seed < 500; seed++) {
    const level = dungeon({ seed, depth: 1 + (seed % 26) });
    expect(solve(level).length).toBeGreaterThan(45);
    expect(solve(level).length).toBeGreaterThan(Math.max(...distances(level)) / 4);
  }
});

test('deep levels have dark rooms, mazes and secret doors, and the first has none', () => {
  const features = (depth) => {
    const level = dungeon({ seed: 2, depth, slots: [10, 10] });
    const doors = level.rooms.flatMap(({ exits }) => exits.map(([x, y]) => level.tileAt(level.cellAt(x, y))));
    return [
      level.rooms.some(({ dark }) => dark),
      level.rooms.some(({ kind }) => kind === 'maze'),
      doors.includes('secret-door'),
    ];
  };
  expect([features(1), features(26)]).toEqual([
    [false, false, false],
    [true, true, true],
  ]);
});

test.each([
  [205, 11, 'unreachable square'],
  [105, 11, 'unnumbered corridor'],
])('exact seed %d at depth %d keeps the fault "%s"', (seed, depth, fault) => {
  expect(faultsOf(dungeon({ seed, depth, exact: true }))).toContain(fault);
});

test('exact seed 1 is the level that Rogue lays out', () => {
  const level = dungeon({ seed: 1, exact: true });
  expect([level.width, level.height, level.passages.length]).toEqual([80, 23, 8]);
  expect(level.rooms[0]).toEqual({
    x: 2,
    y: 3,
    w: 22,
    h: 4,
    kind: 'normal',
    dark: false,
    exits: [
      [23, 4],
      [10, 6],
    ],
  });
});

test('without a seed, a level reports one that makes it again', () => {
  for (const exact of [false, true]) {
    const level = dungeon({ exact });
    expect(dungeon({ exact, seed: level.seed })).toEqual(level);
  }
});

test.each([
  [{ exact: true, seed: 0 }, 'from 1 to 2,796,202'],
  [{ exact: true, seed: 2_796_203 }, 'not 2796203'],
  [{ exact: true, seed: 'rodney' }, 'not "rodney"'],
  [{ exact: true, slots: [4, 3] }, 'slots 3x3'],
  [{ depth: 0 }, 'depth must be'],
  [{ slots: [0, 3] }, 'not [0, 3]'],
  [{ slots: [700, 700] }, 'the limit is 100,000,000'],
])('%o is refused with its cause', (options, message) => {
  expect(refusal(() => dungeon(options)).message).toContain(message);
});
