import { clamp } from '../../options/clamp.ts';
import { WALL_HEIGHT } from '../../space/dimensions.ts';
import type { Input } from '../input.ts';
import type { Pose, Spot } from '../level/level.ts';
import { distanceBetween } from '../level/pose.ts';
import { arriveAt } from '../player/whereabouts.ts';
import type { Game } from '../rules/game.ts';
import { emit, makeNoise } from '../rules/game.ts';
import { runClock } from '../rules/trail.ts';
import { LOOK, MAX_PINS, NOISE, TICK, TICKS_PER_SECOND } from '../rules/tuning.ts';
import { isDoused } from './embers.ts';
import { traceStep, traceTo } from './trace.ts';

const PIN_RADIUS = 0.6;

/** Whether the look hangs until the player dives. Otherwise it is a parachute that falls by itself. */
export function lookWaits({ level, state }: Pick<Game, 'level' | 'state'>): boolean {
  return level.rules.dropSeconds === null || state.look.number > 0;
}

/** Sets a pin, or takes away the one that is there. One too many replaces the oldest. */
function togglePin(game: Game, { x, y, z }: Spot): void {
  if (!Number.isFinite(x + y + z)) return;
  const { state } = game;
  const pin = { x, y, z };
  const others = state.pins.filter(
    (old) => Math.abs(old.z - z) > WALL_HEIGHT || distanceBetween(old, pin) > PIN_RADIUS,
  );
  state.pins = others.length < state.pins.length ? others : [...others, pin].slice(-MAX_PINS);
  emit(game, 'pin', pin);
}

/** Lifts the player for a further look, of at most so many seconds. */
export function rise(game: Game, limit = game.level.rules.lookSeconds): void {
  const { state } = game;
  state.phase = 'drop';
  state.look = { rise: 0, fall: 0, diving: false, limit, number: state.look.number + 1 };
  state.trace = [];
  emit(game, 'look');
}

export function spendLook(game: Game): void {
  if (game.state.looks === 0 || game.state.phase !== 'run') return;
  game.state.looks--;
  rise(game);
}

/** The seconds left of a look that has a limit, or null. The way up does not count. */
export function lookSecondsLeft({ state: { look, phaseSeconds } }: Pick<Game, 'state'>): number | null {
  if (look.limit === null) return null;
  return clamp(look.limit - phaseSeconds + (look.number > 0 ? LOOK.riseSeconds : 0), 0, look.limit);
}

function land(game: Game): void {
  const { state, traits } = game;
  state.phase = 'run';
  state.traceSeconds = 0;
  if (state.trace.length > 1) state.traced.push(...state.trace, -1);
  if (state.look.number === 0) arriveAt(game, game.level.landing);
  // The last look ends in the key's dead end, into which a noise would bring the Hunter head on.
  else if (!isDoused(game.level.rules, state.keysTaken))
    makeNoise(game, state.player.cell, NOISE.landing * traits.footNoise);
  emit(game, 'land');
}

/** The clock gains one tick for each so many in the air. */
function countTime(game: Game): void {
  const { state, traits, assists } = game;
  const ticks = Math.round(state.phaseSeconds * TICKS_PER_SECOND);
  if (!assists.worldWaits && Math.floor((ticks + 1) * traits.lookClock) > Math.floor(ticks * traits.lookClock))
    runClock(game);
}

/** One tick under the parachute. */
export function hang(game: Game, input: Input): void {
  const { state, level } = game;
  const { look } = state;
  const waits = lookWaits(game);
  if (input.pin) togglePin(game, input.pin);
  if (waits) {
    for (const spot of input.traceTo) traceTo(game, spot);
    for (const step of input.traceSteps) traceStep(game, step);
    countTime(game);
  }
  if (!look.diving && (input.jump || lookSecondsLeft(game) === 0)) {
    look.diving = true;
    if (!waits) state.dive = 1 - look.fall;
    emit(game, 'dive');
  }
  if (look.diving) look.fall = Math.min(1, look.fall + TICK / (waits ? LOOK.diveSeconds : LOOK.shortDiveSeconds));
  else if (waits) look.rise = Math.min(1, look.rise + TICK / LOOK.riseSeconds);
  else look.fall = Math.min(1, look.fall + TICK / (level.rules.dropSeconds ?? Infinity));
  if (look.fall === 1) land(game);
}

/** Whether a charm shows the Hunter and its path now, through the walls. */
export function foresees({ state, traits }: Pick<Game, 'state' | 'traits'>): boolean {
  return (state.phase === 'drop' ? 0 : state.traceSeconds) < traits.foresightSeconds;
}

/** The heading that is up in a look: the compass point nearest to the way that the player faces. */
export function lookHeading({ heading }: Pose): number {
  return Math.round(heading / (Math.PI / 2)) * (Math.PI / 2);
}
