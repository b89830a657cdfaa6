import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse, toJson } from '../../src/formats/index.ts';
import {
  analyze,
  distances,
  doorways,
  dungeon,
  fromPlain,
  generate,
  LAYOUTS,
  moveGoal,
  moveStart,
  roomGraph,
  solve,
  toggleBlock,
  toPlain,
  toTiles,
} from '../../src/index.ts';
import { openCells } from '../arbitraries.ts';
import { refusal } from '../reference.ts';
import { layoutFaults, lockFaults, surveyLayouts } from './layout-faults.ts';

// LAYOUT_LEVELS=1000000 runs the long survey.
const levels = Number(process.env.LAYOUT_LEVELS ?? 1500);
const seeds = Array.from({ length: 20 }, (_, seed) => seed);

test('levels of every layout are connected, and their locks are fair', { timeout: 0 }, () => {
  expect(surveyLayouts(levels)).toEqual([]);
});

describe.each(LAYOUTS.slice(1))('%s', (layout) => {
  test.each([
    [200, 12],
    [12, 200],
    [15, 15],
  ])('at %d×%d is connected and not transposed', (width, height) => {
    for (const seed of seeds) {
      const level = dungeon({ layout, width, height, seed });
      expect([level.width, level.height, layoutFaults(level)]).toEqual([width, height, []]);
    }
  });

  test('names its least size, at which it works', () => {
    const [, long, short] = /at least (\d+)x(\d+)/
      .exec(refusal(() => dungeon({ layout, width: 3 })).message)
      .map(Number);
    for (const seed of seeds)
      expect(layoutFaults(dungeon({ layout, width: long, height: short, seed, density: seed % 2 }))).toEqual([]);
    expect(refusal(() => dungeon({ layout, width: long - 1, height: long - 1 })).code).toBe('too-small');
  });

  test('has its ends far apart', () => {
    for (const seed of seeds) {
      const level = dungeon({ layout, seed });
      expect(solve(level).length).toBeGreaterThan(Math.max(50, Math.max(...distances(level)) / 2));
    }
  });

  test('gets fuller with density, and has more ways with loops', () => {
    const total = (options, measure) =>
      seeds.reduce((sum, seed) => sum + measure(dungeon({ layout, seed, ...options })), 0);
    const floors = (level) => openCells(level).filter((cell) => level.tileAt(cell) === 'floor').length;
    const exits = ({ rooms }) => rooms.flatMap((room) => room.exits).length;
    expect(total({ density: 1 }, floors)).toBeGreaterThan(1.4 * total({ density: 0 }, floors));
    expect(total({ loops: 1 }, exits)).toBeGreaterThan(1.2 * total({ loops: 0 }, exits));
  });
});

test.each(['rooms', 'halls', 'warren'])(
  '%s keeps to its room sizes, and every door joins two open squares',
  (layout) => {
    for (const seed of seeds) {
      const level = dungeon({ layout, seed, minRoom: 4, maxRoom: 8 });
      const sides = level.rooms.flatMap(({ w, h }) => [w - 2, h - 2]);
      expect(sides.filter((side) => side < 4 || side > 8)).toEqual([]);
      for (const { cell, northSouth } of doorways(level)) {
        const step = northSouth ? level.width : 1;
        expect(level.links(cell).toSorted((a, b) => a - b)).toEqual([cell - step, cell + step]);
      }
    }
  },
);

test('no corridor of the layout rooms leads nowhere', () => {
  for (const seed of seeds) expect(analyze(dungeon({ layout: 'rooms', seed, density: 0 })).deadEnds).toBe(0);
});

