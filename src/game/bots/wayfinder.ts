import type { Random } from '../../random/random.ts';
import type { Costs, StepCost } from '../../solve/cheapest.ts';
import { cheapestWay, costsFrom, wayTo } from '../../solve/cheapest.ts';
import type { Fork } from '../level/forks.ts';
import { forksOn } from '../level/forks.ts';
import type { Level } from '../level/level.ts';
import { distanceBetween } from '../level/pose.ts';
import type { Ways } from '../level/ways.ts';
import { splitAtKeys, walkingCost } from '../level/ways.ts';
import type { Skill } from './skills.ts';
import { STUDY_SECONDS } from './skills.ts';

/** How many steps it would go out of its way to get one unit nearer its target as the crow flies. */
const HOMING = 1.5;
/** Its sense of distance is off by up to this many steps, the same each time for any one cell. */
const VAGUENESS = 6;
/** What a storey between it and its target counts as, in units. */
const STOREY_DISTANCE = 12;
/** It goes this far down a wrong way before it sees that this is not what it remembers. */
const WRONG_STEPS = 6;

export type KnownWays = Ways & Pick<Level, 'landmarks'>;

/** What a look offers. */
export interface LookView {
  /** The best route from where the bot stands. */
  readonly route: readonly number[];
  /** The cells of the keys that it holds. */
  readonly taken: readonly number[];
  /** How many steps a trace would light. */
  readonly litSteps: number;
  /** How many steps will earn the next look. */
  readonly lookSteps: number;
  readonly seconds: number;
  isHidden?(cell: number): boolean;
}

/** A bot's sense of the way: what it holds from its last look, what it has seen from the ground, and where the beam is. */
export class Wayfinder {
  private readonly ways: KnownWays;
  private readonly skill: Skill;
  private readonly random: Random;
  private readonly known = new Set<number>();
  private readonly hunches: number[];
  /** The cells that it remembers the way to, in order: keys, and then the last that it is sure of. */
  private aims: number[] = [];
  /** The landmarks that its route passes after that. */
  private beacons: number[] = [];
  private homing: number;

  constructor(ways: KnownWays, beams: boolean, skill: Skill, random: Random) {
    this.ways = ways;
    this.skill = skill;
    this.random = random;
    this.homing = beams ? HOMING : 0;
    this.hunches = Array.from({ length: 61 }, () => random.fraction() * VAGUENESS);
  }

  learn(cells: Iterable<number>): void {
    for (const cell of cells) this.known.add(cell);
  }

  /** Notes that it has come to a cell. */
  reach(cell: number): void {
    this.known.add(cell);
    if (cell === this.aims[0]) this.aims.shift();
    if (cell === this.beacons[0]) this.beacons.shift();
  }

  /** Takes in a route from the air. Returns the seconds that this takes, and the cells that it has worked out. */
  study({ route, taken, litSteps, lookSteps, seconds, isHidden }: LookView): { seconds: number; cells: number[] } {
    const { maze, keys, landmarks } = this.ways;
    const forks = this.forksAlong(route, taken);
    const secondsTo = (index: number) =>
      STUDY_SECONDS.cell * index + STUDY_SECONDS.fork * forks.filter((fork) => fork.index < index).length;
    let end = route.findLastIndex((_, index) => secondsTo(index) <= seconds);
    const hidden = route.findIndex((cell) => isHidden?.(cell));
    // It cannot tell which way at the last fork before the fog is the one that comes out again.
    if (hidden >= 0) end = Math.min(end, forks.findLast(({ index }) => index < hidden)?.index ?? hidden);

    // One that will look again at a key does not start on the way from there.
    const key = route.findIndex(
      (cell, index) => index > litSteps && keys.some((one) => one.cell === cell) && !taken.includes(cell),
    );
    const beyond = forks.filter(({ index }) => index >= litSteps).length > this.skill.forksHeld;
    if (this.skill.traces && beyond && key >= lookSteps) end = Math.min(end, key);

    const unlit = forks.filter(({ index }) => index < end && !(this.skill.traces && index < litSteps));
    const mistake = unlit.slice(0, this.skill.forksHeld).find(() => this.random.chance(this.skill.wrong));
    const last = unlit[this.skill.forksHeld]?.index ?? end;
    const sure = route.slice(0, (mistake?.index ?? last) + 1);
    const held = mistake ? [...sure, ...this.wrongWay(mistake, route)] : sure;
    this.learn(held);
    const keysOnTheWay = keys.map(({ cell }) => cell).filter((cell) => !taken.includes(cell) && sure.includes(cell));
    this.aims = [...new Set([...keysOnTheWay, held[held.length - 1]])].filter(
      (cell) => cell !== route[0] || held.length > 1,
    );
    const rest = splitAtKeys(
      route.slice(sure.length),
      keys.filter(({ cell }) => !taken.includes(cell) && !sure.includes(cell)),
    )[0];
    this.beacons = rest.filter((cell) => landmarks.some((landmark) => landmark.cell === cell) && maze.isOpen(cell));
    this.homing = HOMING;
    // It works out no more than the way to the first key or exit past what it can hold.
    const stop = route.findIndex((cell, index) => index >= last && index > 0 && keys.some((one) => one.cell === cell));
    const worked = stop < 0 ? route.length : stop + 1;
    return { seconds: Math.min(seconds, secondsTo(worked)), cells: route.slice(0, Math.min(worked, end + 1)) };
  }

