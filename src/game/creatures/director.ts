import type { StepCost } from '../../solve/cheapest.ts';
import { costsFrom, wayTo } from '../../solve/cheapest.ts';
import type { Lair } from '../level/level.ts';
import { distanceBetween } from '../level/pose.ts';
import { routeOnward } from '../player/onward.ts';
import type { Game } from '../rules/game.ts';
import { reaches } from '../rules/noise.ts';
import { PLAYER, THOUGHT_CELLS, TICK } from '../rules/tuning.ts';
import type { Creature, Director } from '../state.ts';
import { creatureCost } from './gait.ts';
import { HUNTER_NUMBERS } from './hunter.ts';
import { isChasing } from './senses.ts';

//  calm ─ a quiet spell ─▶ unease ─ the Hunter has crossed ─▶ calm
//      from any beat: chase ─▶ relief ─▶ calm
//
// The director chooses only where the Hunter roams. What the Hunter charges at, it has seen or heard for itself.

const DIRECTOR = {
  /** At a pressure of 1. More pressure makes the quiet shorter. */
  quietSeconds: 24,
  /** The first quiet spell of a floor is this much shorter, since the Hunter has been asleep. */
  headStart: 18,
  /** How long it is left near the player, and the longest that it tries to get there. */
  lingerSeconds: 3,
  uneaseSeconds: 24,
  /** A step toward the player along their way counts as so many. */
  headOn: 3,
  reliefSeconds: 10,
  /** How often the Hunter's mark is moved, as the player moves. */
  aimTicks: 60,
  /** The mark lies between so many steps ahead of the player. */
  ahead: { least: 3, most: 30 },
  /** Once the Hunter is this many steps from the player, it is left to go its way. */
  close: 8,
  /** Without a director, a Hunter this near is cause for unease. */
  near: 8,
} as const;

function setBeat({ state }: Game, beat: Director['beat']): void {
  if (state.director.beat !== beat) state.director = { beat, seconds: 0 };
}

/**
 * Sends the Hunter to the first haunt on the player's way that it can reach before they do. It comes from the side or
 * from behind where it can, since one that walks up the player's way only bars it.
 */
function sendAcross(game: Game, hunter: Creature, { round }: Lair): void {
  const { maze } = game.level;
  const way = routeOnward(game).slice(0, DIRECTOR.ahead.most);
  const plain = creatureCost(game);
  const cost: StepCost = (next, cell, ...rest) =>
    plain(next, cell, ...rest) * (way[way.indexOf(next) + 1] === cell ? DIRECTOR.headOn : 1);
  const steps = costsFrom(maze, [hunter.cell], { cost, maxCells: THOUGHT_CELLS });
  const marks = way.filter((cell, ahead) => ahead >= DIRECTOR.ahead.least && steps.has(cell) && round.includes(cell));
  const lateness = (cell: number) =>
    (steps.get(cell) ?? 0) / HUNTER_NUMBERS.stalkSpeed - way.indexOf(cell) / PLAYER.walkSpeed;
  const mark = marks.find((cell) => lateness(cell) <= 0) ?? marks.toSorted((a, b) => lateness(a) - lateness(b))[0];
  if (mark !== undefined) hunter.path = wayTo(maze, steps, mark, cost).slice(1).reverse();
}

/** Whether the Hunter has come close to the player, by the corridors. */
function isClose(game: Game, { cell }: Creature): boolean {
  return reaches(game, { cell, range: DIRECTOR.close }, game.state.player.cell);
}

/** Sends the Hunter to the haunt that is furthest from the player's way, by a path that does not pass them. */
function callOff(game: Game, hunter: Creature, { round }: Lair): void {
  const { maze } = game.level;
  const fromWay = costsFrom(maze, routeOnward(game).slice(0, DIRECTOR.ahead.most), { maxCells: THOUGHT_CELLS });
  const cost = creatureCost(game);
  const around: StepCost = (next, ...rest) => (next === game.state.player.cell ? Infinity : cost(next, ...rest));
  const steps = costsFrom(maze, [hunter.cell], { cost: around, maxCells: THOUGHT_CELLS });
  const far = round.reduce(
    (a, b) => (steps.has(b) && (fromWay.get(b) ?? 0) > (fromWay.get(a) ?? 0) ? b : a),
    hunter.cell,
  );
  hunter.path = wayTo(maze, steps, far, around).slice(1).reverse();
}

function nextBeat(
  { state: { director, creatures, player }, level: { rules } }: Game,
  hunter: Creature,
): Director['beat'] {
  const { beat, seconds } = director;
  if (creatures.some(isChasing)) return 'chase';
  if (beat === 'chase' || (beat === 'relief' && seconds < DIRECTOR.reliefSeconds)) return 'relief';
  if (hunter.mood === 'sleeping') return 'calm';
  if (rules.pressure === 0) return distanceBetween(hunter.pose, player.pose) < DIRECTOR.near ? 'unease' : 'calm';
  if (beat === 'unease') return seconds < DIRECTOR.uneaseSeconds ? 'unease' : 'calm';
  return beat === 'calm' && seconds >= DIRECTOR.quietSeconds / rules.pressure ? 'unease' : 'calm';
}

/** One tick of the director, which has charge of the first Hunter. */
export function direct(game: Game): void {
  const { state, level } = game;
  const index = state.creatures.findIndex(({ kind }) => kind === 'hunter');
  const hunter = state.creatures[index];
  state.director.seconds += TICK;
  setBeat(game, index < 0 ? 'calm' : nextBeat(game, hunter));
  if (hunter?.mood === 'sleeping') state.director.seconds = DIRECTOR.headStart / (level.rules.pressure || 1);
  if (index < 0 || level.rules.pressure === 0 || hunter.mood !== 'roaming') return;
  const { beat, seconds } = state.director;
  if (seconds > 0 && state.ticks % DIRECTOR.aimTicks !== 0) return;
  if (beat !== 'unease') callOff(game, hunter, level.lairs[index]);
  else if (!isClose(game, hunter)) sendAcross(game, hunter, level.lairs[index]);
  else
    state.director.seconds = Math.max(seconds, DIRECTOR.uneaseSeconds - DIRECTOR.lingerSeconds * level.rules.pressure);
}
