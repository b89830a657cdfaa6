import { readdirSync, readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from '../../src/formats/parse.ts';
import { Pilot } from '../../src/game/bots/pilot.ts';
import { playOut } from '../../src/game/bots/play-out.ts';
import { SKILLS } from '../../src/game/bots/skills.ts';
import { buildLevel } from '../../src/game/level/build-level.ts';
import { NO_ASSISTS } from '../../src/game/rules/assists.ts';
import { ITEM_KINDS } from '../../src/game/rules/kinds.ts';
import { continueGame, nextPlay, startGame } from '../../src/game/rules/start.ts';
import { readSave, SAVE_LIMIT, writeSave } from '../../src/game/save/save.ts';
import { describeSurroundings } from '../../src/game/text/surroundings.ts';
import { tick } from '../../src/game/tick.ts';
import { MazeError } from '../../src/index.ts';
import { toPlain } from '../../src/maze/plain.ts';
import { refusal } from '../reference.ts';
import { floorLevel, hold, landed, levelOf } from './scene.ts';

const FIXTURE = readFileSync(new URL('../fixtures/saves-1/keep.json', import.meta.url), 'utf8');

function fresh(level) {
  const game = startGame(level);
  Object.assign(game.state.progress.items, { chalk: 9, pebble: 9, updraft: 1, thread: 9 });
  return game;
}

/** A heedless bot's run, with items used and leaps made along the way, so that every part of the state changes. */
function record([theme, twist]) {
  const level = floorLevel(theme, twist);
  const game = fresh(level);
  const pilot = new Pilot(game, { ...SKILLS.middling, reaction: Infinity });
  const inputs = [];
  while (!game.state.leaving && game.state.phase !== 'over' && inputs.length < 6000) {
    const at = inputs.length;
    const input = pilot.input();
    const item = at % 200 === 0 ? ITEM_KINDS[(at / 200) % 4] : null;
    inputs.push({
      ...input,
      item,
      jump: input.jump || at % 450 === 0,
      run: at % 500 < 100,
      pin: at < 2 ? level.exits[0] : null,
    });
    tick(game, inputs[at]);
  }
  return { level, inputs, end: writeSave(game), state: game.state };
}

const runs = [['keep', 'lights-out'], ['ramparts', 'gates'], ['tower', 'false-exit'], ['night']].map(record);

test('a recorded run replays to the same final state', () => {
  for (const { level, inputs, state } of runs) {
    const game = fresh(buildLevel(level.play, undefined, level.recipe));
    for (const input of inputs) tick(game, input);
    expect(game.state).toEqual(state);
  }
});

test('a game that is saved and opened again and again, at any ticks, goes on identically', async () => {
  await fc.assert(
    fc.property(
      fc.constantFrom(...runs),
      fc.array(fc.nat(), { minLength: 25, maxLength: 25 }),
      ({ level, inputs, end }, ticks) => {
        const saveAt = new Set(ticks.map((at, i) => (at + 131 * i) % inputs.length));
        let game = fresh(level);
        inputs.forEach((input, at) => {
          tick(game, input);
          if (saveAt.has(at)) game = readSave(writeSave(game));
        });
        expect(JSON.parse(writeSave(game))).toEqual(JSON.parse(end));
      },
    ),
    { numRuns: 10 },
  );
});

const RELEASED = new URL('../fixtures/saves-1/', import.meta.url);

test.each(readdirSync(RELEASED))('a save of version 1 (%s) opens with all that it had, and goes on', (name) => {
  const text = readFileSync(new URL(name, RELEASED), 'utf8');
  const game = readSave(text, { ...NO_ASSISTS });
  const [old, now] = [JSON.parse(text), JSON.parse(writeSave(game))];
  const { key, ...level } = old.level;
  const { drop, dive, updraft, hasKey, creatures, review, phase, phaseSeconds, ...state } = old.state;
  state.progress.witnessed = state.progress.witnessed.map((type) => type.replace('updraft', 'look'));
  expect(toPlain(parse(now.maze))).toEqual(toPlain(parse(old.maze)));
  expect(now.level).toMatchObject({ ...level, keys: key ? [key] : [] });
  expect(now.state).toMatchObject({
    ...state,
    phase: updraft === null ? phase : 'drop',
    dive: dive ?? 0,
    keysTaken: hasKey ? [key.cell] : [],
    creatures: creatures.map(({ gem, ...creature }) => creature),
    review: review && { ...review, offer: review.offer.map((item) => ({ item })) },
  });

  game.assists = { ...NO_ASSISTS, creaturesOff: true };
  expect(playOut(game)).toBe(true);
  expect(game.state.review).not.toBeNull();
  if (level.play.mode === 'daily') return;
  const next = continueGame(game, levelOf(nextPlay(game)));
  expect(next.level.rules.dropSeconds).toBeNull();
  expect(next.state.progress.points).toBe(game.state.progress.points);
});

test('a save from before an item existed opens with none of it', () => {
  const data = JSON.parse(runs[0].end);
  delete data.state.progress.items.thread;
  delete data.state.thread;
  expect(readSave(JSON.stringify(data)).state).toMatchObject({ thread: [], progress: { items: { thread: 0 } } });
});

test.each([
  ['', /damaged/],
  [FIXTURE.slice(0, 5000), /damaged/],
  ['{"format":"mazewright-save","version":3}', /of version 3, and this game reads up to version 2/],
  [FIXTURE.replace('"hearts":3', '"hearts":"three"'), /damaged at state\.progress\.hearts/],
  [' '.repeat(SAVE_LIMIT + 1), /the limit is 2,000,000/],
])('a bad save is refused with its cause (%#)', (text, message) => {
  expect(refusal(() => readSave(text))).toMatchObject({ code: 'bad-save', message: expect.stringMatching(message) });
});

test('a save with any one value changed is either refused or plays on', async () => {
  const midRun = writeSave(landed(runs[1].level));
  const junk = fc.constantFrom(null, undefined, -1, 0, 1, 0.5, 77, 1839, 1e9, 1e300, '', 'run', true, [], {}, [3]);
  await fc.assert(
    fc.property(fc.array(fc.noBias(fc.nat()), { minLength: 6, maxLength: 6 }), junk, (path, value) => {
      const data = JSON.parse([FIXTURE, midRun][path[1] % 2]);
      let holder = data;
      let name = path[0] % 3 ? 'state' : 'level';
      for (const choice of path.slice(1)) {
        const names = Object.keys(typeof holder[name] === 'object' ? (holder[name] ?? {}) : {});
        if (names.length > 0) [holder, name] = [holder[name], names[choice % names.length]];
      }
      holder[name] = value;
      try {
        const game = readSave(JSON.stringify(data));
        hold(game, 1, { walk: 1, run: true, use: true, item: 'pebble' });
        expect(describeSurroundings(game)).toMatch(/Ways/);
      } catch (error) {
        if (!(error instanceof MazeError)) throw error;
        expect(error.code).toBe('bad-save');
      }
    }),
    { numRuns: 400 },
  );
});
