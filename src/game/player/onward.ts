import type { StepCost } from '../../solve/cheapest.ts';
import { cheapestWay } from '../../solve/cheapest.ts';
import type { Key, Place } from '../level/level.ts';
import { targetsAfter, walkingCost } from '../level/ways.ts';
import type { Game } from '../rules/game.ts';
import { isOpening } from '../rules/game.ts';

/** The cells that the player makes for: the next key's until all are taken, and then the exits. */
export function targetsOf({ level, state }: Pick<Game, 'level' | 'state'>): readonly number[] {
  return targetsAfter(level, state.keysTaken);
}

/** The keys that are still to be fetched. */
export function keysLeft({ level, state }: Pick<Game, 'level' | 'state'>): Key[] {
  return level.keys.filter(({ cell }) => !state.keysTaken.includes(cell));
}

/** What steps cost the player now: there is no way through a lock without its key, or a secret door that is still shut. */
export function playerCost(game: Game): StepCost {
  return walkingCost(game.level, game.state.keysTaken, (cell) => isOpening(game, cell), game.terrain.fittings);
}

/**
 * A shortest route from the player, or from the start if they are outside, to the nearest target. It takes a secret
 * door only where there is no other way.
 */
export function routeOnward(game: Game): number[] {
  const { maze } = game.level;
  const { cell } = game.state.player;
  const from = cell < 0 ? maze.start : cell;
  const route = cheapestWay(maze, from, targetsOf(game), { cost: playerCost(game) });
  return route.length > 0 ? route : cheapestWay(maze, from, targetsOf(game));
}

/** Where the exit seems to be: at a decoy, until the player has been there. */
export function shownExits(game: Pick<Game, 'level' | 'state'>): readonly Place[] {
  const decoys = keysLeft(game).filter(({ decoy }) => decoy);
  return decoys.length > 0 ? decoys : game.level.exits;
}

/** The places that a beam of light marks: the keys, and once they are taken the exit. */
export function beamsOf(game: Pick<Game, 'level' | 'state'>): readonly Place[] {
  if (!game.level.rules.beams) return [];
  const keys = keysLeft(game);
  return keys.length > 0 ? keys : game.level.exits.slice(0, 1);
}
