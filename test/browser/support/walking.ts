import { buildLevel } from '../../../src/game/build/build-level.ts';
import { PLAY_OPTIONS, settlePlay } from '../../../src/game/options.ts';
import { PLAYER } from '../../../src/game/tuning.ts';
import { optionsFromText } from '../../../src/options/as-text.ts';
import { STOREY_HEIGHT } from '../../../src/space/dimensions.ts';
import { stateAfterFrames } from './game-page.ts';

/** The level of a link, built outside the page. */
export const levelOf = (query) => buildLevel(settlePlay(optionsFromText(PLAY_OPTIONS, new URLSearchParams(query))));

/** The centres of some cells, without those in the middle of a straight run. Doors are kept, with the cell before. */
export function cornersOf({ maze, doors }, cells) {
  const all = [...cells].map((cell) => ({
    ...maze.grid.centre(cell),
    z: maze.grid.storeyOf(cell) * STOREY_HEIGHT,
    door: doors.get(cell),
  }));
  return all.filter((here, i) => {
    const [before, after] = [all[i - 1], all[i + 1]];
    if (!before || !after || here.door || after.door || before.z !== after.z) return true;
    return Math.abs((here.x - before.x) * (after.y - here.y) - (here.y - before.y) * (after.x - here.x)) > 1e-6;
  });
}

export function bearing({ position, heading }, target) {
  const angle = Math.atan2(target.y - position.y, target.x - position.x) - heading;
  return Math.atan2(Math.sin(angle), Math.cos(angle));
}

/** Holds keys for as long as each turn and walk should take. */
export function keyHands(page) {
  const hold = async (key, seconds) => {
    await page.keyboard.press(key, { delay: 1000 * Math.min(seconds, 1.2) });
    await stateAfterFrames(page);
  };
  return {
    turn: (angle) => hold(angle > 0 ? 'ArrowRight' : 'ArrowLeft', (0.85 * Math.abs(angle)) / PLAYER.turnSpeed),
    walk: (distance) => hold('ArrowUp', (0.9 * distance) / PLAYER.walkSpeed),
    use: () => page.keyboard.press('KeyE'),
    climb: (rise) => page.keyboard.press(rise > 0 ? 'Space' : 'KeyE'),
  };
}

/** Steers through `tilt(walk, turn)`, easing off near the mark by as much as slow frames need. */
export function stickHands(tilt) {
  let last = Date.now();
  const lag = () => {
    const seconds = Math.min(0.5, (Date.now() - last) / 1000);
    last = Date.now();
    return Math.max(0.12, 2.5 * seconds);
  };
  const eased = (amount, speed, seconds) => Math.max(-1, Math.min(1, amount / speed / seconds));
  return {
    turn: (angle) => tilt(0, eased(angle, PLAYER.turnSpeed, lag())),
    walk(distance, angle) {
      const seconds = lag();
      return tilt(eased(distance, PLAYER.walkSpeed, seconds), eased(angle / 2, PLAYER.turnSpeed, seconds));
    },
  };
}

/** Walks from point to point, opening doors and climbing ladders, until the last is reached or the run ends. */
export async function follow(page, points, hands) {
  for (const target of points) {
    let opened = !target.door;
    for (;;) {
      const state = await stateAfterFrames(page);
      if (state.phase !== 'run') return;
      const distance = Math.hypot(target.x - state.position.x, target.y - state.position.y);
      const angle = bearing(state, target);
      const rise = target.z - state.position.z;
      if (Math.abs(rise) > 0.01) {
        if (Math.abs(rise) > STOREY_HEIGHT - 0.01) await hands.climb(rise);
        await page.waitForFunction((z) => Math.abs(window.mazewright.state().position.z - z) < 0.001, target.z);
      } else if (distance < 0.22) {
        break;
      } else if (Math.abs(angle) > Math.min(0.3, 0.3 / distance + 0.04)) {
        await hands.turn(angle);
      } else if (!opened && target.door.kind === 'secret') {
        await hands.use();
        opened = true;
      } else {
        await hands.walk(distance, angle);
      }
    }
  }
}

/** Walks a level's best route. */
export const finish = (page, level, hands) => follow(page, cornersOf(level, level.best), hands);

/** The inverse of a dead zone: how far to push a stick for an axis to read `value`. */
export const push = (value, deadZone) => Math.sign(value) * (deadZone + Math.abs(value) * (1 - deadZone));
