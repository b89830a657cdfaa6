import { expect, test, vi } from 'vitest';
import { contestOf } from '../../src/game/modes/contest.ts';
import { settlePlay } from '../../src/game/modes/settle.ts';
import { DEFAULT_BINDINGS, rebind } from '../../src/play/input/bindings.ts';
import { readBest, recordScore } from '../../src/play/storage/bests.ts';
import { readEntry, writeEntry } from '../../src/play/storage/entry.ts';
import { savedRuns } from '../../src/play/storage/saves.ts';
import { readSettings, writeSettings } from '../../src/play/storage/stored-settings.ts';
import released from '../fixtures/browser-storage-1.json' with { type: 'json' };
import { MemoryStorage, openTab, Tab } from './support/tab.ts';

const DESCENT = 'mode=descent&seed=7';
const SAVE = 'mazewright.save.descent.7';

test("two tabs keep each other's bests and settings", () => {
  const [first, second, third] = [new Tab().storage, new Tab().storage, new Tab().storage];
  recordScore(first, 'descent', { points: 900, labels: '' });
  recordScore(second, 'descent', { points: 400, labels: '' });
  recordScore(second, 'classic', { points: 50, labels: 'full map' });
  writeSettings(first, { invert: true });
  writeSettings(second, { volume: 0 });
  expect([readBest(third, 'descent').points, readBest(third, 'classic').labels]).toEqual([900, 'full map']);
  expect(readSettings(third)).toEqual({ invert: true, volume: 0 });
});

test('the settings and bests of browser storage 1 open whole', () => {
  Object.assign(localStorage, released);
  const { storage, preferences, noticeTexts } = new Tab();
  const { version, ...settings } = JSON.parse(released['mazewright.settings']);
  expect(preferences.current).toMatchObject(settings);
  const plays = [
    { mode: 'daily', date: '2027-01-03' },
    ...['descent', 'classic', 'retro', 'dungeon', 'custom'].map((mode) => ({ mode })),
  ];
  const bests = plays.map((options) => readBest(storage, contestOf(settlePlay(options))));
  expect(bests.map(({ points }) => points)).toEqual([2100, 12_500, 1800, 1700, 4200, 1900]);
  expect([bests[1].labels, noticeTexts, { ...localStorage }]).toEqual(['creatures off', [], released]);
});

test.each([
  [DESCENT, SAVE],
  ['mode=daily&date=2027-01-04', 'mazewright.save.daily.2027-01-04'],
])('the run %s of browser storage 1 is on the title, and goes on under the same key', async (query, key) => {
  localStorage[key] = released[key];
  const { title, save } = JSON.parse(released[key]);
  const { player, progress } = JSON.parse(save).state;
  expect(savedRuns(new Tab().storage)).toMatchObject([{ title, points: progress.points }]);
  const tab = await openTab(query);
  expect(tab.state).toMatchObject({ ticks: 240, player: { pose: player.pose }, progress: { points: progress.points } });
  await tab.playFor(10);
  expect((await tab.reload()).state.ticks).toBe(250);
  expect([Object.keys(localStorage), tab.noticeTexts]).toEqual([[key], []]);
});

test('an entry passes through each later migration in turn', () => {
  const step = (letter) => (fields) => ({ steps: fields.steps + letter });
  const format = { migrations: [step('a'), step('b')], check: (fields) => fields };
  const steps = [1, 2, 3].map((version) => readEntry(format, JSON.stringify({ version, steps: '' })).steps);
  expect([steps, writeEntry(format, {})]).toEqual([['ab', 'b', ''], '{"version":3}']);
});

test.each(['{"vers', 'null', '{"version":0}', '{"version":1,"volume":9}', '{"version":1,"keys":{"use":5}}'])(
  'the settings %s are set aside whole',
  (text) => {
    localStorage['mazewright.settings'] = text;
    const { storage, noticeTexts } = new Tab();
    expect(readSettings(storage)).toEqual({});
    expect(Object.entries(localStorage)).toEqual([[expect.stringContaining('damaged'), text]]);
    expect(noticeTexts).toHaveLength(1);
  },
);

test('a setting that only a later release knows survives a change of the others', () => {
  localStorage['mazewright.settings'] = '{"version":1,"future":3,"keys":{"wave":["KeyV"]}}';
  new Tab().preferences.change({ volume: 0 });
  expect(JSON.parse(localStorage['mazewright.settings'])).toMatchObject({
    future: 3,
    volume: 0,
    keys: { wave: ['KeyV'] },
  });
});

test("a later release's settings and bests are left alone, with an offer to update", () => {
  const newer = { 'mazewright.settings': '{"version":99}', 'mazewright.best.descent': '{"version":99}' };
  Object.assign(localStorage, newer);
  const tab = new Tab();
  tab.preferences.change({ volume: 0 });
  recordScore(tab.storage, 'descent', { points: 1, labels: '' });
  expect({ ...localStorage }).toEqual(newer);
  expect(tab.notices.list.map(({ command }) => command)).toEqual([tab.update, tab.update]);
});

test.each([
  ['entry', (entry) => ({ ...entry, version: 99 })],
  ['game', (entry) => ({ ...entry, save: JSON.stringify({ ...JSON.parse(entry.save), version: 99 }) })],
])('a save whose %s is of a later version is left alone, and opening it offers the update', async (_, change) => {
  const text = JSON.stringify(change(JSON.parse(released[SAVE])));
  localStorage[SAVE] = text;
  const tab = await openTab(DESCENT);
  expect(tab.navigation.screen).toMatchObject({
    message: expect.stringContaining('newer version'),
    remedy: tab.update,
  });
  expect({ ...localStorage }).toEqual({ [SAVE]: text });
});

test('a damaged save is set aside with a notice, and play goes on', async () => {
  localStorage[SAVE] = '{"version":1,"sav';
  const tab = await openTab(DESCENT);
  expect([tab.state.phase, tab.noticeTexts]).toEqual(['drop', [expect.stringContaining('has been set aside')]]);
  expect(Object.entries(localStorage)).toEqual([[expect.stringContaining('damaged'), '{"version":1,"sav']]);
});

function fillStorage() {
  return vi.spyOn(MemoryStorage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
}

test('a damaged save that there is no room to set aside is not written over', async () => {
  localStorage[SAVE] = 'damaged';
  const full = fillStorage();
  const tab = await openTab(DESCENT);
  full.mockRestore();
  await tab.finish();
  expect(localStorage[SAVE]).toBe('damaged');
});

test.each([
  ['full', fillStorage],
  ['blocked', () => vi.stubGlobal('localStorage', undefined)],
])('with storage that is %s, a notice comes at once and play goes on', async (_, breakStorage) => {
  breakStorage();
  const tab = await openTab(DESCENT);
  expect(tab.noticeTexts).toEqual([expect.stringContaining('storage is full or blocked')]);
  await tab.descend();
  expect(tab.title).toContain('Floor 2');
});

test("taking another action's only key swaps the two", () => {
  expect(rebind(DEFAULT_BINDINGS, 'use', 'Space')).toMatchObject({ use: ['Space'], jump: ['KeyE'] });
});
