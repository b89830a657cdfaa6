import type { GameEvent } from '../../game/events.ts';
import { elapsed, type Game } from '../../game/game.ts';
import { ghostPose } from '../../game/ghost.ts';
import type { Input } from '../../game/input.ts';
import type { Pose } from '../../game/level.ts';
import { Ticker } from '../../game/ticker.ts';
import type { WorldFrame } from '../../render/view-types.ts';
import type { LevelRequest } from '../destination.ts';
import type { GameStatus } from '../handle.ts';
import { Commentary } from './commentary.ts';
import type { Run } from './run.ts';

/** One level being played: its game, its clock and its captions. */
export class Session {
  readonly game: Game;
  readonly request: LevelRequest;
  readonly run: Run;
  readonly commentary = new Commentary();
  /** The best score of any other run like this one, once the level is finished. */
  earlierBest: number | undefined;
  /** Whether the latest frame moved the game to another phase. */
  phaseChanged = false;
  private readonly ticker = new Ticker();
  private halted = false;
  private lastTime: number | undefined;

  constructor(game: Game, request: LevelRequest, run: Run) {
    this.game = game;
    this.request = request;
    this.run = run;
    // A continued game waits until the player is ready.
    this.paused = game.state.ticks > 0;
    this.commentary.say(game.level.title);
  }

  /** Whether the player is in the maze or falling to it, paused or not. */
  get underway(): boolean {
    return this.game.state.phase === 'drop' || this.game.state.phase === 'run';
  }

  /** Whether the controls move the player now. */
  get running(): boolean {
    return this.underway && !this.halted;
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
    const { ghost } = this.request;
    return ghost && this.game.state.phase === 'run' ? ghostPose(ghost, elapsed(this.game)) : undefined;
  }

  /** Plays up to a frame's time, and returns the events. */
  advance(milliseconds: number, readInput: (seconds: number) => Input): GameEvent[] {
    if (this.halted) return [];
    const seconds = Math.max(0, milliseconds - (this.lastTime ?? milliseconds)) / 1000;
    this.lastTime = milliseconds;
    const { phase } = this.game.state;
    const events = this.ticker.advance(this.game, seconds, readInput(seconds));
    this.phaseChanged = phase !== this.game.state.phase;
    this.commentary.update(this.game, events, seconds);
    return events;
  }

  /** The session's part of the input for drawing a frame. */
  frame(): Pick<WorldFrame, 'state' | 'blend' | 'ghost'> {
    return { state: this.game.state, blend: this.halted ? 1 : this.ticker.blend, ghost: this.ghostPose() };
  }

  status(): GameStatus {
    const { x, y, z, heading } = this.game.state.player.pose;
    const phase = this.halted ? 'paused' : this.game.state.phase;
    const ghost = this.ghostPose();
    const racing = ghost && { ghost: { x: ghost.x, y: ghost.y, z: ghost.z } };
    return { phase, position: { x, y, z }, heading, elapsed: elapsed(this.game), ...racing };
  }
}
