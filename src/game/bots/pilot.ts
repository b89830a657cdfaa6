import { clamp } from '../../options/clamp.ts';
import { randomStream } from '../../random/seed.ts';
import type { StepCost } from '../../solve/cheapest.ts';
import { cheapestWay } from '../../solve/cheapest.ts';
import type { Input } from '../input.ts';
import { IDLE } from '../input.ts';
import { routeByKeys } from '../level/best-route.ts';
import { placeOf } from '../level/places.ts';
import { isDoused, lookPrice } from '../look/embers.ts';
import { isFogged } from '../look/fog.ts';
import { traceOf } from '../look/trace.ts';
import { playerCost, routeOnward, targetsOf } from '../player/onward.ts';
import type { Game } from '../rules/game.ts';
import { NOISE, PLAYER, TICK, TICKS_PER_SECOND } from '../rules/tuning.ts';
import type { Reward } from '../state.ts';
import { torchesLeft } from '../twists/finale.ts';
import type { Danger } from './danger.ts';
import { dangerFrom, escapeFrom, safely } from './danger.ts';
import { Lookout } from './lookout.ts';
import type { Skill } from './skills.ts';
import { FLAWLESS, STUDY_SECONDS } from './skills.ts';
import { settle, steer, steerIn } from './steer.ts';
import { Wayfinder } from './wayfinder.ts';

/** How often it thinks again about where the Hunter is. */
const THINK_TICKS = 6;
/** After being held up for this long it looks for another way, and after twice as long it gives the Hunter no berth. */
const PATIENCE_SECONDS = 12;
/** It takes a loop around the Hunter at once if that adds no more than so many steps. */
const LOOP_STEPS = 12;
/** It turns aside for a gem that it can see within so many steps, and for an alcove. */
const GEM_STEPS = 3;
const ALCOVE_STEPS = 5;
/** It hides from a Hunter that is within so many steps. */
const HIDE_WITHIN = 10;
/** While held up, it backs away only until the Hunter is this many steps off. */
const SAFE_STEPS = 6;

/** A bot on one level. Ask it for one record before each tick. */
export class Pilot {
  private readonly game: Game;
  private readonly skill: Skill;
  private readonly wayfinder: Wayfinder;
  private readonly lookout: Lookout;

  private cellsLearnt = 0;
  /** The cells that it means to walk, from the one that it is in. */
  private path: number[] = [];
  private errand: 'way' | 'gem' | 'escape' = 'way';
  private danger: Danger | null = null;
  private heldUpSeconds = 0;
  private ticks = 0;
  /** The look that it has studied, the ticks that it still owes for that, and the cells still to trace. */
  private study: { number: number; ticks: number; cells: number[] } = { number: -1, ticks: 0, cells: [] };

  constructor(game: Game, skill = FLAWLESS) {
    const { level } = game;
    this.game = game;
    this.skill = skill;

    this.wayfinder = new Wayfinder(
      level,
      level.rules.beams,
      skill,
      randomStream(level.play.seed, `pilot ${level.title}`),
    );
    this.lookout = new Lookout(skill.reaction);
  }

  input(): Input {
    const { game } = this;
    const { phase, player, review } = game.state;
    if (phase === 'review' || phase === 'over') return { ...IDLE, choice: this.choose(review?.offer ?? []) };
    if (phase === 'drop') return this.look();
    // A bot that is handed a game on the ground has had its look.
    if (this.study.number < 0 && this.skill.forksHeld > 0) this.studyRoute();
    this.lookout.observe(game);
    if (player.glide || player.caught !== null) return IDLE;
    if (player.cell < 0) return steerIn(game);
    this.think();
    const help = this.seekHelp();
    if (help) return { ...IDLE, ...help };
    const { danger, path } = this;
    // As the torches fail it runs, but keeps some breath for a chase.
    const torches = torchesLeft(game)?.share ?? 1;
    const late = this.skill.resourceful ? torches < (danger ? 0.4 : 0.9) : torches < 0.5 && !danger;
    const hurries = late && player.stamina > (player.running ? 0.5 : 0.7);
    const run = danger?.chased === true || hurries;
    return path.length > 1 ? { ...steer(game, path[1]), run } : settle(game);
  }

