import { DOWN, UP } from '../../grid/directions.ts';
import { isLocked } from '../level/ways.ts';
import { canShut, doorAhead, openDoor, shutDoor } from '../rules/doors.ts';
import type { Game } from '../rules/game.ts';
import { isHiddenDoor, isOpening } from '../rules/game.ts';
import { leap } from './flight.ts';
import { climb, hasLadder } from './glide.ts';
import { heightAboveFloor } from './whereabouts.ts';

export type ActionName = 'open' | 'shut' | 'unlock' | 'locked' | 'open-secret' | 'spring' | 'climb-up' | 'climb-down';

/** What a press would do. One with no name is not shown to the player. */
interface Action {
  readonly name?: ActionName;
  act(): void;
}

function doorAction(game: Game): Action | undefined {
  const door = doorAhead(game);
  if (!door) return undefined;
  if (isOpening(game, door.cell)) {
    return canShut(game, door) ? { name: 'shut', act: () => shutDoor(game, door) } : undefined;
  }
  const names = {
    plain: 'open',
    locked: isLocked(game.level, game.state.keysTaken, door.cell) ? 'locked' : 'unlock',
    secret: isHiddenDoor(game, door.cell) ? undefined : 'open-secret',
  } as const;
  return { name: names[door.kind], act: () => openDoor(game, door) };
}

/** What `use` and `jump` would do where the player stands. */
export function actionsAt(game: Game): { use?: Action; jump?: Action } {
  const { player } = game.state;
  if (player.flight || player.glide) return {};
  const when = (possible: boolean, name: ActionName, act: () => void) => (possible ? { name, act } : undefined);
  const onPad = heightAboveFloor(player) === 0 && game.level.pads.some(({ cell }) => cell === player.cell);
  const spring = when(onPad, 'spring', () => leap(game, 'spring'));
  const up = when(hasLadder(game, UP), 'climb-up', () => climb(game, UP));
  const down = when(hasLadder(game, DOWN), 'climb-down', () => climb(game, DOWN));
  return {
    use: doorAction(game) ?? down ?? up ?? spring,
    jump: up ?? spring ?? { act: () => leap(game, 'hop') },
  };
}
