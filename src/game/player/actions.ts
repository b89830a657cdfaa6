import { DOWN, UP } from '../../grid/directions.ts';
import { canShut, doorAhead, isOpening, openDoor, shutDoor } from '../doors.ts';
import { type Game, isHiddenDoor } from '../game.ts';
import { leap } from './flight.ts';
import { climb, hasLadder } from './glide.ts';
import { heightAboveFloor } from './whereabouts.ts';

/** What a press would do. One with no text is not advertised. */
export interface Action {
  readonly text?: string;
  act(): void;
}

function doorAction(game: Game): Action | undefined {
  const door = doorAhead(game);
  if (!door) return undefined;
  if (isOpening(game, door.cell)) {
    return canShut(game, door) ? { text: 'Shut the door', act: () => shutDoor(game, door) } : undefined;
  }
  const texts = {
    plain: 'Open the door',
    locked: game.state.hasKey ? 'Unlock the door' : 'Locked: find the key',
    secret: isHiddenDoor(game, door.cell) ? undefined : 'Open the secret door',
  };
  return { text: texts[door.kind], act: () => openDoor(game, door) };
}

/** What `use` and `jump` would do where the player stands. */
export function actionsAt(game: Game): { use?: Action; jump?: Action } {
  const { player } = game.state;
  if (player.flight || player.glide) return {};
  const when = (possible: boolean, text: string, act: () => void) => (possible ? { text, act } : undefined);
  const onPad = heightAboveFloor(player) === 0 && game.level.pads.some(({ cell }) => cell === player.cell);
  const spring = when(onPad, 'Spring', () => leap(game, 'spring'));
  const up = when(hasLadder(game, UP), 'Climb up', () => climb(game, UP));
  const down = when(hasLadder(game, DOWN), 'Climb down', () => climb(game, DOWN));
  return {
    use: doorAction(game) ?? down ?? up ?? spring,
    jump: up ?? spring ?? { act: () => leap(game, 'hop') },
  };
}