  /** A heart if it is offered, and otherwise a charm for a bot that knows their worth, or either card. */
  private choose(offer: readonly Reward[]): number {
    const heart = offer.findIndex((reward) => 'heart' in reward);
    const charm = this.skill.resourceful ? offer.findIndex((reward) => 'charm' in reward) : -1;
    return heart >= 0
      ? heart
      : charm >= 0
        ? charm
        : randomStream(this.game.level.play.seed, `card after ${this.game.level.title}`).below(offer.length);
  }

  private studyRoute(): void {
    const { game } = this;
    const { level, state, traits } = game;
    const { seconds, cells } = this.wayfinder.study({
      route: routeByKeys(level, traceOf(game)[0], state.keysTaken),
      taken: state.keysTaken,
      lookSteps: state.looks > 0 || level.rules.keyWakes ? 0 : lookPrice(game) - state.embers || Infinity,
      litSteps: isDoused(level.rules, state.keysTaken) ? 0 : traits.traceSeconds * PLAYER.walkSpeed * traits.pace,
      seconds: this.skill.flawless ? Infinity : (state.look.limit ?? Infinity),
      isHidden: (cell) => !this.skill.flawless && isFogged(game, cell),
    });
    const ticks = this.skill.flawless ? 0 : seconds * TICKS_PER_SECOND;
    this.study = { number: state.look.number, ticks, cells: this.skill.traces ? cells.slice(1) : [] };
    this.path = [];
  }

  private look(): Input {
    const { level, state } = this.game;
    if (this.skill.forksHeld === 0) return { ...IDLE, jump: true };
    if (state.look.rise < 1) return IDLE;
    if (this.study.number !== state.look.number) this.studyRoute();
    const { study } = this;
    const traces = study.ticks-- % (STUDY_SECONDS.cell * TICKS_PER_SECOND) < 1;
    const traceTo = study.cells.splice(0, Number(traces)).map((cell) => placeOf(level.maze.grid, cell));
    return { ...IDLE, traceTo, jump: study.ticks <= 0 };
  }

  /** A look when it is lost, and for a resourceful bot an item. */
  private seekHelp(): Partial<Input> | null {
    const { game, skill, danger } = this;
    const { looks, progress, player, pebbles } = game.state;
    const lost = this.errand === 'way' && !danger?.chased && this.wayfinder.isGuess(this.path, targetsOf(game));
    // A landing is loud, so it does not look while it knows the Hunter to be near, unless time is running out.
    const berth = torchesLeft(game) ? 0 : NOISE.landing;
    if (lost && skill.traces && (!danger || danger.stepsAway(player.cell) > berth)) {
      if (looks > 0) return { look: true };
      if (skill.resourceful && progress.items.updraft > 0) return { item: 'updraft' };
    }
    if (!skill.resourceful) return null;
    if (lost && progress.items.thread > 0 && !game.state.thread.slice(0, -1).includes(player.cell))
      return { item: 'thread' };
    const stuck = this.heldUpSeconds > PATIENCE_SECONDS / 2 && this.ticks % (4 * TICKS_PER_SECOND) === 0;
    return stuck && !danger?.chased && progress.items.pebble > 0 && pebbles.every(({ landed }) => landed)
      ? { item: 'pebble' }
      : null;
  }

