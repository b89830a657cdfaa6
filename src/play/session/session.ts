import type { GameEvent } from '../../game/events.ts';
import { elapsed, type Game } from '../../game/game.ts';
import { type Ghost, ghostPose } from '../../game/ghost.ts';
import type { Pose } from '../../game/level.ts';
import { Ticker } from '../../game/ticker.ts';
import type { WorldFrame } from '../../render/view-types.ts';
import type { GameStatus } from '../handle.ts';
import type { Controls } from '../input/controls.ts';
import type { Best } from '../storage/bests.ts';
import { Commentary } from './commentary.ts';
import type { View } from './stage.ts';

/** The share of the picture that the review's panel covers: the right of a wide stage, or the foot of a tall one. */
const COVERED = { wide: { right: 0.4 }, tall: { bottom: 0.55 } };

/** One level being played: its game, its clock and what is said about it. */
export class Session {
  readonly game: Game;
  readonly ghost: Ghost | undefined;
  readonly commentary = new Commentary();
  /** The best score before this one, once it is finished. */
  earlierBest: Best | undefined;
  private readonly ticker = new Ticker();
  private halted = false;
  private lastTime: number | undefined;

  constructor(game: Game, ghost: Ghost | undefined) {
    this.game = game;
    this.ghost = ghost;
  }

  /** Whether the player is in the maze or falling to it, paused or not. */
  get underway(): boolean {
    return this.game.state.phase === 'drop' || this.game.state.phase === 'run';
  }

  get paused(): boolean {
    return this.halted;
  }

  set paused(paused: boolean) {
    this.halted = paused && this.underway;
    this.lastTime = undefined;
    this.ticker.reset();
  }

  private ghostPose(): Pose | undefined {
    return this.ghost && this.game.state.phase === 'run' ? ghostPose(this.ghost, elapsed(this.game)) : undefined;
  }

  /** Plays up to a frame's time, and gives what happened. */
  advance(milliseconds: number, controls: Controls, headYaw: number): GameEvent[] {
    if (this.halted) return [];
    const seconds = Math.max(0, milliseconds - (this.lastTime ?? milliseconds)) / 1000;
    this.lastTime = milliseconds;
    const events = this.ticker.advance(this.game, seconds, controls.read(this.game, seconds, headYaw));
    this.commentary.update(this.game, events, seconds);
    return events;
  }

  draw(view: View, milliseconds: number, stage: HTMLElement): void {
    const covered: WorldFrame['covered'] = this.underway
      ? undefined
      : COVERED[stage.clientWidth >= stage.clientHeight ? 'wide' : 'tall'];
    const blend = this.halted ? 1 : this.ticker.blend;
    view.draw({ state: this.game.state, blend, time: milliseconds / 1000, ghost: this.ghostPose(), covered });
  }

  status(): GameStatus {
    const { x, y, z, heading } = this.game.state.player.pose;
    const phase = this.halted ? 'paused' : this.game.state.phase;
    const ghost = this.ghostPose();
    const racing = ghost && { ghost: { x: ghost.x, y: ghost.y, z: ghost.z } };
    return { phase, position: { x, y, z }, heading, elapsed: elapsed(this.game), ...racing };
  }
}
