import { holdCaughtPlayer } from './creatures/capture.ts';
import { moveCreatures, musterCreatures, spreadNoises } from './creatures/creatures.ts';
import { direct } from './creatures/director.ts';
import type { Input } from './input.ts';
import { useItem } from './items/items.ts';
import { hang, spendLook } from './look/look.ts';
import { pickUp } from './player/pickups.ts';
import { movePlayer } from './player/player.ts';
import type { Assist } from './rules/assists.ts';
import { ASSIST_NAMES } from './rules/assists.ts';
import { soundDraughts, swingDoors } from './rules/doors.ts';
import type { GameEvent } from './rules/events.ts';
import { activeFeatures } from './rules/features.ts';
import type { Game } from './rules/game.ts';
import { runClock } from './rules/trail.ts';
import { TICK } from './rules/tuning.ts';
import { finishIfOut, leaveReview } from './score/review.ts';

/** Whether an assist is on, and makes a difference on this level. */
function isHelping({ assists, level }: Game, name: Assist): boolean {
  switch (name) {
    case 'speed':
      return assists.speed !== 1;
    case 'creaturesOff':
      return assists.creaturesOff && level.lairs.length > 0;
    case 'noBounce':
      return assists.noBounce && level.rules.bounce;
    case 'steps':
      return assists.steps && !level.rules.steps;
    default:
      return assists[name];
  }
}

function noteAssists(game: Game): void {
  const { assisted } = game.state.progress;
  for (const name of ASSIST_NAMES) {
    if (isHelping(game, name) && !assisted.includes(name)) assisted.push(name);
  }
}

function run(game: Game, input: Input): void {
  const { state } = game;
  if (state.player.caught !== null) {
    holdCaughtPlayer(game);
    runClock(game);
    return;
  }
  const moved = movePlayer(game, input);
  if (input.item) useItem(game, input.item);
  if (input.look) spendLook(game);
  pickUp(game);
  swingDoors(game);
  for (const feature of activeFeatures(game)) feature.tick?.(game);
  if (moved || !game.assists.worldWaits) {
    moveCreatures(game);
    direct(game);
    runClock(game);
    state.traceSeconds += TICK;
  }
  soundDraughts(game);
  if (state.phase === 'run') finishIfOut(game);
}

/** Advances the game by one tick, and returns what happened in it. */
export function tick(game: Game, input: Input): GameEvent[] {
  const { state } = game;
  const { phase, progress } = state;
  game.events = [];
  game.noises = [];
  musterCreatures(game);
  for (const mover of [state.player, ...state.creatures]) Object.assign(mover.previous, mover.pose);

  if (phase === 'drop' || phase === 'run') noteAssists(game);
  if (phase === 'drop') hang(game, input);
  else if (phase === 'run') run(game, input);
  else if (phase === 'review' && input.choice !== null) leaveReview(game, input.choice);

  spreadNoises(game);
  state.phaseSeconds = state.phase === phase ? state.phaseSeconds + TICK : 0;
  for (const { type } of game.events) {
    if (!progress.witnessed.includes(type)) progress.witnessed.push(type);
  }
  return game.events;
}
