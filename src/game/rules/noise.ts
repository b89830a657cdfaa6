import type { StepCost } from '../../solve/cheapest.ts';
import { cheapestWay, costsFrom } from '../../solve/cheapest.ts';
import type { Place } from '../level/level.ts';
import { placeOf } from '../level/places.ts';
import { distanceBetween } from '../level/pose.ts';
import type { Hearing } from './events.ts';
import type { Game, Noise } from './game.ts';
import { isShut } from './game.ts';
import { DOOR_MUFFLES, THOUGHT_CELLS } from './tuning.ts';

/** Creatures are heard this many cells along corridors, and their loud moods as far through walls. */
const EARSHOT = 12;
/** A sound seems to come from this many cells along the way that it takes. */
const LEAD = 2;

/** What a step costs a sound: a shut door takes more of its range. */
function soundCost(game: Game): StepCost {
  return (next) => (isShut(game, next) ? 1 + DOOR_MUFFLES : 1);
}

/** Whether a noise carries to a cell. */
export function reaches(game: Game, { cell, range }: Noise, listener: number): boolean {
  const options = { cost: soundCost(game), limit: range, maxCells: THOUGHT_CELLS, until: [listener] };
  return costsFrom(game.level.maze, [cell], options).has(listener);
}

/** How the player hears a sound from a place, or null if they do not. */
export function hearingOf(game: Game, source: Place, loud: boolean): Hearing | null {
  const { maze } = game.level;
  const { cell, pose } = game.state.player;
  const straight = distanceBetween(source, pose);
  // No cell is over two units wide, so no corridor of `EARSHOT` cells goes further.
  if (straight > 2 * EARSHOT) return null;
  const way = cheapestWay(maze, cell < 0 ? maze.start : cell, [source.cell], { cost: soundCost(game), limit: EARSHOT });
  const { x, y, z } = way.length > LEAD + 1 ? placeOf(maze.grid, way[LEAD]) : source;
  const from = { x, y, z };
  if (way.length > 0) return { from, distance: way.length - 1, muffled: way.some((one) => isShut(game, one)) };
  return straight <= (loud ? EARSHOT : game.traits.wallHearing) ? { from, distance: straight, muffled: true } : null;
}