  private think(): void {
    const { game, wayfinder } = this;
    const { player, seen, thread } = game.state;
    if (seen.size > this.cellsLearnt) wayfinder.learn(seen.values().drop(this.cellsLearnt));
    this.cellsLearnt = seen.size;
    if (game.events.some(({ type }) => type === 'thread')) {
      wayfinder.follow(thread);
      this.path = [];
    }
    if (game.events.some(({ type }) => type === 'return')) this.path = [];
    if (this.path[1] === player.cell) this.path.shift();

    const thinks = this.ticks++ % THINK_TICKS === 0;
    if (thinks) {
      const waits = this.errand === 'escape' && !this.danger?.chased;
      this.heldUpSeconds = Math.max(0, this.heldUpSeconds + (waits ? 1 : -0.25) * THINK_TICKS * TICK);
      const caution = clamp(2.5 - this.heldUpSeconds / PATIENCE_SECONDS, 0, 1);
      this.danger = dangerFrom(game, this.lookout.sightings(), caution);
    }
    const astray = this.path[0] !== player.cell;
    const stale =
      this.errand === 'escape'
        ? thinks
        : this.path.length === 1 || (this.errand === 'way' && wayfinder.hasSeenEnough(this.path, targetsOf(game)));
    if (
      astray ||
      stale ||
      (thinks &&
        (!this.isPathOpen() || (this.errand === 'way' && this.gemNear().length + this.alcoveNear().length > 0)))
    )
      this.plan();
  }

  private cost(): StepCost {
    const cost = playerCost(this.game);
    return this.danger ? safely(cost, this.danger) : cost;
  }

  private isPathOpen(): boolean {
    const { path } = this;
    const { grid } = this.game.level.maze;
    const cost = this.cost();
    return path.slice(1, 16).every((next, i) => cost(next, path[i], grid.directionTo(path[i], next), i) < Infinity);
  }

  /** For a resourceful bot, the path to an alcove to let a Hunter pass that is near and has not seen it, or none. */
  private alcoveNear(): number[] {
    const { level, state } = this.game;
    const { danger } = this;
    const hidden = state.player.hidden;
    if (!this.skill.resourceful || !danger || (danger.chased && !hidden)) return [];
    if (danger.stepsAway(state.player.cell) > HIDE_WITHIN || this.heldUpSeconds > PATIENCE_SECONDS) return [];
    const alcoves = [...level.alcoves.keys()].filter((cell) => state.seen.has(cell));
    return cheapestWay(level.maze, state.player.cell, alcoves, { cost: this.cost(), limit: ALCOVE_STEPS });
  }

  /** The path to a gem that it has seen close by, or none. */
  private gemNear(): number[] {
    const { level, state } = this.game;
    if (this.danger || this.skill.flawless || torchesLeft(this.game)) return [];
    const gems = state.gems
      .filter(({ status, cell }) => status === 'loose' && state.seen.has(cell))
      .map(({ cell }) => cell);
    return gems.length > 0
      ? cheapestWay(level.maze, state.player.cell, gems, { cost: this.cost(), limit: GEM_STEPS })
      : [];
  }

  private plan(): void {
    const { game, wayfinder, danger } = this;
    const { player } = game.state;
    const targets = targetsOf(game);
    const alcove = this.alcoveNear();
    if (alcove.length > 0) {
      [this.errand, this.path] = ['escape', alcove];
      return;
    }
    const gem = this.gemNear();
    if (gem.length > 1) {
      [this.errand, this.path] = ['gem', gem];
      return;
    }
    if (this.heldUpSeconds > 1.5 * PATIENCE_SECONDS && !this.skill.flawless) wayfinder.forget();
    let way = wayfinder.plan(player.cell, targets, this.cost());
    if (way.length === 0 && !danger) {
      wayfinder.forget();
      way = wayfinder.plan(player.cell, targets, this.cost());
      // All that is left is a secret door, which its draught gives away.
      if (way.length === 0) way = routeOnward(game);
    }
    const direct = danger && !danger.chased ? wayfinder.plan(player.cell, targets, playerCost(game)) : way;
    const isFarRound = way.at(-1) !== direct.at(-1) || way.length > direct.length + LOOP_STEPS;
    if (isFarRound && this.heldUpSeconds < PATIENCE_SECONDS) way = [];
    if (!danger || (way.length > 0 && !(danger.chased && wayfinder.isGuess(way, targets)))) {
      [this.errand, this.path] = ['way', way];
      return;
    }
    const isRefuge = (cell: number) => !danger.chased && danger.stepsAway(cell) >= SAFE_STEPS;
    [this.errand, this.path] = [
      'escape',
      escapeFrom(game, danger, wayfinder.onKnownGround(playerCost(game)), isRefuge),
    ];
  }
}
