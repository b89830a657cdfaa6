import { DOWN, UP } from '../../grid/directions.ts';
import { clamp } from '../../options/clamp.ts';
import { cheapestWay } from '../../solve/cheapest.ts';
import { STOREY_HEIGHT } from '../../space/dimensions.ts';
import type { Place, Spot } from '../level/level.ts';
import { placeOf } from '../level/places.ts';
import { wrapAngle } from '../level/pose.ts';
import type { Facing } from '../player/sides.ts';
import { facingsOf } from '../player/sides.ts';
import type { Game } from '../rules/game.ts';
import { emit, isHiddenDoor } from '../rules/game.ts';
import { isDoused } from './embers.ts';
import { isFogged } from './fog.ts';

/** A finger may run this many cells ahead of the trace. Any more, and the trace would solve the maze for the player. */
const REACH = 3;
/** A step goes through a side that lies within this angle of its heading. */
const STEP_ANGLE = 1.15;

/** The cells of the trace. Before anything is drawn, that is the player's own. */
export function traceOf({ level, state }: Pick<Game, 'level' | 'state'>): readonly number[] {
  if (state.trace.length > 0) return state.trace;
  return [state.player.cell < 0 ? level.maze.start : state.player.cell];
}

/** Where the trace ends, which is the cursor of a look. */
export function traceEnd(game: Pick<Game, 'level' | 'state'>): Place {
  const trace = traceOf(game);
  return placeOf(game.level.maze.grid, trace[trace.length - 1]);
}

/** How brightly the trace lies on the ground: 1 in a look and after it, and then fading to 0. */
export function traceGlow({ level, state, traits }: Pick<Game, 'level' | 'state' | 'traits'>): number {
  if (state.phase === 'drop') return 1;
  return isDoused(level.rules, state.keysTaken) ? 0 : clamp(traits.traceSeconds - state.traceSeconds + 0.5, 0, 1);
}

function canTrace(game: Game, cell: number): boolean {
  return !isHiddenDoor(game, cell) && !isFogged(game, cell);
}

/** Adds a neighbour of the trace's end. Going back rubs the end out, but for at a key, from where the way may lead back. */
function extend(game: Game, cell: number): void {
  const trace = traceOf(game);
  const turns = game.level.keys.some((key) => key.cell === trace.at(-1));
  game.state.trace = cell === trace.at(-2) && !turns ? trace.slice(0, -1) : [...trace, cell];
  emit(game, 'trace', traceEnd(game));
}

export function traceTo(game: Game, { x, y, z }: Spot): void {
  if (!Number.isFinite(x + y + z)) return;
  const { maze } = game.level;
  const target = maze.grid.locate(x, y, Math.round(z / STOREY_HEIGHT));
  const cost = (next: number) => (canTrace(game, next) ? 1 : Infinity);
  const targets = [target, maze.grid.otherLevel(target)];
  for (const cell of cheapestWay(maze, traceEnd(game).cell, targets, { cost, limit: REACH }).slice(1))
    extend(game, cell);
}

export function traceStep(game: Game, step: number | 'ladder'): void {
  const { maze } = game.level;
  const { cell } = traceEnd(game);
  const offCourse = ({ heading }: Facing) => (step === 'ladder' ? Infinity : Math.abs(wrapAngle(heading - step)));
  const sides = facingsOf(maze, cell)
    .filter((facing) => offCourse(facing) < STEP_ANGLE)
    .toSorted((a, b) => offCourse(a) - offCourse(b))
    .map(({ side }) => side);
  const direction = (step === 'ladder' ? [UP, DOWN] : sides).find(
    (one) => maze.hasLink(cell, one) && canTrace(game, maze.grid.step(cell, one)),
  );
  if (direction !== undefined) extend(game, maze.grid.step(cell, direction));
}
