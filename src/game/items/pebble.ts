import * as v from 'valibot';
import { ABSENT, OPEN } from '../../maze/maze.ts';
import { clamp } from '../../options/clamp.ts';
import type { Body } from '../../space/collision/sweep.ts';
import { groundUnder, reflect, sweep } from '../../space/collision/sweep.ts';
import { STOREY_HEIGHT } from '../../space/dimensions.ts';
import { ceilingOver, cellUnder, floorHeight } from '../../space/relief.ts';
import type { Pose } from '../level/level.ts';
import { blendPoses, headingTo } from '../level/pose.ts';
import { handHeight } from '../player/whereabouts.ts';
import { whileAnyIs } from '../rules/feature.ts';
import type { Game } from '../rules/game.ts';
import { emit, makeNoise } from '../rules/game.ts';
import { NOISE, TICK } from '../rules/tuning.ts';
import { index, pose, speed } from '../save/fields.ts';
import { diamond } from '../step-scene/shapes.ts';
import type { ItemDefinition } from './definition.ts';

interface Pebble {
  pose: Pose;
  previous: Pose;
  storey: number;
  rise: number;
  landed: boolean;
}

declare module '../state.ts' {
  interface AddedState {
    pebbles: Pebble[];
  }
}

/** Among thin walls under the sky a pebble is lobbed over them. Elsewhere it is skimmed, and rattles off them. */
const LOB = { speed: 3.6, rise: 4.2 };
const SKIM = { speed: 8, rise: 1.8 };
const GRAVITY = 6;
const RADIUS = 0.03;
const PEBBLES_KEPT = 8;
/** A pebble that comes this near to leaving the maze drops where it is. */
const EDGE = 0.3;
const FIGURE = [diamond('grey', 0.04, 0, 0.06)];

function throwOf({ level: { maze } }: Game) {
  return maze.walls === 'thin' && maze.storeys === 1 ? LOB : SKIM;
}

function throwPebble(game: Game): boolean {
  const { state } = game;
  const { storey } = state.player;
  const pose = { ...state.player.pose, z: storey * STOREY_HEIGHT + handHeight(game) };
  const pebble = { pose, previous: { ...pose }, storey, rise: throwOf(game).rise, landed: false };
  state.pebbles = [...state.pebbles, pebble].slice(-PEBBLES_KEPT);
  emit(game, 'pebble');
  return true;
}

/** How far a pebble goes in this tick. At the maze's edge it stops, or turns back if it is on top of a wall there. */
function travelOf(game: Game, { pose, storey }: Pebble, body: Body): number {
  const { grid, fill } = game.level.maze;
  const isInside = (ahead: number) => {
    const cell = grid.locate(pose.x + Math.cos(pose.heading) * ahead, pose.y + Math.sin(pose.heading) * ahead, storey);
    return cell >= 0 && fill[cell] !== ABSENT;
  };
  const distance = throwOf(game).speed * TICK;
  if (!isInside(0) || (isInside(distance) && isInside(EDGE))) return distance;
  if (groundUnder(game.scene, body) > 0)
    pose.heading = headingTo(pose, grid.centre(grid.locate(pose.x, pose.y, storey)));
  return 0;
}

function fly(game: Game, pebble: Pebble): void {
  const { pose, storey } = pebble;
  const { maze } = game.level;
  const floor = storey * STOREY_HEIGHT;
  const body = { x: pose.x, y: pose.y, storey, height: pose.z - floor, radius: RADIUS };
  const distance = travelOf(game, pebble, body);
  const move = { x: Math.cos(pose.heading) * distance, y: Math.sin(pose.heading) * distance };
  const { x, y, contact } = sweep(game.scene, body, move.x, move.y);
  if (contact) {
    const away = reflect(move, contact.normal);
    pose.heading = Math.atan2(away.y, away.x);
  }
  pebble.rise -= GRAVITY * TICK;
  // It skips along the top of a wall, so that it always comes down on a floor.
  const moved = { ...body, x, y };
  const ceiling = ceilingOver(maze.grid, moved);
  if (body.height >= ceiling) pebble.rise = Math.min(pebble.rise, 0);
  const height = clamp(body.height + pebble.rise * TICK, groundUnder(game.scene, moved), ceiling);
  Object.assign(pose, { x, y, z: floor + height });
  const cell = cellUnder(maze.grid, moved);
  if (height > floorHeight(maze.grid, cell, moved)) return;
  pebble.landed = true;
  emit(game, 'pebble-land', pose);
  if (maze.fill[cell] === OPEN) makeNoise(game, cell, NOISE.pebble);
}

export const PEBBLE: ItemDefinition = {
  name: 'Pebbles',
  help: 'Make a noise where they land, which draws the Hunter.',
  uses: 3,
  icon: 'M4 14c0-4 4-8 9-8s7 4 7 7-3 5-8 5-8-1-8-4Zm5-2c1-1 2-2 4-2',
  fields({ maze }) {
    const pebble = v.object({ pose, previous: pose, storey: index(maze.storeys), rise: speed, landed: v.boolean() });
    return { pebbles: v.optional(v.array(pebble), []) };
  },
  use: throwPebble,
  tick(game) {
    for (const pebble of game.state.pebbles) {
      Object.assign(pebble.previous, pebble.pose);
      if (!pebble.landed) fly(game, pebble);
    }
  },
  sprites: ({ state }, blend) =>
    state.pebbles.map((one) => ({ ...blendPoses(one.previous, one.pose, blend), figure: FIGURE })),
  captions: { 'pebble-land': 'A pebble clatters' },
  lessons: [
    {
      id: 'pebble',
      action: 'pebble',
      until: 'pebble',
      text: 'It heard you. Throw a pebble to draw it away.',
      when: (game) => whileAnyIs('following')(game) && game.state.progress.items.pebble > 0,
    },
  ],
};
