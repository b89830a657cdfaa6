import type { StepCost } from '../../solve/cheapest.ts';
import { costsFrom, wayTo } from '../../solve/cheapest.ts';
import type { Lair } from '../level/level.ts';
import { distanceBetween } from '../level/pose.ts';
import { routeOnward } from '../player/onward.ts';
import type { Game } from '../rules/game.ts';
import { reaches } from '../rules/noise.ts';
import { PLAYER, THOUGHT_CELLS, TICK } from '../rules/tuning.ts';
import type { Creature, Director } from '../state.ts';
import { CREATURES } from './creatures.ts';
import { creatureCost, draw, setPath } from './gait.ts';
import { HUNTER_NUMBERS } from './hunter.ts';
import { isChasing } from './senses.ts';

//  calm ─ a quiet spell ─▶ unease ─ the Hunter has come close ─▶ calm
//      from any beat: chase ─▶ relief ─▶ calm
//
// The director chooses only where the Hunter roams. What the Hunter charges at, it has seen or heard for itself.

const DIRECTOR = {
  /** At a pressure of 1. More pressure makes the quiet shorter, and leaves the Hunter near the player for longer. */
  quietSeconds: 22,
  lingerSeconds: 3,
  /** So much of the quiet has passed when the Hunter wakes. */
  headStart: 0.95,
  /** The longest that it tries to come within `close` steps of the player. */
  uneaseSeconds: 40,
  close: 7,
  reliefSeconds: 10,
  /** A multiple of the pressure, for the rest of a floor on which it has caught the player. */
  scent: 2.5,
  /** It is sent onto the way ahead this often, and after `patienceSeconds` of failing to get behind the player. */
  aheadChance: 0.15,
  patienceSeconds: 10,
  /** The steps behind the player at which it follows, at a pressure of 1. */
  heels: { least: 4, most: 24 },
  /** How often its mark is moved, as the player moves. */
  aimTicks: 30,
  /** A step toward the player along their way counts as so many, since a Hunter that comes head on only bars it. */
  headOn: 9,
  /** When it is called off, this many steps from the player's way are enough. */
  away: 14,
  /** Without a director, a Hunter this near is cause for unease. */
  near: 8,
} as const;

/** The floor's own pressure, and more once the Hunter has the player's scent. */
function pressureOf({ level, state }: Game): number {
  return level.rules.pressure * (state.timesCaught > 0 ? DIRECTOR.scent : 1);
}

/** On the final floor the Hunter is never sent ahead, since the torches leave no time to go round it. */
const mayCross = ({ level }: Game) => !level.rules.keyWakes;

/** What steps cost the Hunter. On the player's way, a step with them costs `along`, and one toward them `against`. */
function costAround(game: Game, way: readonly number[], along: number, against: number = DIRECTOR.headOn): StepCost {
  const cost = creatureCost(game);
  const places = new Map(way.map((cell, ahead) => [cell, ahead]));
  return (next, cell, direction, spent) => {
    const ahead = places.get(next);
    if (ahead === 0) return Infinity;
    const factor = ahead === undefined ? 1 : way[ahead + 1] === cell ? against : along;
    return factor * cost(next, cell, direction, spent);
  };
}

/** Sends the Hunter to a haunt on the player's way, to be heard or glimpsed there before it is called off. */
function sendAhead(game: Game, hunter: Creature, { round }: Lair, way: readonly number[]): void {
  const { maze } = game.level;
  const cost = costAround(game, way, 1, 1);
  const steps = costsFrom(maze, [hunter.cell], { cost, maxCells: THOUGHT_CELLS });
  const marks = way.filter((cell, ahead) => ahead >= DIRECTOR.close - 2 && steps.has(cell) && round.includes(cell));
  const isInTime = (cell: number) =>
    (steps.get(cell) ?? 0) / HUNTER_NUMBERS.hurrySpeed <= (way.indexOf(cell) - DIRECTOR.close) / PLAYER.walkSpeed;
  // Once it is on the way it comes on toward them, so that neither waits for the other.
  const mark = way.includes(hunter.cell) ? marks.at(0) : (marks.find(isInTime) ?? marks.at(-1));
  if (mark !== undefined) setPath(hunter, wayTo(maze, steps, mark, cost));
}

