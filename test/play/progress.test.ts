import { expect, test, vi } from 'vitest';
import { IDLE } from '../../src/game/input.ts';
import { writeGhost } from '../../src/game/save/ghost.ts';
import { readResults } from '../../src/play/storage/results.ts';
import { savedRuns } from '../../src/play/storage/saves.ts';
import { openTab, Tab } from './support/tab.ts';

const DESCENT = 'mode=descent&seed=7';
const DAILY = 'mode=daily&date=2027-01-04';
const DUNGEON = 'mode=dungeon&slots=2x2&seed=1';

const runsOnTitle = () => savedRuns(new Tab().storage);
const titles = () => runsOnTitle().map(({ title }) => title);

/** A tab that is paused a little way into a level. */
async function pausedTab(query, descents = 0) {
  const tab = await openTab(query);
  for (let i = 0; i < descents; i++) await tab.descend();
  await tab.playFor(90);
  tab.navigation.pause();
  return tab;
}

async function lose(tab) {
  await tab.playUntil(
    ({ outcome }) => outcome,
    ({ state }) => {
      Object.assign(state, { phase: 'over', outcome: 'lost' });
      return IDLE;
    },
  );
}

test.each([
  ['goes to the title', (tab) => tab.navigation.leave()],
  ['is closed', (tab) => tab.navigation.stop()],
  ['resumes', (tab) => tab.navigation.resume()],
])('floor 3 from a second tab is kept when the first, on floor 2, %s', async (_, act) => {
  const first = await pausedTab(DESCENT, 1);
  await pausedTab(DESCENT, 1);
  await act(first);
  await first.settle();
  expect(titles()).toEqual([expect.stringMatching(/^Floor 3/)]);
});

test('a tab that resumes, or leaves a review, goes on from where another tab took the run', async () => {
  const paused = await pausedTab(DESCENT);
  const reviewing = await openTab(DESCENT);
  await reviewing.finish();
  const { state } = await pausedTab(DESCENT, 2);
  paused.navigation.resume();
  await reviewing.descend();
  for (const tab of [paused, reviewing]) {
    expect(tab.state.player.pose).toEqual(state.player.pose);
    expect([tab.title, tab.noticeTexts]).toEqual([
      expect.stringMatching(/^Floor 3/),
      [expect.stringContaining('another tab')],
    ]);
  }
});

test('an idle tab does not bring back a run that was lost in another', async () => {
  const first = await pausedTab(DESCENT);
  const second = await openTab(DESCENT);
  second.navigation.resume();
  await lose(second);
  await first.navigation.leave();
  expect(titles()).toEqual([]);
});

test('runs with no progress are not kept, and push no other run out', async () => {
  const tab = await pausedTab(DESCENT, 1);
  for (let i = 0; i < 6; i++) {
    await tab.navigation.start({ mode: 'descent' });
    await tab.playUntil(
      ({ ticks }) => ticks > 30,
      ({ state }) => ({ ...IDLE, jump: state.phase === 'drop' }),
    );
    await tab.navigation.leave();
  }
  expect(titles()).toEqual([expect.stringMatching(/^Floor 2/)]);
});

test('every run with progress is kept until the player deletes it', async () => {
  for (let seed = 1; seed <= 7; seed++) await pausedTab(`mode=descent&seed=${seed}`);
  await new Tab().settle();
  new Tab().navigation.deleteRun(runsOnTitle().find(({ start }) => start.seed === 4));
  expect(
    runsOnTitle()
      .map(({ start }) => start.seed)
      .sort(),
  ).toEqual([1, 2, 3, 5, 6, 7]);
});

test("a Daily and a race against a friend's ghost each go on where they were", async () => {
  const friend = await openTab(DAILY);
  await friend.finish();
  const link = `mode=daily&ghost=${writeGhost(friend.session.game)}`;
  const own = await pausedTab(DAILY);
  const race = await openTab(link);
  expect(race.state.ticks).toBe(0);
  await race.playFor(200);

  expect((await race.reload()).session.status()).toMatchObject({ phase: 'paused', ghost: expect.anything() });
  expect((await openTab(link)).state.ticks).toBe(race.state.ticks);
  expect((await openTab(DAILY)).state.ticks).toBe(own.state.ticks);
  await own.navigation.continueRun(runsOnTitle().find(({ ghost }) => ghost));
  expect([own.state.ticks, own.session.request.ghost.seconds]).toEqual([race.state.ticks, friend.state.review.seconds]);
});

