import type { Portcullis, Spot } from '../../game/level/level.ts';
import { placeOf } from '../../game/level/places.ts';
import { keysLeft, shownExits } from '../../game/player/onward.ts';
import type { Game } from '../../game/rules/game.ts';
import type { GameState } from '../../game/state.ts';
import { midpoint } from '../../grid/geometry.ts';
import { CREATURE_LOOKS } from '../things/creature-looks.ts';
import { ITEM_LOOKS } from '../things/item-looks.ts';
import type { SignShape } from './sign-shape.ts';

const STAR = 'M0-1.1.3-.4 1.1-.35.5.2.7 1 0 .55-.7 1-.5.2-1.1-.35-.3-.4Z';

export const SIGNS = {
  exit: ['#3ee08a', STAR],
  nextExit: ['#3ee08a', `${STAR}M0-.5-.15-.15-.55-.13-.25.13-.35.52 0 .3.35.52.25.13.55-.13.15-.15Z`],
  gem: ['#ff5cb8', 'M-.35-.5H.35L.65-.1 0 .7-.65-.1Z'],
  key: ['#ffc933', 'M-.1-.18H1.05V.6H.75V.18H.55V.45H.3V.18H-.1A.5.5 0 1 1-.1-.18ZM-.4 0A.17.17 0 1 0-.4.01Z'],
  pin: ['#38c8ff', 'M0 .9-.55-.2A.62.62 0 1 1 .55-.2Z'],
  pad: ['#b48cff', 'M-.55.5V0L0-.55.55 0V.5L0 0Z'],
  up: ['#f0b070', 'M0-.7.6.3H-.6Z'],
  down: ['#f0b070', 'M0 .7.6-.3H-.6Z'],
  plain: ['#a5692f', 'M-.5-.5H.5V.5H-.5Z'],
  locked: ['#e5484d', 'M-.6-.1H-.4A.4.6 0 0 1 .4-.1H.6V.7H-.6Z'],
  secret: ['#d26bff', 'M-.7-.7H.7V.7H-.7ZM-.3-.3V.3H.3V-.3Z'],
  // A portcullis is solid while it is down, and hollow while it is up. One group is square and the other round.
  squareDown: ['#ff8a4c', 'M-.5-.5H.5V.5H-.5Z'],
  squareUp: ['#ff8a4c', 'M-.55-.55H.55V.55H-.55ZM-.4-.4H.4V.4H-.4Z'],
  roundDown: ['#8fb4ff', 'M.55 0A.55.55 0 1 1 .55-.01Z'],
  roundUp: ['#8fb4ff', 'M.6 0A.6.6 0 1 1 .6-.01ZM.45 0A.45.45 0 1 1 .45-.01Z'],
  spire: ['#f6efe0', 'M-.45-.9H-.2V-.7H.2V-.9H.45V-.35H.25V.65H.5V.9H-.5V.65H-.25V-.35H-.45Z'],
  dome: ['#f6efe0', 'M-.7 0A.7.8 0 0 1 .7 0H.5V.8H-.5V0Z'],
  banner: ['#f6efe0', 'M-.6-1 .8-.5-.35 0V.9H-.6Z'],
  tree: ['#f6efe0', 'M0-1 .7.4H.15V.9H-.15V.4H-.7Z'],
} as const satisfies Record<string, SignShape>;

export const PLAYER_SIGN: SignShape = ['#ff5c33', 'M.55 0A.55.55 0 1 1 .55-.01ZM.8-.6 1.8 0 .8.6Z'];

/** Every shape that `signsOf` can give. */
export const SIGN_SHAPES: readonly SignShape[] = [
  ...Object.values(SIGNS),
  ...Object.values(CREATURE_LOOKS).map(({ sign }) => sign),
  ...Object.values(ITEM_LOOKS).flatMap(({ sign }) => (sign ? [sign.shape] : [])),
];

export interface Sign extends Spot {
  readonly shape: SignShape;
  /** The cell that must have been seen for the map to show it. Without one, it always shows. */
  readonly cell?: number;
  /** Whether fog leaves it in view. */
  readonly aboveFog?: boolean;
}

export function portcullisSign({ from, to, z, cell, group }: Portcullis, { shutGroup }: GameState): Sign {
  const shape = SIGNS[`${group === 0 ? 'square' : 'round'}${group === shutGroup ? 'Down' : 'Up'}`];
  return { ...midpoint(from, to), z, cell, shape };
}

/** The signs of a look and of the map, lowest first. Creatures, landmarks and a moving exit show only `fromTheAir`. */
export function signsOf(game: Pick<Game, 'level' | 'state'>, fromTheAir: boolean): Sign[] {
  const { level, state } = game;
  const all = (spots: readonly Spot[], shape: SignShape, aboveFog = false) =>
    spots.map((spot): Sign => ({ ...spot, shape, aboveFog }));
  const exits = shownExits(game);
  const aerial = () => [
    ...level.landmarks.map(
      ({ x, y, z, kind, cell }): Sign => ({
        x,
        y,
        z: cell === undefined ? z : placeOf(level.maze.grid, cell).z,
        shape: SIGNS[kind],
        aboveFog: true,
      }),
    ),
    ...all(exits === level.exits ? [] : level.exits, SIGNS.nextExit, true),
    ...state.creatures.flatMap(({ kind, pose }) => all([pose], CREATURE_LOOKS[kind].sign)),
  ];
  return [
    ...all(level.pads, SIGNS.pad),
    ...level.portcullises.map((one) => portcullisSign(one, state)),
    ...Object.values(ITEM_LOOKS).flatMap(({ sign }) => (sign ? all(sign.spots(state), sign.shape) : [])),
    ...all(
      state.gems.filter(({ status }) => status === 'loose'),
      SIGNS.gem,
    ),
    ...(fromTheAir ? aerial() : []),
    ...all(
      keysLeft(game).filter(({ decoy }) => !decoy),
      SIGNS.key,
      true,
    ),
    ...all(exits, SIGNS.exit, true),
    ...all(state.pins, SIGNS.pin, true),
  ];
}
