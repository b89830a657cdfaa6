import { isOpening } from './doors.ts';
import type { Game } from './game.ts';
import { spread, type Toll, traceBack } from './paths.ts';

/** The cells that the player makes for: the key's until it is taken, and then the exits. */
export function targetsOf({ level, state }: Game): readonly number[] {
  return level.key && !state.hasKey ? [level.key.cell] : level.maze.goals;
}

/** The way as the player can take it now: through no lock without the key, and no secret door that is still shut. */
export function playerToll(game: Game): Toll {
  const { level, state } = game;
  return (next) => {
    const kind = level.doors.get(next)?.kind;
    const barred = kind === 'secret' ? !isOpening(game, next) : kind === 'locked' && !state.hasKey;
    return barred ? Infinity : 1;
  };
}

/**
 * A shortest route from the player, or from the start if they are outside, to the nearest target. It takes a secret
 * door only where there is no other way.
 */
export function routeOnward(game: Game): number[] {
  const { maze } = game.level;
  const { cell } = game.state.player;
  const targets = targetsOf(game);
  for (const toll of [playerToll(game), undefined]) {
    const costs = spread(maze, cell < 0 ? maze.start : cell, { toll, until: targets[0] });
    const nearest = targets.reduce((a, b) => ((costs.get(b) ?? Infinity) < (costs.get(a) ?? Infinity) ? b : a));
    if (costs.has(nearest)) return traceBack(maze, costs, nearest, toll).reverse();
  }
  return [];
}