test('a finished Daily reloads to the title, which has its result, and a worse try leaves that alone', async () => {
  const tab = await openTab(DAILY);
  await tab.finish();
  const ghost = writeGhost(tab.session.game);
  const reloaded = await tab.reload();
  expect([reloaded.navigation.screen.name, titles()]).toEqual(['title', []]);

  const slower = await openTab(DAILY);
  await slower.playUntil(
    ({ ticks }) => ticks > 9000,
    () => IDLE,
  );
  await slower.finish();
  expect(readResults(reloaded.storage)).toMatchObject([{ ghost, text: expect.stringContaining('2027-01-04') }]);
});

test('an unfinished Daily is on the title the next day', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-01-04T12:00Z') });
  const { state } = await pausedTab('mode=daily');
  vi.setSystemTime(new Date('2027-01-05T12:00Z'));
  const tab = await openTab('');
  await tab.navigation.continueRun(runsOnTitle()[0]);
  vi.useRealTimers();
  expect([tab.title, tab.state.ticks]).toEqual([expect.stringContaining('2027-01-04'), state.ticks]);
});

test("a Dungeon's points stay through Start again and a reload, even on a review", async () => {
  const tab = await pausedTab(DUNGEON, 2);
  const { points } = tab.state.progress;
  expect(points).toBeGreaterThan(0);
  await tab.progression.again();
  expect([tab.title, tab.state.ticks, tab.state.progress.points]).toEqual(['Depth 3', 0, points]);
  const reloaded = await tab.reload();
  expect([reloaded.title, reloaded.state.progress.points, reloaded.noticeTexts]).toEqual(['Depth 3', points, []]);

  await reloaded.finish();
  const deeper = await reloaded.reload();
  expect([deeper.title, deeper.state.progress.points]).toEqual(['Depth 4', reloaded.state.progress.points]);
  expect(titles()).toEqual(['Depth 4']);
});

test('a reload on a lost Descent gives the title, and its link gives a new game', async () => {
  const tab = await pausedTab(DESCENT);
  await lose(tab);
  expect((await tab.reload()).navigation.screen.name).toBe('title');
  expect((await openTab(DESCENT)).state.phase).toBe('drop');
});

test('floor= opens that floor though the seed has a save, and both runs are kept', async () => {
  const { state } = await pausedTab(DESCENT, 1);
  for (const floor of [1, 3]) {
    const tab = await openTab(`${DESCENT}&floor=${floor}`);
    expect([tab.title, tab.state.ticks]).toEqual([expect.stringContaining(`Floor ${floor}`), 0]);
  }
  expect((await openTab(`${DESCENT}&floor=2`)).state.ticks).toBe(state.ticks);

  const later = await (await pausedTab(`${DESCENT}&floor=3`, 1)).reload();
  expect([later.title, ...later.noticeTexts]).toEqual([
    expect.stringContaining('Floor 4'),
    expect.stringContaining('Floor 4'),
  ]);
  expect(titles()).toHaveLength(2);
});

test("a headset's trigger does not skip a review that has only just opened", async () => {
  const tab = await openTab('mode=custom&size=2x2&seed=1');
  await tab.finish();
  const { session } = tab;
  tab.progression.proceed();
  expect(tab.session).toBe(session);
  await tab.playUntil(
    ({ phaseSeconds }) => phaseSeconds > 1,
    () => IDLE,
  );
  tab.progression.proceed();
  await tab.settle();
  expect(tab.state.phase).toBe('drop');
});

test('a game that is paused before its first tick stays paused through a change of view', async () => {
  const tab = await openTab(DESCENT);
  tab.navigation.pause();
  tab.navigation.changeSettings({ view: 'retro' });
  await tab.settle();
  expect(tab.session.status().phase).toBe('paused');
});
