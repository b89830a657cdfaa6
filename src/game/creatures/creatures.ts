import { creatureAt, emit, type Game } from '../game.ts';
import { arriveAtLanding } from '../player/whereabouts.ts';
import { bearingTo, distanceBetween, wrapAngle } from '../pose.ts';
import { HUNTER, PLAYER, TICK } from '../tuning.ts';
import { moveHunter } from './hunter.ts';
import { moveRat } from './rat.ts';
import { sound } from './senses.ts';
import { moveWarden } from './warden.ts';

const MOVERS = { hunter: moveHunter, warden: moveWarden, rat: moveRat };
const SOUND_TICKS = 72;
/** The share of the way by which a caught player turns to the Hunter in each tick. */
const TURN_TO_CAPTOR = 0.12;

/** Sends the creatures away, or back to their lairs, when the assist is switched. */
export function musterCreatures({ state, level, assists }: Game): void {
  if (state.creatures.length === (assists.creaturesOff ? 0 : level.lairs.length)) return;
  state.creatures = assists.creaturesOff ? [] : level.lairs.map(creatureAt);
  state.gems.forEach((gem, i) => {
    if (gem.status === 'carried') Object.assign(gem, level.gems[i], { status: 'loose' });
  });
}

export function moveCreatures(game: Game): void {
  const { state, level } = game;
  state.creatures.forEach((creature, i) => {
    if (state.player.caught !== null) return;
    creature.seconds += TICK;
    MOVERS[creature.kind](game, creature, level.lairs[i]);
    if ((state.ticks + 23 * i) % SOUND_TICKS === 0) sound(game, creature, 'creature-sound');
  });
}

/** One tick in the Hunter's grasp. At its end the game is lost, or both go back to where they began. */
export function holdCaughtPlayer(game: Game): void {
  const { state, level, assists } = game;
  const { player, creatures } = state;
  const captor = creatures.find(
    ({ kind, pose }) => kind === 'hunter' && distanceBetween(pose, player.pose) <= HUNTER.grasp,
  );
  if (captor && !assists.noBounce) {
    player.pose.heading = wrapAngle(player.pose.heading + bearingTo(player.pose, captor.pose) * TURN_TO_CAPTOR);
  }
  player.caught = Math.min(1, (player.caught ?? 0) + TICK / PLAYER.caughtSeconds);
  if (player.caught < 1) return;
  if (state.progress.hearts === 0) {
    state.phase = 'over';
    state.outcome = 'lost';
    emit(game, 'over');
    return;
  }
  state.creatures = creatures.map((creature, i) =>
    creature.kind === 'hunter' ? creatureAt(level.lairs[i]) : creature,
  );
  arriveAtLanding(game);
  emit(game, 'return');
}
