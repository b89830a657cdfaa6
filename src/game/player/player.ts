import { clamp } from '../../options/clamp.ts';
import type { Input } from '../input.ts';
import { wrapAngle } from '../level/pose.ts';
import type { Game } from '../rules/game.ts';
import { emit, usesSteps } from '../rules/game.ts';
import { PLAYER, TICK } from '../rules/tuning.ts';
import { actionsAt } from './actions.ts';
import { fly } from './flight.ts';
import { glideOn } from './glide.ts';
import { breathe } from './pace.ts';
import { takeStep } from './steps.ts';
import { limit, walk } from './walk.ts';
import { track } from './whereabouts.ts';

/** The most that sensitivities and devices can add up to, in usual turning speeds. */
const FASTEST_TURN = 6;

function look({ state: { player } }: Game, input: Input): void {
  const { pose } = player;
  const turn = limit(input.turn, FASTEST_TURN) * PLAYER.turnSpeed * TICK + limit(input.lookRight, 2 * Math.PI);
  pose.heading = wrapAngle(pose.heading + turn);
  pose.pitch = limit(pose.pitch + limit(input.lookUp, Math.PI), PLAYER.steepestPitch);
}

function turnHead(game: Game, back: boolean): void {
  const { player } = game.state;
  if (back && player.lookingBack === 0) emit(game, 'look-back');
  player.lookingBack = clamp(player.lookingBack + (back ? TICK : -TICK) / PLAYER.lookBackSeconds, 0, 1);
}

/** One tick of the player's own doing. Returns whether they moved, which turning on the spot does not count as. */
export function movePlayer(game: Game, input: Input): boolean {
  const { player } = game.state;
  const steps = usesSteps(game);
  if (steps) player.queued = input.step ?? player.queued;
  turnHead(game, input.lookBack);
  if (!player.glide) {
    if (!steps) look(game, input);
    if (input.use || player.pressed === 'use') actionsAt(game).use?.act();
    if ((input.jump || player.pressed === 'jump') && !player.glide) actionsAt(game).jump?.act();
    player.pressed = null;
  } else if (player.glide.kind !== 'climb') {
    // A second press on a ladder is not kept, since it would climb straight back.
    player.pressed = input.use ? 'use' : input.jump ? 'jump' : player.pressed;
  }
  if (steps && player.queued && !player.glide && !player.flight) {
    const command = player.queued;
    player.queued = null;
    takeStep(game, command, input.run);
  }

  let moved: boolean;
  if (player.glide) {
    moved = player.glide.kind !== 'turn';
    glideOn(game, player.glide);
  } else {
    player.running = false;
    moved = (!steps && walk(game, input)) || player.flight !== null;
    fly(game);
  }
  if (moved || !game.assists.worldWaits) breathe(game);
  track(game);
  return moved;
}
