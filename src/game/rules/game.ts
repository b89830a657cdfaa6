import type { Scene } from '../../space/collision/sweep.ts';
import type { Level, Spot } from '../level/level.ts';
import type { Terrain } from '../level/terrain.ts';
import type { GameState } from '../state.ts';
import type { Assists } from './assists.ts';
import type { EventType, GameEvent } from './events.ts';
import type { Traits } from './traits.ts';
import { TICK } from './tuning.ts';

/** A noise that runs `range` cells along corridors. */
export interface Noise {
  readonly cell: number;
  readonly range: number;
}

/** A level being played. */
export interface Game {
  readonly level: Level;
  readonly state: GameState;
  /** May be replaced at any time. */
  assists: Assists;
  readonly traits: Traits;
  readonly terrain: Terrain;
  readonly scene: Scene;
  /** The events and noises of the latest tick. */
  events: GameEvent[];
  noises: Noise[];
}

/** Seconds on the clock. */
export function elapsed({ state }: Pick<Game, 'state'>): number {
  return state.ticks * TICK;
}

export function usesSteps({ level, assists }: Game): boolean {
  return level.rules.steps || assists.steps;
}

export function showsWholeMap({ level, assists }: Game): boolean {
  return level.rules.wizard || assists.fullMap;
}

/** From 0, shut, to 1. */
export function doorOpenness(state: GameState, cell: number): number {
  return state.doors.get(cell)?.openness ?? 0;
}

/** Whether a cell holds a door that is in the way. */
export function isShut({ level, scene }: Game, cell: number): boolean {
  return level.doors.has(cell) && !scene.isDoorOpen(cell);
}

export function isOpening({ state }: Game, cell: number): boolean {
  return state.doors.get(cell)?.opening === true;
}

/** Whether a cell holds a secret door that the player does not know of, which a map shows as wall. */
export function isHiddenDoor({ level, state }: Pick<Game, 'level' | 'state'>, cell: number): boolean {
  return level.doors.get(cell)?.kind === 'secret' && !state.doors.has(cell) && !level.rules.wizard;
}

/** Records an event of this tick, by default where the player is. */
export function emit(game: Game, type: EventType, { x, y, z }: Spot = game.state.player.pose): void {
  game.events.push({ type, x, y, z });
}

/** Makes a noise, which creatures hear at the end of the tick. */
export function makeNoise(game: Game, cell: number, range: number): void {
  if (cell >= 0) game.noises.push({ cell, range });
}

/** Takes a heart, in the modes that have them. */
export function loseHeart({ state: { progress } }: Game): void {
  if (progress.hearts !== null) progress.hearts--;
}

export function endRun(game: Game, outcome: 'won' | 'lost'): void {
  game.state.phase = 'over';
  game.state.outcome = outcome;
  emit(game, 'over');
}
