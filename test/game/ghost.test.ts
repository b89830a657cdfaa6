import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Pilot } from '../../src/game/bots/pilot.ts';
import { playOut } from '../../src/game/bots/play-out.ts';
import { LOOKS } from '../../src/game/floors/floors.ts';
import { buildLevel } from '../../src/game/level/build-level.ts';
import { settlePlay } from '../../src/game/modes/settle.ts';
import { elapsed } from '../../src/game/rules/game.ts';
import { checksumOf } from '../../src/game/save/checksum.ts';
import { GHOST_LIMIT, ghostPose, readGhost, writeGhost } from '../../src/game/save/ghost.ts';
import { dailyResult, raceWords } from '../../src/game/text/daily-result.ts';
import { tick } from '../../src/game/tick.ts';
import { STOREY_HEIGHT } from '../../src/space/dimensions.ts';
import { refusal } from '../reference.ts';
import { floorLevel, hold, landed, levelOf } from './scene.ts';

const FIXTURE = readFileSync(new URL('../fixtures/ghost-1.txt', import.meta.url), 'utf8').trim();

const RELEASED = JSON.parse(readFileSync(new URL('../fixtures/ghosts-1.json', import.meta.url), 'utf8'));

function runDaily(date, idleSeconds = 0) {
  const game = landed(levelOf({ mode: 'daily', date }), { creaturesOff: true });
  hold(game, idleSeconds);
  const pilot = new Pilot(game);
  const places = [];
  while (game.state.phase === 'run') {
    tick(game, pilot.input());
    places.push({ ...game.state.player.pose, seconds: elapsed(game) });
  }
  return { game, places };
}

test.each(['2027-01-04', '2027-01-05', '2027-01-06', '2027-01-07'])(
  'the ghost of %s goes where the player went',
  (date) => {
    const { game, places } = runDaily(date);
    const ghost = readGhost(writeGhost(game));
    expect(ghost).toMatchObject({ date, seconds: elapsed(game) });
    const strays = places.map(({ x, y, z, seconds }) => {
      const pose = ghostPose(ghost, seconds);
      return Math.hypot(pose.x - x, pose.y - y, (pose.z - z) / 3);
    });
    expect(Math.max(...strays)).toBeLessThan(0.35);
  },
);

test.each([0, 9, 60, 1800])('a ghost fits in a link unescaped, after a run with %i idle seconds', (idle) => {
  const text = writeGhost(runDaily('2027-01-04', idle).game);
  expect(text.length).toBeLessThanOrEqual(GHOST_LIMIT);
  expect(new URLSearchParams({ ghost: text }).toString()).toBe(`ghost=${text}`);
  expect(readGhost(text).seconds).toBeGreaterThan(idle);
});

test('a ghost of version 1 still opens, with a full stop after it too', () => {
  expect(readGhost(FIXTURE)).toMatchObject({ date: '2027-01-04', samples: { 0: { x: 0.5, y: -1.5, z: 0 } } });
  expect(readGhost(` ${FIXTURE}.\n`)).toEqual(readGhost(FIXTURE));
});

test.each(RELEASED)('a ghost of version 1 opens on the walls that it was run on (%#)', ({ link, walls }) => {
  const ghost = readGhost(link);
  const level = buildLevel(settlePlay({ mode: 'daily', date: ghost.date }), undefined, ghost.course);
  expect(checksumOf([...level.maze.linkBits].join())).toBe(walls);
  const { x, y, z } = ghost.samples.at(-1);
  const [exit] = level.maze.goals;
  expect([exit, ...level.maze.links(exit)]).toContain(level.maze.grid.locate(x, y, Math.round(z / STOREY_HEIGHT)));

  const game = landed(level, { creaturesOff: true });
  playOut(game);
  expect(readGhost(writeGhost(game)).course).toBe('version 1');
});

test.each(LOOKS.map(({ theme }) => theme))(
  'a ghost carries its floor (%s) and its assists, whatever its date now gives',
  (theme) => {
    const level = floorLevel(theme, 'glance');
    const game = landed(level, { creaturesOff: true });
    hold(game, 36);
    playOut(game);
    const text = writeGhost(game);
    const ghost = readGhost(text);
    expect(text.length).toBeLessThanOrEqual(GHOST_LIMIT);
    expect(buildLevel(level.play, undefined, ghost.course)).toEqual(level);
    expect(raceWords(ghost)).toMatch(/The time to beat is 1:\d\d, run with creatures off\.$/);
  },
);

test('a ghost cannot order a huge maze', () => {
  const { game } = runDaily('2027-01-04');
  const recipe = { ...game.level.recipe, source: { maze: { width: 9000, height: 9000, seed: 1 } } };
  expect(refusal(() => readGhost(writeGhost({ ...game, level: { ...game.level, recipe } }))).code).toBe('bad-link');
});

test.each([
  ['', /damaged or was cut short/],
  [FIXTURE.slice(0, -20), /damaged or was cut short/],
  [`3${FIXTURE.slice(1)}`, /of version 3/],
  ['A'.repeat(5000), /5,000 characters, and a ghost has at most 1,800/],
])('a bad ghost is refused with its cause (%#)', (text, message) => {
  expect(refusal(() => readGhost(text))).toMatchObject({ code: 'bad-link', message: expect.stringMatching(message) });
});

test('any damage to a ghost is noticed', async () => {
  const place = fc.noBias(fc.nat({ max: FIXTURE.length - 2 }));
  await fc.assert(
    fc.property(place, fc.nat({ max: 8 }), fc.string({ maxLength: 5 }), (at, lost, added) => {
      const text = FIXTURE.slice(0, at) + added + FIXTURE.slice(at + lost);
      fc.pre(!text.includes(FIXTURE));
      expect(refusal(() => readGhost(text)).code).toBe('bad-link');
    }),
    { numRuns: 1000 },
  );
});

test('the result of a Daily is one line that gives nothing away', () => {
  expect(dailyResult(runDaily('2027-01-04').game)).toMatch(
    /^Mazewright 2027-01-04 · \d:\d\d \(par \d:\d\d\) · ★★☆ · gems 0\/3 · [\d,]+ points · with creatures off$/,
  );
});
