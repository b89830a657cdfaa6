import type { StepCost } from '../../solve/cheapest.ts';
import { costsFrom, wayTo } from '../../solve/cheapest.ts';
import { creatureCost } from '../creatures/gait.ts';
import type { Game } from '../rules/game.ts';
import type { Sighting } from './lookout.ts';

const FIELD_RANGE = 24;
/** It plans to stay this many steps from a Hunter that has not seen it, and from one that sleeps. */
const BERTH = { awake: 2.5, asleep: 1.5 };
/** The Hunter's steps for each of the bot's, in a chase and otherwise. */
const PACE = { chase: 0.85, calm: 0.5 };
/** Further ahead than this, the Hunter will have moved on. */
const FORESIGHT = 12;

/** Where the Hunters that a bot knows of could soon be. */
export interface Danger {
  readonly chased: boolean;
  /** The steps that it keeps from a Hunter, after so many steps of its own. */
  margin(spent: number): number;
  /** Each cell's steps from the nearest Hunter. */
  stepsAway(cell: number): number;
}

/** `caution` goes from 1 down to 0: how much of its usual berth it gives a Hunter that has not seen it. */
export function dangerFrom(game: Game, sightings: readonly Sighting[], caution: number): Danger | null {
  if (sightings.length === 0) return null;
  const cost = creatureCost(game);
  // It cannot be sure that an alcove is safe until it is in it, so it reckons a step for that too.
  const anywhere: StepCost = (next, ...rest) => (game.level.alcoves.has(next) ? 1 : cost(next, ...rest));
  const field = costsFrom(
    game.level.maze,
    sightings.map(({ cell }) => cell),
    { cost: anywhere, limit: FIELD_RANGE },
  );
  const chased = sightings.some(({ chasing }) => chasing);
  const asleep = sightings.every((sighting) => sighting.asleep);
  const margin = (spent: number) => {
    if (chased) return 1.5 + PACE.chase * Math.min(spent, FORESIGHT);
    if (spent > FORESIGHT / 2) return -1;
    return caution * (asleep ? BERTH.asleep : BERTH.awake + PACE.calm * spent);
  };
  return { chased, margin, stepsAway: (cell) => field.get(cell) ?? FIELD_RANGE };
}

/** Bars the cells that a Hunter could reach first. A step that gains on it is always allowed. */
export function safely(cost: StepCost, { margin, stepsAway }: Danger): StepCost {
  return (next, cell, direction, spent) => {
    const safe = stepsAway(next) > margin(spent) || stepsAway(next) > stepsAway(cell);
    return safe ? cost(next, cell, direction, spent) : Infinity;
  };
}

/** The path to the safe cell that is furthest from the Hunter, or to the nearest safe one of some refuges. */
export function escapeFrom(game: Game, danger: Danger, cost: StepCost, isRefuge?: (cell: number) => boolean): number[] {
  const { maze } = game.level;
  const safeCost = safely(cost, danger);
  const costs = costsFrom(maze, [game.state.player.cell], { cost: safeCost, limit: FIELD_RANGE });
  const refuge = costs.keys().find((cell) => isRefuge?.(cell));
  const furthest = costs.keys().reduce((a, b) => (danger.stepsAway(b) > danger.stepsAway(a) ? b : a));
  return wayTo(maze, costs, refuge ?? furthest, safeCost);
}
