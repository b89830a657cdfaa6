import { OPEN } from '../maze/maze.ts';
import { groundUnder, reflect, sweep } from '../space/collision/sweep.ts';
import { EYE_HEIGHT, STOREY_HEIGHT } from '../space/dimensions.ts';
import { makeNoise } from './creatures/noise.ts';
import { emit, type Game } from './game.ts';
import type { Pebble } from './state.ts';
import { NOISE, TICK } from './tuning.ts';

/** Among thin walls under the sky a pebble is lobbed over them. Elsewhere it is skimmed, and rattles off them. */
const LOB = { speed: 3.6, rise: 4.2 };
const SKIM = { speed: 8, rise: 1.8 };
const GRAVITY = 6;
const RADIUS = 0.03;
const PEBBLES_KEPT = 8;

function throwOf({ level: { maze } }: Game) {
  return maze.walls === 'thin' && maze.storeys === 1 ? LOB : SKIM;
}

export function throwPebble(game: Game): void {
  const { state } = game;
  const { storey } = state.player;
  const pose = { ...state.player.pose, z: storey * STOREY_HEIGHT + EYE_HEIGHT };
  const pebble = { pose, previous: { ...pose }, storey, rise: throwOf(game).rise, landed: false };
  state.pebbles = [...state.pebbles, pebble].slice(-PEBBLES_KEPT);
  emit(game, 'pebble');
}

function fly(game: Game, pebble: Pebble): void {
  const { pose, storey } = pebble;
  const { maze } = game.level;
  const floor = storey * STOREY_HEIGHT;
  const distance = throwOf(game).speed * TICK;
  const move = { x: Math.cos(pose.heading) * distance, y: Math.sin(pose.heading) * distance };
  const body = { x: pose.x, y: pose.y, storey, height: pose.z - floor, radius: RADIUS };
  const { x, y, contact } = sweep(game.scene, body, move.x, move.y);
  if (contact) {
    const away = reflect(move, contact.normal);
    pose.heading = Math.atan2(away.y, away.x);
  }
  pebble.rise -= GRAVITY * TICK;
  // It skips along the top of a wall, so that it always comes down on a floor.
  const height = Math.max(groundUnder(game.scene, { ...body, x, y }), body.height + pebble.rise * TICK);
  Object.assign(pose, { x, y, z: floor + height });
  if (height > 0) return;
  pebble.landed = true;
  emit(game, 'pebble-land', pose);
  const cell = maze.grid.locate(x, y, storey);
  if (maze.fill[cell] === OPEN) makeNoise(game, cell, NOISE.pebble);
}

export function flyPebbles(game: Game): void {
  for (const pebble of game.state.pebbles) {
    if (!pebble.landed) fly(game, pebble);
  }
}
