import type { Input } from '../../game/input.ts';
import type { Pose } from '../../game/level/level.ts';
import { lookWaits } from '../../game/look/look.ts';
import type { GameEvent } from '../../game/rules/events.ts';
import type { Game } from '../../game/rules/game.ts';
import { elapsed } from '../../game/rules/game.ts';
import type { CreatureKind } from '../../game/rules/kinds.ts';
import { Ticker } from '../../game/rules/ticker.ts';
import { ghostPose } from '../../game/save/ghost.ts';
import { raceWords } from '../../game/text/daily-result.ts';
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
  /** The creatures that the player has heard on this level. */
  readonly met = new Set<CreatureKind>();
  /** The best score of any other run like this one, once the level is finished. */
  earlierBest: number | undefined;
  /** Whether the latest frame moved the game to another phase. */
  phaseChanged = false;
  /** Why the game paused by itself, if it did. */
  pauseReason: string | undefined;
  private readonly ticker = new Ticker();
  private halted = false;
  private lastTime: number | undefined;

  constructor(game: Game, request: LevelRequest, run: Run) {
    this.game = game;
    this.request = request;
    this.run = run;
    // A continued game waits until the player is ready.
    this.paused = game.state.ticks > 0 || game.state.phaseSeconds > 0;
    this.commentary.introduce(game, request.ghost && raceWords(request.ghost));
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
    return ghost && this.underway && (this.game.state.phase === 'run' || lookWaits(this.game))
      ? ghostPose(ghost, elapsed(this.game))
      : undefined;
  }

  /** Plays up to a frame's time, and returns the events. */
  advance(milliseconds: number, readInput: (seconds: number) => Input): GameEvent[] {
    if (this.halted) return [];
    const seconds = Math.max(0, milliseconds - (this.lastTime ?? milliseconds)) / 1000;
    this.lastTime = milliseconds;
    const { phase } = this.game.state;
    const events = this.ticker.advance(this.game, seconds, readInput(seconds));
    this.phaseChanged = phase !== this.game.state.phase;
    for (const { creature } of events) if (creature) this.met.add(creature);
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
