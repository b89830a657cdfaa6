import type { Random } from '../../random/random.ts';
import { Rays } from '../../space/collision/rays.ts';
import { Explorer } from '../bot/explorer.ts';
import { placeOf } from '../places.ts';
import { distanceBetween } from '../pose.ts';
import { cellsInSight } from '../sight.ts';
import { PLAYER } from '../tuning.ts';
import type { Site } from './furnish.ts';

const TRIALS = 3;
/** Par stays between these multiples of the best route's time, however lucky or lost the explorer was. */
const LEAST_SLACK = 1.35;
const MOST_SLACK = 2.4;
/** A maze of more cells is not explored, and gets the most slack. */
const EXPLORED_CELLS = 4000;
/** So many steps of a long route give the average time of a step. */
const SAMPLED_STEPS = 2000;
const ROUNDING = 5;

/** The steps of one walk by a player who remembers little of the drop. */
function explore(site: Site, sightFrom: (cell: number) => Set<number>, random: Random): number {
  const { maze, doors, key, best } = site;
  const explorer = new Explorer(site, random);
  let steps = 0;
  let cell = maze.start;
  for (const targets of key ? [[key.cell], maze.goals] : [maze.goals]) {
    const toll = (next: number) => {
      const kind = doors.get(next)?.kind;
      return kind === 'secret' || (kind === 'locked' && targets !== maze.goals) ? Infinity : 1;
    };
    while (!targets.includes(cell)) {
      explorer.learn(sightFrom(cell));
      const path = explorer.plan(cell, targets, toll);
      if (path.length < 2 || steps > 2 * MOST_SLACK * best.length) return MOST_SLACK * best.length;
      for (cell of path.slice(1)) {
        steps++;
        explorer.learn(sightFrom(cell));
        if (explorer.hasSeenEnough(path, targets)) break;
      }
    }
  }
  return steps;
}

function slackOf(site: Site, random: Random): number {
  const { maze, doors, best } = site;
  if (maze.cellCount > EXPLORED_CELLS) return MOST_SLACK;
  const rays = new Rays(maze);
  const sights = new Map<number, Set<number>>();
  const sightFrom = (cell: number) => {
    const sight = sights.get(cell) ?? cellsInSight(maze, rays, placeOf(maze.grid, cell), (next) => !doors.has(next));
    sights.set(cell, sight);
    return sight;
  };
  let steps = 0;
  for (let trial = 0; trial < TRIALS; trial++) steps += explore(site, sightFrom, random);
  return Math.max(LEAST_SLACK, Math.min(MOST_SLACK, steps / TRIALS / best.length));
}

/** The seconds that the limited bot would take at a walk. It is reckoned in steps, and so is the same in every engine. */
export function parOf(site: Site, random: Random): number {
  const { grid } = site.maze;
  const { best } = site;
  if (best.length < 2) return ROUNDING;
  const sampled = Math.min(best.length - 1, SAMPLED_STEPS);
  let seconds = 0;
  for (let i = 0; i < sampled; i++) {
    const distance = distanceBetween(grid.centre(best[i]), grid.centre(best[i + 1]));
    seconds += distance === 0 ? PLAYER.climbSeconds : distance / PLAYER.walkSpeed;
  }
  return ROUNDING * Math.ceil(((seconds / sampled) * best.length * slackOf(site, random)) / ROUNDING);
}
