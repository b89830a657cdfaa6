import { clamp } from '../../options/clamp.ts';
import type { Figure } from '../../space/step-view/step-view.ts';
import type { Lair } from '../level/level.ts';
import { distanceBetween } from '../level/pose.ts';
import { isPlayerInDark } from '../level/sight.ts';
import { isBurning } from '../look/embers.ts';
import type { Game } from '../rules/game.ts';
import { emit, loseHeart } from '../rules/game.ts';
import { reaches } from '../rules/noise.ts';
import { isBarred } from '../rules/portcullises.ts';
import { TICK } from '../rules/tuning.ts';
import type { Creature } from '../state.ts';
import { pair, slab } from '../step-scene/shapes.ts';
import type { CreatureDefinition } from './definition.ts';
import { approach, face, followPath, headFor, pickAtRandom, wander } from './gait.ts';
import { hauntsOf } from './haunts.ts';
import { isChasing, seesPlayer, setMood } from './senses.ts';

//  sleeping ─▶ roaming ─ a noise ─▶ following ─▶ searching ─▶ roaming
//      on sight, from any of these: roaring ─▶ chasing ─▶ searching

export const HUNTER_NUMBERS = {
  roamSpeed: 1.1,
  /** Under a director it stalks, and hurries while it has far to go and is well away from the player. */
  stalkSpeed: 2.1,
  stalkWithin: 2,
  hurrySpeed: 5,
  hurryPerStep: 0.4,
  followSpeed: 1.7,
  /** Under a director it hurries to a noise that is more steps off than this, such as the Warden's bell. */
  hurriesBeyond: 12,
  chaseSpeed: 2.5,
  /** A multiple of its speed on embers that still burn. */
  onCoals: 0.6,
  sight: 7,
  sightInTheDark: 3,
  /** To each side of straight ahead. */
  viewAngle: 1.6,
  /** It notices a player this near, even behind it or while it sleeps. */
  feels: 1.3,
  grasp: 0.4,
  /** It cannot reach a player who is higher than this above it. */
  graspHeight: 0.6,
  sleepSeconds: 10,
  roarSeconds: 1,
  /** After so long a chase it needs `blownSeconds` in which it notices nothing. */
  chaseSeconds: 7,
  blownSeconds: 2.5,
  searchSeconds: 6,
  searchRange: 3,
} as const;
const N = HUNTER_NUMBERS;

/** The Hunter of the Descent is keener, and gives up a search sooner, so that a small floor keeps moving. */
const DIRECTED = {
  ...N,
  sleepSeconds: 6,
  roarSeconds: 0.7,
  chaseSpeed: 3,
  chaseSeconds: 8,
  searchSeconds: 2.5,
};

/** Once it has caught the player on a floor it has their scent, and running alone seldom shakes it off. */
const ON_THE_SCENT = { ...DIRECTED, sleepSeconds: 3, roarSeconds: 0.6, chaseSpeed: 3.05, chaseSeconds: 10 };

const numbersOf = ({ level, state }: Game) =>
  level.rules.pressure === 0 ? N : state.timesCaught > 0 ? ON_THE_SCENT : DIRECTED;

/** Whether it notices nothing: asleep until the key is taken, or blown, when its search has yet to begin. */
export function isHeedless({ level, state }: Game, hunter: Creature): boolean {
  return hunter.seconds < 0 || (hunter.mood === 'sleeping' && level.rules.keyWakes && state.keysTaken.length === 0);
}

function notices(game: Game, hunter: Creature): boolean {
  if (seesPlayer(game, hunter, N.feels)) return true;
  if (hunter.mood === 'sleeping') return false;
  const range = (isPlayerInDark(game) ? N.sightInTheDark : N.sight) * game.traits.visibility;
  return seesPlayer(game, hunter, range, hunter.mood === 'chasing' ? Math.PI : N.viewAngle);
}

function walkOn(game: Game, hunter: Creature, speed: number): boolean {
  return followPath(game, hunter, isBurning(game, hunter.cell) ? speed * N.onCoals : speed);
}

/** Its speed on the director's errands: the further it has to go, the faster, but never in front of the player. */
function errandSpeed({ state }: Game, { pose, path }: Creature): number {
  if (distanceBetween(pose, state.player.pose) < N.stalkWithin) return N.stalkSpeed;
  return clamp(N.stalkSpeed + N.hurryPerStep * (path.length - 1), N.stalkSpeed, N.hurrySpeed);
}

function followSpeed(game: Game, hunter: Creature): number {
  const hurries = game.level.rules.pressure > 0 && hunter.path.length > N.hurriesBeyond;
  return hurries ? errandSpeed(game, hunter) : N.followSpeed;
}

/** It goes from haunt to haunt. They lie on loops, so it never lingers where the player could not get around it. */
function roam(game: Game, hunter: Creature, { round }: Lair): void {
  const directed = game.level.rules.pressure > 0;
  // Under a director it waits to be sent on.
  if (!walkOn(game, hunter, directed ? errandSpeed(game, hunter) : N.roamSpeed) || directed) return;
  const haunt = pickAtRandom(game, round);
  if (haunt === hunter.cell || !headFor(game, hunter, haunt)) wander(game, hunter, N.searchRange);
}