/** Sends the Hunter to a haunt a little way behind the player, so that they are driven on and not turned back. */
function sendBehind(game: Game, hunter: Creature, lair: Lair, way: readonly number[]): void {
  const { maze } = game.level;
  const { least, most } = DIRECTOR.heels;
  const back = costsFrom(maze, way.slice(0, 1), { cost: (next) => (next === way[1] ? Infinity : 1), limit: most });
  const cost = costAround(game, way, 3);
  const steps = costsFrom(maze, [hunter.cell], { cost, maxCells: THOUGHT_CELLS });
  const mark = back
    .keys()
    .find((cell) => (back.get(cell) ?? 0) >= least / pressureOf(game) && steps.has(cell) && lair.round.includes(cell));
  if (mark !== undefined) setPath(hunter, wayTo(maze, steps, mark, cost));
  else if (mayCross(game) && game.state.director.seconds > DIRECTOR.patienceSeconds) sendAhead(game, hunter, lair, way);
  else callOff(game, hunter, lair, way);
}

/** Sends the Hunter to a haunt well away from the player's way, by a path that leaves that way as soon as it can. */
function callOff(game: Game, hunter: Creature, { round }: Lair, way: readonly number[]): void {
  const { maze } = game.level;
  const fromWay = costsFrom(maze, way, { limit: DIRECTOR.away });
  const cost = costAround(game, way, 3);
  const steps = costsFrom(maze, [hunter.cell], { cost, maxCells: THOUGHT_CELLS });
  const merit = (cell: number) => (fromWay.get(cell) ?? DIRECTOR.away) - (steps.get(cell) ?? Infinity) / 16;
  const far = round.reduce((a, b) => (merit(b) > merit(a) ? b : a));
  setPath(hunter, wayTo(maze, steps, far, cost));
}

function nextBeat(game: Game, hunters: readonly Creature[]): Director['beat'] {
  const { director, player } = game.state;
  const pressure = pressureOf(game);
  const { beat, seconds } = director;
  if (hunters.some(isChasing)) return 'chase';
  if (beat === 'chase' || (beat === 'relief' && seconds < DIRECTOR.reliefSeconds)) return 'relief';
  const awake = hunters.filter(({ mood }) => mood !== 'sleeping');
  if (awake.length === 0) return 'calm';
  if (pressure === 0)
    return awake.some(({ pose }) => distanceBetween(pose, player.pose) < DIRECTOR.near) ? 'unease' : 'calm';
  if (beat === 'unease') return seconds < DIRECTOR.uneaseSeconds ? 'unease' : 'calm';
  return beat === 'calm' && seconds >= DIRECTOR.quietSeconds / pressure ? 'unease' : 'calm';
}

/** One tick of the director. */
export function direct(game: Game): void {
  const { state, level } = game;
  const { director, creatures, player } = state;
  const pressure = pressureOf(game);
  const hunters = creatures.filter(({ kind }) => CREATURES[kind].dangerous);
  const beat = nextBeat(game, hunters);
  director.seconds = beat === director.beat ? director.seconds + TICK : 0;
  director.beat = beat;
  if (pressure === 0) return;
  if (beat === 'unease' && director.seconds === 0)
    director.crossing = mayCross(game) && draw(game, (random) => random.chance(DIRECTOR.aheadChance));
  if (hunters.every(({ mood }) => mood === 'sleeping'))
    director.seconds = (DIRECTOR.headStart * DIRECTOR.quietSeconds) / pressure;

  for (const [i, hunter] of hunters.entries()) {
    if (hunter.mood !== 'roaming' || (state.ticks + i) % DIRECTOR.aimTicks !== 0) continue;
    const send = beat !== 'unease' ? callOff : director.crossing ? sendAhead : sendBehind;
    const way = routeOnward(game);
    send(game, hunter, level.lairs[creatures.indexOf(hunter)], way);
    if (beat !== 'unease' || !reaches(game, { cell: hunter.cell, range: DIRECTOR.close - 1 }, player.cell)) continue;
    // In front of the player it would only bar their way, so there it does not linger.
    const linger = way.includes(hunter.cell) ? 0 : DIRECTOR.lingerSeconds * pressure;
    director.seconds = Math.max(director.seconds, DIRECTOR.uneaseSeconds - linger);
  }
}
