import { withTwist } from '../../src/game/floors/cards.ts';
import { chooseFloor } from '../../src/game/floors/choose-floor.ts';
import { FINAL_FLOOR, LOOKS, OPENING_FLOORS } from '../../src/game/floors/floors.ts';
import { IDLE } from '../../src/game/input.ts';
import { buildLevel } from '../../src/game/level/build-level.ts';
import { edgeOf, placeOf } from '../../src/game/level/places.ts';
import { settlePlay } from '../../src/game/modes/settle.ts';
import { NO_ASSISTS } from '../../src/game/rules/assists.ts';
import { startGame } from '../../src/game/rules/start.ts';
import { TICKS_PER_SECOND } from '../../src/game/rules/tuning.ts';
import { tick } from '../../src/game/tick.ts';
import { randomStream } from '../../src/random/seed.ts';
import { cheapestWay } from '../../src/solve/cheapest.ts';
import { drawn } from '../drawn.ts';

export const levelOf = (options, maze?) => buildLevel(settlePlay(options, maze), maze);

/** A floor of one of the Descent's looks, with a twist or without. */
export function floorLevel(theme, twist?, seed = 1) {
  const look = [...OPENING_FLOORS, ...LOOKS, FINAL_FLOOR].find((floor) => floor.theme === theme);
  const { recipe } = chooseFloor(twist ? withTwist(look, twist) : look, randomStream(seed, theme));
  return buildLevel(settlePlay({ mode: 'daily', date: '2027-01-01' }), undefined, recipe);
}

/** A game just after its drop. */
export function landed(level, assists = {}) {
  const game = startGame(level, { ...NO_ASSISTS, ...assists });
  while (game.state.phase === 'drop') tick(game, { ...IDLE, jump: true });
  return game;
}

/** Holds an input for some seconds, or until a condition holds, and returns the events. */
export function hold(game, seconds, input = {}, until = () => false) {
  const events = [];
  for (let i = 0; i < Math.round(seconds * TICKS_PER_SECOND) && !until(); i++) {
    events.push(...tick(game, { ...IDLE, ...input }));
  }
  return events;
}

/** One tick of an input, and then some seconds of none. */
export const press = (game, input, seconds = 0) => [...tick(game, { ...IDLE, ...input }), ...hold(game, seconds)];

export const typesOf = (events) => events.map(({ type }) => type);

/**
 * A game from a picture, with the player on `S` facing east. `H` is the Hunter and `h` its haunts, `W` the Warden and
 * `w` the end of its round, `R` the Rat on a gem and `r` its burrow. `*` is a gem, `k` the key , `^` a pad and `a` an alcove. `+`, `L`
 * and `?` are a plain, a locked and a secret door.
 */
export function scene([picture], rules = {}) {
  const maze = drawn([picture]);
  const symbols = [...picture.replace(/\s/g, '')];
  const cells = (marks) => symbols.flatMap((symbol, cell) => (marks.includes(symbol) ? [cell] : []));
  const places = (marks) => cells(marks).map((cell) => placeOf(maze.grid, cell));
  const way = (from, to) => cheapestWay(maze, cells(from)[0], cells(to));
  const lairs = (mark, kind, round) => places(mark).map((place) => ({ ...place, kind, round: round() }));
  const door = (place) => ({
    ...place,
    kind: { '+': 'plain', L: 'locked', '?': 'secret' }[symbols[place.cell]],
    heading: maze.isOpen(place.cell - 1) ? 0 : Math.PI / 2,
  });
  const bare = levelOf({ mode: 'custom', seed: 1 }, maze);
  const game = landed({
    ...bare,
    rules: { ...bare.rules, tiring: true, wallTops: false, ...rules },
    landing: { ...bare.landing, heading: 0 },
    doors: new Map(places('+L?').map((place) => [place.cell, door(place)])),
    gems: places('*R'),
    keys: places('k').map((place) => ({ ...place, doors: cells('L'), decoy: false })),
    alcoves: new Map(
      cells('a').map((cell) => [cell, edgeOf(maze.grid, cell, maze.grid.directionTo(cell, maze.links(cell)[0]))]),
    ),
    pads: places('^'),
    lairs: [
      ...lairs('H', 'hunter', () => [...cells('H'), ...cells('h')]),
      ...lairs('W', 'warden', () => [...way('W', 'w'), ...way('w', 'W').slice(1, -1)]),
      ...lairs('R', 'rat', () => way('R', 'r')),
    ],
  });
  game.state.progress.items = { chalk: 2, pebble: 2, updraft: 1, thread: 1 };
  return game;
}
