import { buildLevel } from '../../../src/game/level/build-level.ts';
import { headingTo } from '../../../src/game/level/pose.ts';
import { PLAY_OPTIONS } from '../../../src/game/modes/play.ts';
import { settlePlay } from '../../../src/game/modes/settle.ts';
import { PLAYER } from '../../../src/game/rules/tuning.ts';
import { optionsFromText } from '../../../src/options/as-text.ts';
import { STOREY_HEIGHT } from '../../../src/space/dimensions.ts';
import { stateAfterFrames, stateOf } from './game-page.ts';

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

/** Plays controlled frames for a time. The first takes no time, so that an input just given holds for all of it. */
const playFor = (page, seconds) =>
  page.evaluate((total) => {
    window.playFrame(0);
    for (let left = total; left > 0; left -= 0.5) window.playFrame(Math.min(left, 0.5));
  }, seconds);

export async function holdKey(page, key, seconds) {
  await page.keyboard.down(key);
  await playFor(page, seconds);
  await page.keyboard.up(key);
  // The game counts how long the key was down in real time, and a frame of no length discards the remainder.
  await stateAfterFrames(page, 1, 0);
}

/** Holds keys for as long as each turn and walk takes. */
export function keyHands(page) {
  return {
    turn: (angle) => holdKey(page, angle > 0 ? 'ArrowRight' : 'ArrowLeft', Math.abs(angle) / PLAYER.turnSpeed),
    walk: (distance) => holdKey(page, 'ArrowUp', distance / PLAYER.walkSpeed),
    use: () => holdKey(page, 'KeyE', 0.05),
    climb: (rise) => holdKey(page, rise > 0 ? 'Space' : 'KeyE', 0.05),
  };
}

/** Steers through `tilt(walk, turn)`, at full tilt for as long as each turn and walk takes. */
export function stickHands(page, tilt) {
  const move = async (walk, turn, seconds) => {
    await tilt(walk, turn);
    await playFor(page, seconds);
  };
  return {
    turn: (angle) => move(0, Math.sign(angle), Math.abs(angle) / PLAYER.turnSpeed),
    walk: (distance) => move(1, 0, distance / PLAYER.walkSpeed),
  };
}

/** Walks from point to point, opening doors and climbing ladders, until the last is reached or the run ends. */
export async function follow(page, points, hands) {
  for (const target of points) {
    let opened = !target.door;
    for (;;) {
      const state = await stateOf(page);
      if (state.phase !== 'run') return;
      const distance = Math.hypot(target.x - state.position.x, target.y - state.position.y);
      const angle = bearing(state, target);
      const rise = target.z - state.position.z;
      if (Math.abs(rise) > 0.01) {
        if (Math.abs(rise) > STOREY_HEIGHT - 0.01) await hands.climb(rise);
        await stateAfterFrames(page, 1, 0.5);
      } else if (distance < 0.22) {
        break;
      } else if (Math.abs(angle) > Math.min(0.3, 0.3 / distance + 0.04)) {
        await hands.turn(angle);
      } else if (!opened && target.door.kind === 'secret') {
        await hands.use();
        opened = true;
      } else {
        await hands.walk(distance);
      }
    }
  }
}

/** Walks a level's best route. */
export const finish = (page, level, hands) => follow(page, cornersOf(level, level.best), hands);

/** The inverse of a dead zone: how far to push a stick for an axis to read `value`. */
export const push = (value, deadZone) => Math.sign(value) * (deadZone + Math.abs(value) * (1 - deadZone));

/** Traces the best route of a floor of squares, with one press of an arrow key for each step. */
export async function traceByKeys(page, { maze, best, landing }) {
  for (const [i, cell] of [...best.subarray(1)].entries()) {
    const heading = headingTo(maze.grid.centre(best[i]), maze.grid.centre(cell));
    const quarters = Math.round((heading - landing.heading) / (Math.PI / 2));
    await page.keyboard.press(['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'][(quarters + 8) % 4]);
  }
  await stateAfterFrames(page, 2);
}
