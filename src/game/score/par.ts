import { clamp } from '../../options/clamp.ts';
import type { Random } from '../../random/random.ts';
import { Rehearsal } from '../bots/rehearsal.ts';
import { SKILLS } from '../bots/skills.ts';
import type { Furnished } from '../furnish/furnish.ts';
import type { Rules } from '../level/level.ts';
import { distanceBetween } from '../level/pose.ts';
import { PLAIN_TRAITS } from '../rules/traits.ts';
import { PLAYER } from '../rules/tuning.ts';

const WALKS = 5;
/** Without a look that waits, par stays between these multiples of the best route's time. */
const LEAST_SLACK = 1.35;
const MOST_SLACK = 2.4;
/** A maze of more cells is not walked, and gets the most slack. */
const WALKED_CELLS = 4000;
/** So many steps of a long route give the average time of a step. */
const SAMPLED_STEPS = 2000;
/** What a Hunter adds to the middling bot's time. */
const HUNTED_SECONDS = 2;
/** A walker who cuts corners takes this share of the time from centre to centre. */
const CORNERS_CUT = 0.86;
/** The share of the time of the final floor's way back that is saved by running as the torches fail. */
const SAVED_BY_HURRYING = 0.25;
const ROUNDING = 5;

/** The average seconds of a step along a route, at a walk. */
function stepSeconds({ maze: { grid }, best }: Furnished): number {
  const sampled = Math.min(best.length - 1, SAMPLED_STEPS);
  let seconds = 0;
  for (let i = 0; i < sampled; i++) {
    const distance = distanceBetween(grid.centre(best[i]), grid.centre(best[i + 1]));
    seconds += distance === 0 ? PLAYER.climbSeconds : distance / PLAYER.walkSpeed;
  }
  return seconds / sampled;
}

function secondsOf(furnished: Furnished, rules: Rules, random: Random): number {
  const step = stepSeconds(furnished);
  const bestSeconds = step * furnished.best.length;
  if (furnished.maze.cellCount > WALKED_CELLS) return bestSeconds * MOST_SLACK;
  const rehearsal = new Rehearsal(furnished, rules);
  const waits = rules.dropSeconds === null;
  const walks = Array.from({ length: WALKS }, () => rehearsal.walk(waits ? SKILLS.middling : SKILLS.novice, random));
  const times = walks.map(({ steps, stepsAfterKeys, lookSeconds }) => {
    if (!waits) return steps * step;
    const saved = rules.keyWakes ? stepsAfterKeys * SAVED_BY_HURRYING : 0;
    return (steps - saved) * step * CORNERS_CUT + lookSeconds * PLAIN_TRAITS.lookClock;
  });
  const median = times.sort((a, b) => a - b)[WALKS >> 1];
  if (!waits) return clamp(median, LEAST_SLACK * bestSeconds, MOST_SLACK * bestSeconds);
  return rules.pressure > 0 ? median + HUNTED_SECONDS : median;
}

/** The middling bot's time on the clock, looks included. It is reckoned in steps, and so is the same in every engine. */
export function parOf(furnished: Furnished, rules: Rules, random: Random): number {
  return furnished.best.length < 2 ? ROUNDING : ROUNDING * Math.ceil(secondsOf(furnished, rules, random) / ROUNDING);
}