function chase(game: Game, hunter: Creature, inSight: boolean): void {
  const { player } = game.state;
  if (hunter.seconds > numbersOf(game).chaseSeconds) {
    hunter.path = [];
    setMood(hunter, 'searching');
    hunter.seconds = -N.blownSeconds;
  } else if (inSight && player.cell === hunter.cell) {
    approach(hunter, { ...player.pose, z: hunter.pose.z }, numbersOf(game).chaseSpeed * TICK);
  } else if (walkOn(game, hunter, numbersOf(game).chaseSpeed) && !inSight) {
    setMood(hunter, 'searching');
  }
}

function grasps(game: Game, { pose, cell }: Creature): boolean {
  const { player } = game.state;
  if (player.cell < 0 || player.hidden || distanceBetween(pose, player.pose) > N.grasp) return false;
  if (Math.abs(player.pose.z - pose.z) > N.graspHeight) return false;
  if (cell === player.cell) return true;
  const { maze } = game.level;
  const direction = maze.grid.directionTo(cell, player.cell);
  if (direction < 0 || !maze.hasLink(cell, direction)) return false;
  return !game.terrain.fittings.hasLowWall(cell, direction) && !isBarred(game, cell, direction);
}

function move(game: Game, hunter: Creature, lair: Lair): void {
  const { state } = game;
  if (isHeedless(game, hunter)) return;
  const inSight = notices(game, hunter);
  // The path ends where the player was last seen.
  if (inSight && (hunter.path[0] ?? hunter.cell) !== state.player.cell) headFor(game, hunter, state.player.cell);
  if (inSight && !isChasing(hunter)) setMood(hunter, 'roaring');

  switch (hunter.mood) {
    case 'sleeping':
      if (hunter.seconds > numbersOf(game).sleepSeconds) setMood(hunter, 'roaming');
      return;
    case 'roaming':
      roam(game, hunter, lair);
      break;
    case 'following':
      if (walkOn(game, hunter, followSpeed(game, hunter))) setMood(hunter, 'searching');
      break;
    case 'roaring':
      if (inSight) face(hunter, state.player.pose);
      if (hunter.seconds > numbersOf(game).roarSeconds) setMood(hunter, 'chasing');
      break;
    case 'chasing':
      chase(game, hunter, inSight);
      break;
    default:
      if (hunter.seconds > numbersOf(game).searchSeconds) setMood(hunter, 'roaming');
      else if (walkOn(game, hunter, N.roamSpeed)) wander(game, hunter, N.searchRange);
  }

  if (!grasps(game, hunter)) return;
  state.player.caught = 0;
  state.timesCaught++;
  loseHeart(game);
  emit(game, 'caught', hunter.pose);
}

function figure({ mood }: Creature, sway: number): Figure {
  if (mood === 'sleeping') {
    return [
      slab('red', 0.36, 0, 0.2, 0.26),
      ...pair(['white', 0.1, 0.24, 0.18, 0.24, 0.26, 0.42, 0.2, 0.36]),
      ...pair(slab('dark', 0.04, 0.14, 0.04, 0.16, 0.08)),
    ];
  }
  const gape = isChasing({ mood }) ? 0.14 : 0.03;
  return [
    slab('red', 0.06, Math.max(0, sway), 0.08, 0.3, 0.14),
    slab('red', 0.06, Math.max(0, -sway), 0.08, 0.3, -0.14),
    slab('red', 0.2, 0.26, 0.34, 0.62),
    ...pair(['white', 0.08, 0.76, 0.16, 0.72, 0.3, 0.96, 0.18, 0.86]),
    slab('red', 0.2, 0.6, 0.15, 0.78),
    slab('dark', 0.08, 0.58 - gape, 0.12, 0.6),
    ...pair(['gold', 0.03, 0.66, 0.11, 0.67, 0.13, 0.73, 0.04, 0.69]),
  ];
}

export const HUNTER: CreatureDefinition = {
  name: 'Hunter',
  help: 'It hears running, gems and landings. It is faster than a walk and slower than a run, and roars before it charges.',
  letter: 'H',
  sounds: {
    sleeping: 'The Hunter snores',
    roaming: 'The Hunter prowls',
    following: 'The Hunter follows a noise',
    roaring: 'The Hunter roars',
    chasing: 'The Hunter charges',
    searching: 'The Hunter sniffs about',
  },
  loud: ['roaring', 'chasing'],
  dangerous: true,
  round: hauntsOf,
  move,
  hear(game, hunter, noise) {
    // After a chase the director has called it off, and it lets noises go.
    const calledOff = game.level.rules.pressure > 0 && game.state.director.beat === 'relief';
    if (isHeedless(game, hunter) || calledOff || !reaches(game, noise, hunter.cell)) return;
    if (headFor(game, hunter, noise.cell) && !isChasing(hunter)) setMood(hunter, 'following');
  },
  figure,
  captions: { caught: 'The Hunter has you' },
};
