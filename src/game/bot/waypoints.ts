import type { Game } from '../game.ts';
import type { Place } from '../level.ts';
import { routeOnward } from '../onward.ts';
import { placeOf } from '../places.ts';

/** The centres of the cells from the player to the key, or to the exit once there is no key to fetch. */
export function waypoints(game: Game): Place[] {
  return routeOnward(game).map((cell) => placeOf(game.level.maze.grid, cell));
}
