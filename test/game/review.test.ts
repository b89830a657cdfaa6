import { expect, test } from 'vitest';
import { Pilot } from '../../src/game/bot/pilot.ts';
import { continueGame, nextPlay } from '../../src/game/game.ts';
import { ITEMS } from '../../src/game/items.ts';
import { tick } from '../../src/game/tick.ts';
import { landed, levelOf, press, scene } from './scene.ts';

const FORKS = `
  #########
  #S.....E#
  ##.#.#*##
  ####.####
  ####.####
  #########`;

/** Plays steps written as letters: forward, back, left and right. */
function walk(letters, rules = {}) {
  const game = scene([FORKS], { steps: true, tiring: false, ...rules });
  game.state.progress.hearts = 1;
  for (const letter of letters) press(game, { step: { f: 'forward', b: 'back', l: 'left', r: 'right' }[letter] }, 0.25);
  return game;
}

function finish(game) {
  const pilot = new Pilot();
  while (game.state.phase === 'run') tick(game, pilot.input(game));
  return game;
}

test('the shortest way earns the time and route medals, and has no wrong turn', () => {
  const { review } = walk('ffffff').state;
  expect(review).toMatchObject({ walkedSteps: 6, shortestSteps: 6, wrongTurn: null, healed: false });
  expect(review.medals).toEqual({ time: true, route: true, gems: false });
  expect(review.score).toEqual({ exit: 1000, time: 2000, route: 1000, gems: 0, secrets: 0, dive: 400 });
  expect(review.points).toBe(4400);
});

test('the costliest wrong turn is marked where the player left the best route', () => {
  const { review, route } = walk('frfblffrfffbbblfff').state;
  expect(review).toMatchObject({ walkedSteps: 14, medals: { route: false }, score: { route: 429 } });
  expect(review.wrongTurn).toMatchObject({ x: 4.5, y: 1.5, wastedSteps: 6 });
  expect(route.slice(review.wrongTurn.from, review.wrongTurn.to)).toContain(4 * 9 + 4);
});

test('taking every gem earns a medal and a heart', () => {
  const { review, progress } = walk('fffffrfblf').state;
  expect(review).toMatchObject({ medals: { gems: true }, healed: true, score: { gems: 250 } });
  expect(progress.hearts).toBe(2);
});

test('wizard mode is not scored', () => {
  expect(walk('ffffff', { wizard: true }).state.review.points).toBe(0);
});

test('the chosen item, the hearts and the points go down to the next floor', () => {
  const game = finish(landed(levelOf({ mode: 'descent', seed: 5 })));
  const { offer, points } = game.state.review;
  expect(new Set(offer).size).toBe(2);
  expect(press(game, { choice: 2 })).toEqual([]);
  press(game, { choice: 1 });
  press(game, { choice: 0 });
  const next = continueGame(game, levelOf(nextPlay(game)));
  const items = { chalk: ITEMS.chalk.uses, pebble: 0, updraft: 0, thread: 0 };
  items[offer[1]] += ITEMS[offer[1]].uses;
  expect(next.level.title).toBe('Floor 2: The Hedges');
  expect(next.state).toMatchObject({ phase: 'drop', progress: { hearts: 3, points, items } });
});

test('the eighth floor wins the Descent, and endless floors follow', () => {
  const game = finish(landed(levelOf({ mode: 'descent', seed: 5, floor: 8 }), { creaturesOff: true }));
  press(game, { choice: 0 });
  expect(game.state).toMatchObject({ phase: 'over', outcome: 'won' });
  expect(levelOf(nextPlay(game)).lairs.filter(({ kind }) => kind === 'hunter')).toHaveLength(2);
});

test('a dungeon leads to the next depth, and a Classic maze to nothing', () => {
  expect(nextPlay(landed(levelOf({ mode: 'dungeon', seed: 5, depth: 3 })))).toEqual({
    mode: 'dungeon',
    seed: 5,
    depth: 4,
  });
  expect(nextPlay(landed(levelOf({ mode: 'classic' })))).toBeNull();
});
