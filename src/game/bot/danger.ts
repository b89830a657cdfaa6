import { creatureToll } from '../creatures/gait.ts';
import { isHeedless } from '../creatures/hunter.ts';
import type { Game } from '../game.ts';
import { spread, type Toll, traceBack } from '../paths.ts';
import { distanceBetween } from '../pose.ts';

/** It heeds a Hunter that is near enough to be heard. */
const HEEDED = 11;
const FIELD_RANGE = 40;
/** It plans to stay this many steps from a Hunter that has not seen it. */
const BERTH = 4;
/** The Hunter's steps for each of the bot's, in a chase and otherwise. */
const PACE = { chase: 0.85, calm: 0.5 };
/** Further ahead than this, the Hunter will have moved on. */
const FORESIGHT = 12;

/** Where the Hunters near the player could soon be. */
export interface Danger {
  readonly chased: boolean;
  /** From 1 down to 0: how much of its usual berth it gives a Hunter that has not seen it. */
  readonly caution: number;
  /** Each cell's steps from the nearest Hunter. */
  stepsAway(cell: number): number;
}

export function dangerTo(game: Game, caution: number): Danger | null {
  const { player, creatures } = game.state;
  const hunters = creatures.filter(
    (one) =>
      one.kind === 'hunter' &&
      !(one.mood === 'sleeping' && isHeedless(game, one)) &&
      distanceBetween(one.pose, player.pose) < HEEDED,
  );
  if (hunters.length === 0) return null;
  const fields = hunters.map(({ cell }) =>
    spread(game.level.maze, cell, { toll: creatureToll(game), range: FIELD_RANGE }),
  );
  return {
    chased: hunters.some(({ mood }) => mood === 'roaring' || mood === 'chasing'),
    caution,
    stepsAway: (cell) => Math.min(FIELD_RANGE, ...fields.map((field) => field.get(cell) ?? FIELD_RANGE)),
  };
}

/** Bars the cells that a Hunter could reach first. A step that gains on it is always allowed. */
export function safely(toll: Toll, { chased, caution, stepsAway }: Danger): Toll {
  return (next, cell, direction, spent) => {
    const margin = chased
      ? 1.5 + PACE.chase * Math.min(spent, FORESIGHT)
      : caution * (BERTH + PACE.calm * Math.min(spent, FORESIGHT / 2));
    const safe = stepsAway(next) > margin || stepsAway(next) > stepsAway(cell);
    return safe ? toll(next, cell, direction, spent) : Infinity;
  };
}

/** The path to the safe cell that is furthest from the Hunter. */
export function escapeFrom(game: Game, danger: Danger, toll: Toll): number[] {
  const { maze } = game.level;
  const safeToll = safely(toll, danger);
  const costs = spread(maze, game.state.player.cell, { toll: safeToll, range: FIELD_RANGE });
  const refuge = [...costs.keys()].reduce((a, b) => (danger.stepsAway(b) > danger.stepsAway(a) ? b : a));
  return traceBack(maze, costs, refuge, safeToll).reverse();
}