  private forksAlong(route: readonly number[], taken: readonly number[]): Fork[] {
    const held = [...taken];
    let first = 0;
    return splitAtKeys(
      route,
      this.ways.keys.filter(({ cell }) => !taken.includes(cell)),
    ).flatMap((cells) => {
      const forks = forksOn(this.ways.maze, cells, walkingCost(this.ways, [...held])).map((fork) => ({
        ...fork,
        index: first + fork.index,
      }));
      first += cells.length - 1;
      held.push(cells[cells.length - 1]);
      return forks;
    });
  }

  private wrongWay({ wrongWay }: Fork, route: readonly number[]): number[] {
    const cells = [...wrongWay];
    while (cells.length < WRONG_STEPS) {
      const onward = this.ways.maze
        .links(cells[cells.length - 1])
        .filter((next) => !cells.includes(next) && !route.includes(next));
      if (onward.length === 0) break;
      cells.push(this.random.pick(onward));
    }
    return cells;
  }

  /** Takes some cells to be the way on, as a thread shows them. */
  follow(cells: readonly number[]): void {
    this.learn(cells);
    this.aims = cells.slice(-1);
  }

  /** Gives up what it held from its look. */
  forget(): void {
    this.aims = [];
  }

  /** Whether a path leads only into the unknown, and not to a place that it knows to be on the way. */
  isGuess(path: readonly number[], targets: readonly number[]): boolean {
    const end = path[path.length - 1];
    return this.aims.length === 0 && !targets.includes(end);
  }

  /** Whether a guess has served its purpose, which was to see the cell at its end and all that this leads to. */
  hasSeenEnough(path: readonly number[], targets: readonly number[]): boolean {
    const end = path[path.length - 1];
    if (!this.isGuess(path, targets) || end === this.beacons[0]) return false;
    return this.known.has(end) && this.ways.maze.links(end).every((next) => this.known.has(next));
  }

  /** A cost that keeps to the cells that it knows, and one step beyond. */
  onKnownGround(cost: StepCost): StepCost {
    return (next, cell, direction, spent) => (this.known.has(cell) ? cost(next, cell, direction, spent) : Infinity);
  }

  /** The path that it remembers, or else one to a target that it has seen, or else into the unknown cell that promises most. */
  plan(from: number, targets: readonly number[], stepCost: StepCost): number[] {
    const { maze } = this.ways;
    const cost = this.onKnownGround(stepCost);
    this.reach(from);
    if (this.aims.length > 0) return cheapestWay(maze, from, [this.aims[0]], { cost });
    const costs = costsFrom(maze, [from], { cost, until: targets });
    const found = [...targets, ...this.beacons.slice(0, 1)].find((cell) => costs.has(cell));
    return wayTo(maze, costs, found ?? this.mostPromising(costs, this.beacons[0] ?? targets[0]), cost);
  }

  private mostPromising(costs: Costs, target: number): number {
    const { grid } = this.ways.maze;
    const aim = grid.centre(target);
    let best = -1;
    let bestRank = Infinity;
    for (const [cell, cost] of costs) {
      if (this.known.has(cell) || cost >= bestRank) continue;
      const storeys = Math.abs(grid.storeyOf(cell) - grid.storeyOf(target));
      const left = distanceBetween(grid.centre(cell), aim) + storeys * STOREY_DISTANCE;
      const rank = cost + this.homing * left + this.hunches[cell % this.hunches.length];
      if (rank >= bestRank) continue;
      best = cell;
      bestRank = rank;
    }
    return best;
  }
}
