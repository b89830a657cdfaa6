import { emit, type Game } from '../game.ts';
import type { Lair } from '../level.ts';
import { distanceBetween } from '../pose.ts';
import { isDark } from '../sight.ts';
import type { Creature } from '../state.ts';
import { HUNTER, TICK } from '../tuning.ts';
import { approach, face, followPath, headFor, pickAtRandom, wander } from './gait.ts';
import { seesPlayer, setMood } from './senses.ts';

//  sleeping ─▶ roaming ─ a noise ─▶ following ─▶ searching ─▶ roaming
//      on sight, from any of these: roaring ─▶ chasing ─▶ searching

/** It cannot reach a player who is higher than this above it. */
const GRASP_HEIGHT = 0.6;

/** Whether it notices nothing: under the key's spell, or blown, when its search has yet to begin. */
export function isHeedless({ level, state }: Game, hunter: Creature): boolean {
  return hunter.seconds < 0 || (hunter.mood === 'sleeping' && level.rules.keyWakes && !state.hasKey);
}

export function wakeHunters(game: Game): void {
  for (const creature of game.state.creatures) {
    if (creature.mood === 'sleeping') setMood(game, creature, 'roaming');
  }
}

function notices(game: Game, hunter: Creature): boolean {
  if (seesPlayer(game, hunter, HUNTER.feels)) return true;
  if (hunter.mood === 'sleeping') return false;
  const range = isDark(game.level.maze, game.state.player.pose) ? HUNTER.sightInTheDark : HUNTER.sight;
  return seesPlayer(game, hunter, range, hunter.mood === 'chasing' ? Math.PI : HUNTER.viewAngle);
}

/** The path ends where the player was last seen. */
function markPlayer(game: Game, hunter: Creature): void {
  const { cell } = game.state.player;
  if ((hunter.path[0] ?? hunter.cell) !== cell) headFor(game, hunter, cell);
}

/** It goes from haunt to haunt. They lie on loops, so it never lingers where the player could not get around it. */
function roam(game: Game, hunter: Creature, { round }: Lair): void {
  const haunt = pickAtRandom(game, round);
  if (haunt === hunter.cell || !headFor(game, hunter, haunt)) wander(game, hunter, HUNTER.searchRange);
}

function chase(game: Game, hunter: Creature, inSight: boolean): void {
  const { player } = game.state;
  if (hunter.seconds > HUNTER.chaseSeconds) {
    hunter.path = [];
    setMood(game, hunter, 'searching');
    hunter.seconds = -HUNTER.blownSeconds;
  } else if (inSight && player.cell === hunter.cell) {
    approach(hunter, { ...player.pose, z: hunter.pose.z }, HUNTER.chaseSpeed * TICK);
  } else if (followPath(game, hunter, HUNTER.chaseSpeed) && !inSight) {
    setMood(game, hunter, 'searching');
  }
}

function grasps({ state: { player }, level: { maze }, terrain }: Game, { pose, cell }: Creature): boolean {
  if (player.cell < 0 || distanceBetween(pose, player.pose) > HUNTER.grasp) return false;
  if (Math.abs(player.pose.z - pose.z) > GRASP_HEIGHT) return false;
  const direction = maze.grid.directionTo(cell, player.cell);
  return (
    cell === player.cell || (direction >= 0 && maze.hasLink(cell, direction) && !terrain.hasLowWall(cell, direction))
  );
}

export function moveHunter(game: Game, hunter: Creature, lair: Lair): void {
  const { state } = game;
  if (isHeedless(game, hunter)) return;
  const inSight = notices(game, hunter);
  if (inSight) markPlayer(game, hunter);
  if (inSight && hunter.mood !== 'roaring' && hunter.mood !== 'chasing') setMood(game, hunter, 'roaring');

  switch (hunter.mood) {
    case 'sleeping':
      if (hunter.seconds > HUNTER.sleepSeconds) setMood(game, hunter, 'roaming');
      return;
    case 'roaming':
      if (followPath(game, hunter, HUNTER.roamSpeed)) roam(game, hunter, lair);
      break;
    case 'following':
      if (followPath(game, hunter, HUNTER.followSpeed)) setMood(game, hunter, 'searching');
      break;
    case 'roaring':
      if (inSight) face(hunter, state.player.pose);
      if (hunter.seconds > HUNTER.roarSeconds) setMood(game, hunter, 'chasing');
      break;
    case 'chasing':
      chase(game, hunter, inSight);
      break;
    default:
      if (hunter.seconds > HUNTER.searchSeconds) setMood(game, hunter, 'roaming');
      else if (followPath(game, hunter, HUNTER.roamSpeed)) wander(game, hunter, HUNTER.searchRange);
  }
  if (!grasps(game, hunter)) return;
  state.player.caught = 0;
  state.timesCaught++;
  if (state.progress.hearts !== null) state.progress.hearts--;
  emit(game, 'caught', hunter.pose);
}
