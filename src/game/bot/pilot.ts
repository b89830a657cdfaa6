import { randomStream } from '../../random/seed.ts';
import type { Game } from '../game.ts';
import { IDLE, type Input } from '../input.ts';
import type { Level } from '../level.ts';
import { playerToll, routeOnward, targetsOf } from '../onward.ts';
import { pathBetween, type Toll } from '../paths.ts';
import { type Danger, dangerTo, escapeFrom, safely } from './danger.ts';
import { Explorer } from './explorer.ts';
import { steer, steerIn } from './steer.ts';

export interface PilotOptions {
  /** With `full` memory it knows the maze and dives at once. With `limited` it watches the drop and explores. */
  readonly memory?: 'full' | 'limited';
  /** Whether it keeps away from the Hunter and runs when chased. */
  readonly wary?: boolean;
}

/** How often a wary pilot looks at where the Hunter is. */
const GLANCE_TICKS = 12;
/** Each glance that finds it holding back makes it bolder, until after so many it starts afresh. */
const PATIENCE = 600;

/** A bot that plays through the input record alone. Ask it for one record before each tick. */
export class Pilot {
  private readonly limited: boolean;
  private readonly wary: boolean;
  private level: Level | undefined;
  private explorer: Explorer | undefined;
  private cellsLearnt = 0;
  /** The cells that it means to walk, and the place in them of the one that it is in. */
  private path: number[] = [];
  private place = 0;
  private danger: Danger | null = null;
  private fleeing = false;
  private calls = 0;
  private frustration = 0;

  constructor({ memory = 'full', wary = true }: PilotOptions = {}) {
    this.limited = memory === 'limited';
    this.wary = wary;
  }

  input(game: Game): Input {
    const { phase, player } = game.state;
    if (this.level !== game.level) this.meet(game.level);
    if (phase === 'drop') return { ...IDLE, jump: !this.limited };
    if (phase !== 'run') return { ...IDLE, choice: 0 };
    if (player.glide) return IDLE;
    if (player.cell < 0) return steerIn(game);
    this.think(game);
    const next = this.path[this.place + 1];
    return next === undefined ? IDLE : { ...steer(game, next), run: this.danger?.chased === true };
  }

  private meet(level: Level): void {
    this.level = level;
    this.explorer = this.limited ? new Explorer(level, randomStream(level.play.seed, 'pilot')) : undefined;
    this.cellsLearnt = 0;
    this.frustration = 0;
    this.path = [];
  }

  private think(game: Game): void {
    const { player, seen } = game.state;
    if (seen.size > this.cellsLearnt) this.explorer?.learn([...seen].slice(this.cellsLearnt));
    this.cellsLearnt = seen.size;
    if (this.path[this.place + 1] === player.cell) this.place++;
    const glances = this.wary && this.calls++ % GLANCE_TICKS === 0;
    if (glances) {
      if (this.fleeing) this.frustration = (this.frustration + 1) % PATIENCE;
      this.danger = dangerTo(game, 1 - this.frustration / PATIENCE);
    }

    const astray = this.path[this.place] !== player.cell;
    const arrived = this.place === this.path.length - 1;
    const stale = this.fleeing ? glances : arrived || this.explorer?.hasSeenEnough(this.path, targetsOf(game));
    if (astray || stale || (glances && !this.isPathSafe(game))) this.plan(game);
  }

  private isPathSafe({ level: { maze } }: Game): boolean {
    if (!this.danger) return true;
    const toll = safely(() => 1, this.danger);
    const ahead = this.path.slice(this.place);
    return ahead.slice(1).every((next, i) => toll(next, ahead[i], maze.grid.directionTo(ahead[i], next), i) === 1);
  }

  private route(game: Game, toll: Toll): number[] {
    const { cell } = game.state.player;
    const targets = targetsOf(game);
    return this.explorer?.plan(cell, targets, toll) ?? pathBetween(game.level.maze, cell, targets[0], { toll });
  }

  private plan(game: Game): void {
    const { danger } = this;
    const toll = playerToll(game);
    this.place = 0;
    if (danger) this.path = this.route(game, safely(toll, danger));
    else this.path = this.explorer ? this.route(game, toll) : [];
    this.fleeing = danger !== null && (this.path.length === 0 || (danger.chased && this.limited));
    if (danger && this.fleeing) this.path = escapeFrom(game, danger, toll);
    else if (this.path.length === 0) this.path = routeOnward(game);
  }
}
