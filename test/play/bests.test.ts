import { expect, test } from 'vitest';
import { contestOf } from '../../src/game/modes/contest.ts';
import { settlePlay } from '../../src/game/modes/settle.ts';
import { generate } from '../../src/index.ts';
import { readBest } from '../../src/play/storage/bests.ts';
import { openTab } from './support/tab.ts';

const contest = (options, maze = undefined) => contestOf(settlePlay(options, maze), maze);

test('runs compete when only their seed or look differs', () => {
  expect(contest({ mode: 'descent', seed: 1 })).toBe(contest({ mode: 'descent', seed: 2, floor: 1 }));
  expect(contest({ width: 9, height: 9, theme: 'keep', creatures: false })).toBe(contest({ height: 9, width: 9 }));
  expect(contest({}, generate({ seed: 1 }))).toBe(contest({}, generate({ seed: 1 })));
});

test('runs through other kinds of maze, or from other floors, do not compete', () => {
  const contests = [
    ...[{}, { width: 1, height: 1 }, { shape: 'hex' }, { creatures: true }].map((more) =>
      contest({ mode: 'custom', ...more }),
    ),
    ...[1, 2].map((seed) => contest({}, generate({ seed }))),
    ...[1, 8].map((floor) => contest({ mode: 'descent', floor })),
    ...[1, 8].map((depth) => contest({ mode: 'dungeon', depth })),
    ...['2027-01-04', '2027-01-05'].map((date) => contest({ mode: 'daily', date })),
  ];
  expect(new Set(contests).size).toBe(contests.length);
});

test("a run begun on a later floor leaves the Descent's best alone", async () => {
  const tab = await openTab('mode=descent&seed=7&floor=2');
  await tab.finish();
  expect(readBest(tab.storage, 'descent')).toBeUndefined();
});

test('a run is compared with other runs, and never with its own earlier floors', async () => {
  const first = await openTab('mode=descent&seed=7');
  await first.descend();
  await first.finish();
  const { points } = first.state.progress;
  expect([first.session.earlierBest, readBest(first.storage, 'descent').points]).toEqual([undefined, points]);

  const second = await openTab('mode=descent&seed=8');
  for (let floor = 1; floor < 4; floor++) await second.descend();
  await second.finish();
  expect(second.state.progress.points).toBeGreaterThan(points);
  expect([second.session.earlierBest, (await second.reload()).session.earlierBest]).toEqual([points, points]);
});
