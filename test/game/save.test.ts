import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Pilot } from '../../src/game/bot/pilot.ts';
import { playOut } from '../../src/game/bot/play-out.ts';
import { startGame } from '../../src/game/game.ts';
import { ITEM_KINDS } from '../../src/game/items.ts';
import { readSave, SAVE_LIMIT, writeSave } from '../../src/game/save/save.ts';
import { tick } from '../../src/game/tick.ts';
import { describeSurroundings } from '../../src/game/words/surroundings.ts';
import { MazeError } from '../../src/index.ts';
import { refusal } from '../reference.ts';
import { hold, levelOf } from './scene.ts';

const FIXTURE = readFileSync(new URL('../fixtures/saves-1/keep.json', import.meta.url), 'utf8');

function fresh(level) {
  const game = startGame(level);
  game.state.progress.items = { chalk: 9, pebble: 9, updraft: 1, thread: 9 };
  return game;
}

/** A heedless bot's run, with items used and leaps made along the way, so that every part of the state changes. */
function record(floor) {
  const level = levelOf({ mode: 'descent', seed: 3, floor });
  const game = fresh(level);
  const pilot = new Pilot({ wary: false });
  const inputs = [];
  while (!game.state.leaving && game.state.phase !== 'over' && inputs.length < 6000) {
    const at = inputs.length;
    const input = pilot.input(game);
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

const runs = [2, 4, 6, 7].map(record);

test('a recorded run replays to the same final state', () => {
  for (const { level, inputs, state } of runs) {
    const game = fresh(levelOf(level.play));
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

test('a save of version 1 opens whole, and can be played to the end', () => {
  const game = readSave(FIXTURE);
  expect(JSON.parse(writeSave(game))).toEqual(JSON.parse(FIXTURE));
  expect(game.level.title).toBe('Floor 4: The Keep');
  expect(playOut(game, new Pilot())).toBe(true);
  expect(game.state.review).not.toBeNull();
});

test.each([
  ['', /damaged/],
  [FIXTURE.slice(0, 5000), /damaged/],
  ['{"format":"mazewright-save","version":2}', /of version 2, and this game reads version 1/],
  [FIXTURE.replace('"hearts":3', '"hearts":"three"'), /damaged at state\.progress\.hearts/],
  [' '.repeat(SAVE_LIMIT + 1), /the limit is 2,000,000/],
])('a bad save is refused with its cause (%#)', (text, message) => {
  expect(refusal(() => readSave(text))).toMatchObject({ code: 'bad-save', message: expect.stringMatching(message) });
});

test('a save with any one value changed is either refused or plays on', async () => {
  const junk = fc.constantFrom(null, undefined, -1, 0, 1, 0.5, 77, 1839, 1e9, 1e300, '', 'run', true, [], {}, [3]);
  await fc.assert(
    fc.property(fc.array(fc.noBias(fc.nat()), { minLength: 6, maxLength: 6 }), junk, (path, value) => {
      const data = JSON.parse(FIXTURE);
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
