import { expect } from '@playwright/test';
import { solve } from '../../src/index.ts';
import { button, controlFrames, landIn, reachPhase, stateOf, test } from './support/game-page.ts';
import { cornersOf, finish, follow, keyHands, levelOf } from './support/walking.ts';

test.use({ viewport: { width: 256, height: 144 } });
test.beforeEach(({ page }) => controlFrames(page));

for (const [name, query] of [
  ['a hex maze', 'mode=custom&shape=hex&size=3x3&algorithm=prim&seed=1'],
  ['a polar maze', 'mode=custom&shape=polar&rings=3&algorithm=prim&seed=1'],
  ['a maze of three storeys', 'mode=custom&size=2x2&storeys=3&seed=1'],
]) {
  test(`keys finish ${name}`, async ({ page }) => {
    await landIn(page, query);
    await finish(page, levelOf(query), keyHands(page));
    await reachPhase(page, 'review');
  });
}

/** The first small dungeon whose shortest route is short, and goes through both a secret door and a plain one. */
function dungeonWithShortCut() {
  for (let seed = 0; seed < 3000; seed++) {
    const query = `mode=dungeon&depth=12&slots=2x2&seed=${seed}`;
    const level = levelOf(query);
    const { cells } = solve(level.maze);
    const kinds = cells.map((cell) => level.doors.get(cell)?.kind);
    if (cells.length < 40 && kinds.includes('secret') && kinds.includes('plain')) return { query, level, cells };
  }
}

test('a door and a secret door open on the way to the goal, and the next depth follows', async ({ page }) => {
  const { query, level, cells } = dungeonWithShortCut();
  await landIn(page, query);
  const corners = cornersOf(level, cells);
  const secret = corners.findIndex(({ door }) => door?.kind === 'secret');
  const hands = keyHands(page);
  await follow(page, corners.slice(0, secret), hands);

  // Until it is used, the secret door is as solid as its wall.
  await follow(page, corners.slice(secret, secret + 1), {
    ...hands,
    async use() {
      await hands.walk(2);
      const { position } = await stateOf(page);
      expect(Math.hypot(position.x - corners[secret].x, position.y - corners[secret].y)).toBeGreaterThan(0.5);
      await hands.use();
    },
  });
  await follow(page, corners.slice(secret + 1), hands);
  await expect(page.getByRole('dialog', { name: 'Review' })).toContainText('secrets +');
  await button(page, 'Go deeper').click();
  await reachPhase(page, 'drop');
  expect(await page.evaluate(() => window.mazewright.maze.depth)).toBe(13);
});
