import { expect, test } from 'vitest';
import { Pilot } from '../../src/game/bots/pilot.ts';
import { CHARMS } from '../../src/game/charms/charms.ts';
import { cardsOf, withTwist } from '../../src/game/floors/cards.ts';
import { LOOKS } from '../../src/game/floors/floors.ts';
import { ITEMS } from '../../src/game/items/items.ts';
import { ITEM_KINDS } from '../../src/game/rules/kinds.ts';
import { continueGame, nextPlay } from '../../src/game/rules/start.ts';
import { costliestWrongTurn } from '../../src/game/score/wrong-turn.ts';
import { cardWords } from '../../src/game/text/card-words.ts';
import { tick } from '../../src/game/tick.ts';
import { TWISTS } from '../../src/game/twists/twists.ts';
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
  const pilot = new Pilot(game);
  while (!game.state.review) tick(game, pilot.input());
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

test('a detour that ends in a capture is named too', () => {
  const { level } = scene([FORKS]);
  const at = (x, y) => level.maze.cellAt(x, y);
  const wandered = [1, 2, 3, 4].map((x) => at(x, 1)).concat([2, 3, 4, 3, 4].map((y) => at(4, y)));
  expect(costliestWrongTurn(level, [...wandered, -1, ...level.best])).toMatchObject({ x: 4.5, y: 1.5, wastedSteps: 5 });
  expect(costliestWrongTurn(level, [...wandered.slice(0, 4), -1, ...level.best])).toBeNull();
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
  expect(offer[0]).not.toEqual(offer[1]);
  expect(press(game, { choice: 2 })).toEqual([]);
  press(game, { choice: 1 });
  press(game, { choice: 0 });
  const next = continueGame(game, levelOf(nextPlay(game)));
  const items = { chalk: 0, pebble: 0, updraft: 0, thread: 0, [offer[1].item]: ITEMS[offer[1].item].uses };
  expect(next.level.title).toBe('Floor 2: The Hedges');
  expect(next.state).toMatchObject({ phase: 'drop', progress: { hearts: 3, points, items } });
});

test.each([0, 1])('card %i leads to the look and the twist that it shows, with its reward', (choice) => {
  const game = finish(landed(levelOf({ mode: 'descent', seed: 5, floor: 3 }), { creaturesOff: true }));
  const cards = cardWords(game);
  press(game, { choice });
  const { level, state } = continueGame(game, levelOf(nextPlay(game)));
  expect(cards[0].theme).not.toBe(cards[1].theme);
  expect([level.title, TWISTS[level.twist]]).toEqual([`Floor 4: ${cards[choice].floor.name}`, cards[choice].twist]);
  const held = [
    ...state.progress.charms.map((kind) => CHARMS[kind].name),
    ...ITEM_KINDS.map((kind) => `${ITEMS[kind].name} ×${state.progress.items[kind]}`),
  ];
  expect(held).toContain(cards[choice].reward.name);
});

test('no two runs are alike, and no twist comes twice in one', () => {
  const runs = Array.from({ length: 40 }, (_, seed) => [4, 5, 6, 7].flatMap((floor) => cardsOf(seed, floor)));
  expect(new Set(runs.map((cards) => cards.map(({ theme, twist }) => theme + twist).join())).size).toBe(runs.length);
  expect(new Set(runs.flat().map(({ twist }) => twist)).size).toBe(8);
  for (const cards of runs) expect(new Set(cards.slice(0, 4).map(({ twist }) => twist)).size).toBe(4);
});

test('the eighth floor wins the Descent, and endless floors follow', () => {
  const game = finish(landed(levelOf({ mode: 'descent', seed: 5, floor: 8 }), { creaturesOff: true }));
  press(game, { choice: 0 });
  expect(game.state).toMatchObject({ phase: 'over', outcome: 'won' });
  const { theme, twist, rules } = levelOf(nextPlay(game));
  const look = LOOKS.find((one) => one.theme === theme);
  expect(rules.pressure).toBeGreaterThan(withTwist(look, twist).pressure);
});

test('a dungeon leads to the next depth, and a Classic maze to nothing', () => {
  expect(nextPlay(landed(levelOf({ mode: 'dungeon', seed: 5, depth: 3 })))).toEqual({
    mode: 'dungeon',
    seed: 5,
    depth: 4,
  });
  expect(nextPlay(landed(levelOf({ mode: 'classic' })))).toBeNull();
});
