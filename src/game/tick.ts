import { ASSIST_NAMES, type Assist } from './assists.ts';
import { holdCaughtPlayer, moveCreatures, musterCreatures } from './creatures/creatures.ts';
import { soundDraughts, swingDoors } from './doors.ts';
import { fall, ride } from './drop.ts';
import type { GameEvent } from './events.ts';
import type { Game } from './game.ts';
import type { Input } from './input.ts';
import { flyPebbles } from './pebbles.ts';
import { pickUp } from './pickups.ts';
import { movePlayer } from './player/player.ts';
import { useItem } from './player/use-item.ts';
import { finishIfOut, leaveReview } from './review.ts';
import { extendTrail } from './trail.ts';
import { TICK } from './tuning.ts';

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
  let moved = true;
  if (state.player.caught !== null) {
    holdCaughtPlayer(game);
  } else if (state.updraft !== null) {
    ride(game, input);
  } else {
    moved = movePlayer(game, input);
    if (input.item) useItem(game, input.item);
    pickUp(game);
    swingDoors(game);
    flyPebbles(game);
    if (moved || !game.assists.worldWaits) moveCreatures(game);
    soundDraughts(game);
  }
  if (moved || !game.assists.worldWaits) extendTrail(state.trail, ++state.ticks, state.player.pose);
  finishIfOut(game);
}

/** Advances the game by one tick, and returns what happened in it. */
export function tick(game: Game, input: Input): GameEvent[] {
  const { state } = game;
  const { phase, progress } = state;
  game.events = [];
  musterCreatures(game);
  for (const mover of [state.player, ...state.creatures, ...state.pebbles]) Object.assign(mover.previous, mover.pose);

  if (phase === 'drop' || phase === 'run') noteAssists(game);
  if (phase === 'drop') fall(game, input);
  else if (phase === 'run') run(game, input);
  else if (phase === 'review' && input.choice !== null) leaveReview(game, input.choice);

  state.phaseSeconds = state.phase === phase ? state.phaseSeconds + TICK : 0;
  for (const { type } of game.events) {
    if (!progress.witnessed.includes(type)) progress.witnessed.push(type);
  }
  return game.events;
}
