import type { Random } from '../../random/random.ts';
import { costsFrom } from '../../solve/cheapest.ts';
import { routeByKeys } from '../level/best-route.ts';
import type { Level, Rules } from '../level/level.ts';
import { chamberAt } from '../level/sight.ts';
import { Fittings, targetsAfter, walkingCost } from '../level/ways.ts';
import { isDoused } from '../look/embers.ts';
import { PLAIN_TRAITS } from '../rules/traits.ts';
import { LOOK, PLAYER } from '../rules/tuning.ts';
import type { Skill } from './skills.ts';
import type { KnownWays } from './wayfinder.ts';
import { Wayfinder } from './wayfinder.ts';

/** A walk is given up after so many times the best route's steps. */
const PATIENCE = 6;

/**
 * Walks a layout cell by cell with a bot's sense of the way, and with no bodies or creatures. That is quick enough to
 * compare layouts, and the same in every engine.
 */
export class Rehearsal {
  private readonly ways: KnownWays & Pick<Level, 'best'>;
  private readonly rules: Rules;
  private readonly sights = new Map<number, number[]>();

  constructor(ways: KnownWays & Pick<Level, 'best'>, rules: Rules) {
    this.ways = ways;
    this.rules = rules;
  }

  /** The room that a cell is in, the straight lines from it, and the dead ends just off those. */
  private sightFrom(cell: number): number[] {
    const { maze, doors } = this.ways;
    const room = chamberAt(maze, cell);
    const cost = (next: number) => (chamberAt(maze, next) === room ? 1 : Infinity);
    const cells = room && !room.dark ? [...costsFrom(maze, [cell], { cost }).keys()] : [];
    for (let side = 0; side < maze.grid.sideCount(cell); side++) {
      for (
        let at = cell, steps = 0;
        steps < PLAYER.sight && side < maze.grid.sideCount(at) && maze.hasLink(at, side);
        steps++
      ) {
        at = maze.grid.step(at, side);
        cells.push(at, ...maze.links(at).filter((next) => maze.linkCount(next) === 1));
        if (doors.has(at)) break;
      }
    }
    return cells;
  }

  walk(skill: Skill, random: Random): { steps: number; stepsAfterKeys: number; lookSeconds: number } {
    const { ways, rules } = this;
    const wayfinder = new Wayfinder(ways, rules.beams, skill, random);
    const taken: number[] = [];
    const walked = new Set<number>();
    const fittings = new Fittings(ways);
    let [cell, steps, stepsToKeys, looks, lookSeconds] = [ways.maze.start, 0, 0, 0, 0];
    const look = () => {
      const litSteps = isDoused(rules, taken) ? 0 : PLAIN_TRAITS.traceSeconds * PLAYER.walkSpeed;
      const lookSteps = rules.keyWakes ? 0 : (looks + 1) * (rules.embersPerLook || Infinity) - walked.size;
      const seconds = rules.lookSeconds ?? rules.dropSeconds ?? Infinity;
      lookSeconds += wayfinder.study({
        route: routeByKeys(ways, cell, taken),
        taken,
        litSteps,
        lookSteps,
        seconds,
      }).seconds;
      lookSeconds += LOOK.diveSeconds + (steps > 0 ? LOOK.riseSeconds : 0);
    };
    const lookAbout = () => {
      const sight = this.sights.get(cell) ?? this.sightFrom(cell);
      this.sights.set(cell, sight);
      wayfinder.learn(sight);
    };

    if (skill.forksHeld > 0) look();
    while (steps < PATIENCE * ways.best.length) {
      const targets = targetsAfter(ways, taken);
      if (targets.includes(cell) && targets === ways.maze.goals) break;
      lookAbout();
      const path = wayfinder.plan(cell, targets, walkingCost(ways, taken, undefined, fittings));
      if (
        skill.traces &&
        !isDoused(rules, taken) &&
        wayfinder.isGuess(path, targets) &&
        looks < Math.floor(walked.size / (rules.embersPerLook || Infinity))
      ) {
        looks++;
        look();
        continue;
      }
      if (path.length < 2) steps = PATIENCE * ways.best.length;
      for (cell of path.slice(1)) {
        steps++;
        if (!isDoused(rules, taken)) walked.add(cell);
        lookAbout();
        if (wayfinder.hasSeenEnough(path, targets)) break;
      }
      if (!targets.includes(cell) || targets === ways.maze.goals) continue;
      taken.push(cell);
      stepsToKeys = steps;
      if (rules.keyWakes && skill.forksHeld > 0) look();
    }
    return { steps, stepsAfterKeys: steps - stepsToKeys, lookSeconds };
  }
}