describe.each(LAYOUTS)('locks in %s', (layout) => {
  test('too many are refused with the number that fit', () => {
    const fit = Number(/room for (\d+) lock/.exec(refusal(() => dungeon({ layout, seed: 5, locks: 99 })).message)[1]);
    const level = dungeon({ layout, seed: 5, locks: fit });
    expect([level.locks.length, layoutFaults(level)]).toEqual([fit, []]);
    expect(refusal(() => dungeon({ layout, seed: 5, locks: fit + 1 })).code).toBe('too-small');
  });

  test('one that fits leaves the walls alone', () => {
    expect(toTiles(dungeon({ layout, seed: 5, locks: 1 }))).toEqual(toTiles(dungeon({ layout, seed: 5 })));
  });

  test('come back whole from JSON and from a worker', () => {
    const level = dungeon({ layout, seed: 2, depth: 9, locks: 3 });
    expect(parse(toJson(level))).toStrictEqual(level);
    expect(fromPlain(structuredClone(toPlain(level)))).toStrictEqual(level);
  });
});

test('edits keep only the locks that still work', async () => {
  const anyEdits = fc.array(fc.tuple(fc.nat(4), fc.nat()), { maxLength: 8 });
  await fc.assert(
    fc.property(fc.constantFrom(...LAYOUTS.slice(1)), fc.nat(), anyEdits, (layout, seed, edits) => {
      let level = dungeon({ layout, seed, width: 36, height: 24, locks: 2 });
      for (const [kind, where] of edits) {
        const open = openCells(level);
        const near = level.locks[0]?.doors[0] + [1, 0, level.width][where % 3];
        const block = (kind === 2 && near) || where % level.cellCount;
        if (kind < 2) level = [moveStart, moveGoal][kind](level, open[where % open.length]);
        else if (![level.start, ...level.goals].includes(block)) level = toggleBlock(level, block);
        expect(lockFaults(level)).toEqual([]);
      }
      expect(parse(toJson(level))).toStrictEqual(level);
    }),
  );
});

test('an edit far from a lock keeps it', () => {
  const level = dungeon({ layout: 'caves', seed: 1, locks: 3 });
  expect(toggleBlock(level, 0).locks).toEqual(level.locks);
});

test.each(LAYOUTS)('the graph of rooms in %s joins them all, and follows the route', (layout) => {
  for (const seed of seeds) {
    const level = dungeon({ layout, seed, depth: 15 });
    const graph = roomGraph(level);
    const steps = distances(level);
    const reached = new Set([level.roomIndexAt(level.start)]);
    for (const index of reached) for (const next of graph[index].neighbors) reached.add(next);
    expect(reached.size).toBe(level.rooms.length);
    for (const [index, { centre, distance, neighbors }] of graph.entries()) {
      expect([level.roomIndexAt(centre), distance]).toEqual([index, steps[centre]]);
      for (const next of neighbors) expect(graph[next].neighbors).toContain(index);
    }
    const walked = solve(level).cells.filter((cell) => level.tileAt(cell) === 'floor');
    const walled = graph.filter(({ room, onRoute }) => onRoute && ['normal', 'cave'].includes(room.kind));
    expect(new Set(walled.map(({ room }) => room))).toEqual(new Set(walked.map((cell) => level.roomAt(cell))));
  }
});

test('in halls, neighbours are the rooms that share a door', () => {
  const level = dungeon({ layout: 'halls', seed: 3 });
  const shareDoor = (a, b) =>
    a !== b && a.exits.some((exit) => b.exits.some((other) => String(exit) === String(other)));
  for (const { room, neighbors } of roomGraph(level)) {
    expect(neighbors.map((index) => level.rooms[index])).toEqual(level.rooms.filter((other) => shareDoor(room, other)));
  }
  expect(refusal(() => roomGraph(generate())).message).toContain('needs a dungeon');
});

test.each([
  [{ width: 40 }, 'width means nothing in layout "rogue"'],
  [{ layout: 'caves', slots: [2, 2] }, 'slots means nothing in layout "caves"'],
  [{ layout: 'rooms', exact: true }, 'exact means nothing'],
  [{ layout: 'rooms', minRoom: 6, maxRoom: 4 }, 'a maxRoom of at least 6'],
  [{ layout: 'rooms', width: 10, height: 10 }, 'at least 11x5'],
  [{ layout: 'cave' }, 'did you mean "caves"'],
  [{ layout: 'halls', width: 20_000, height: 20_000 }, 'the limit is 100,000,000'],
])('%o is refused with its cause', (options, message) => {
  expect(refusal(() => dungeon(options)).message).toContain(message);
});
