import { beforeEach, expect, test, vi } from 'vitest';
import { buildLevel } from '../../src/game/build/build-level.ts';
import { startGame } from '../../src/game/game.ts';
import { settlePlay } from '../../src/game/options.ts';
import { writeSave } from '../../src/game/save/save.ts';
import { DEFAULT_BINDINGS, rebind } from '../../src/play/input/bindings.ts';
import { readBest, recordScore } from '../../src/play/storage/bests.ts';
import { GameStorage } from '../../src/play/storage/game-storage.ts';
import { savedGame, savedRuns, saveGame } from '../../src/play/storage/saves.ts';
import { readSettings, writeSettings } from '../../src/play/storage/stored-settings.ts';

class MemoryStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

const notices = [];
const tab = () => new GameStorage((notice) => notices.push(notice));
const descent = (seed) => startGame(buildLevel(settlePlay({ mode: 'descent', seed })));

beforeEach(() => {
  notices.length = 0;
  vi.restoreAllMocks();
  vi.stubGlobal('localStorage', new MemoryStorage());
});

test("two tabs keep each other's bests and settings", () => {
  const [first, second] = [tab(), tab()];
  recordScore(first, 'descent', { points: 900, labels: '' });
  recordScore(second, 'descent', { points: 400, labels: '' });
  recordScore(second, 'classic', { points: 50, labels: 'full map' });
  writeSettings(first, { invert: true });
  writeSettings(second, { volume: 0 });
  expect([readBest(tab(), 'descent').points, readBest(tab(), 'classic').labels]).toEqual([900, 'full map']);
  expect(readSettings(tab())).toEqual({ invert: true, volume: 0 });
});

test('settings and bests of version 1 keep opening', () => {
  localStorage['mazewright.settings'] = '{"version":1,"fieldOfView":100,"movement":"step","keys":{"use":["KeyF"]}}';
  localStorage['mazewright.best.descent'] = '{"version":1,"points":12500,"labels":"creatures off"}';
  expect(readSettings(tab())).toEqual({
    fieldOfView: 100,
    movement: 'step',
    keys: { ...DEFAULT_BINDINGS, use: ['KeyF'] },
  });
  expect(readBest(tab(), 'descent')).toEqual({ points: 12_500, labels: 'creatures off' });
});

test.each(['{"vers', 'null', '{"version":2}', '{"version":1,"volume":9}', '{"version":1,"keys":{"use":5}}'])(
  'the settings %s are set aside whole',
  (text) => {
    localStorage['mazewright.settings'] = text;
    expect(readSettings(tab())).toEqual({});
    expect(Object.entries(localStorage)).toEqual([[expect.stringContaining('damaged'), text]]);
    expect(notices).toHaveLength(1);
  },
);

test('a damaged save that there is no room to set aside is not written over', async () => {
  const [storage, game] = [tab(), descent(1)];
  localStorage['mazewright.save.descent.1'] = 'damaged';
  vi.spyOn(MemoryStorage.prototype, 'setItem').mockImplementationOnce(() => {
    throw new Error('full');
  });
  expect(await savedGame(storage, game.level.play)).toBeUndefined();
  saveGame(storage, game, writeSave);
  expect(localStorage['mazewright.save.descent.1']).toBe('damaged');
});

test('a new run replaces no other, up to the five latest', async () => {
  const clock = vi.spyOn(Date, 'now');
  for (let seed = 1; seed <= 6; seed++) {
    clock.mockReturnValue(seed);
    saveGame(tab(), descent(seed), writeSave);
  }
  expect(savedRuns(tab(), 'descent').map(({ seed }) => seed)).toEqual([6, 5, 4, 3, 2]);
  expect((await savedGame(tab(), descent(2).level.play)).state).toEqual(descent(2).state);
});

test("taking another action's only key swaps the two", () => {
  expect(rebind(DEFAULT_BINDINGS, 'use', 'Space')).toMatchObject({ use: ['Space'], jump: ['KeyE'] });
});
