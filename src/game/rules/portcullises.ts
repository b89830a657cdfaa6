import { clearance } from '../../space/collision/barrier.ts';
import { WALL_HEIGHT } from '../../space/dimensions.ts';
import type { Portcullis } from '../level/level.ts';
import type { Game } from './game.ts';
import { emit } from './game.ts';

/** Nobody may be this near a portcullis when it comes down. */
const CLEARANCE = 0.3;

/** Raises the portcullises that are down and lowers the others, unless one would land on the player. Returns whether it did. */
export function swapPortcullises(game: Game): boolean {
  const { level, state } = game;
  const { x, y, z } = state.player.pose;
  const threatens = (one: Portcullis) =>
    one.group !== state.shutGroup &&
    Math.abs(one.z - z) < WALL_HEIGHT &&
    clearance({ ...one, inset: 0, height: 0 }, x, y) < CLEARANCE;
  if (level.portcullises.some(threatens)) return false;
  state.shutGroup = 1 - state.shutGroup;
  emit(game, 'toll');
  return true;
}

/** Whether a portcullis is down across a side of a cell. */
export function isBarred({ terrain, state }: Game, cell: number, side: number): boolean {
  return terrain.fittings.groupAt(cell, side) === state.shutGroup;
}
