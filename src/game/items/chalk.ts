import * as v from 'valibot';
import { sweep } from '../../space/collision/sweep.ts';
import { EYE_HEIGHT, STOREY_HEIGHT } from '../../space/dimensions.ts';
import { floorHeight } from '../../space/relief.ts';
import type { Spot } from '../level/level.ts';
import { bodyOf, handHeight } from '../player/whereabouts.ts';
import type { Game } from '../rules/game.ts';
import { emit } from '../rules/game.ts';
import { real, spot } from '../save/fields.ts';
import type { ItemDefinition } from './definition.ts';
import { itemLesson } from './definition.ts';

/** A chalk mark on a wall's face. `heading` is the way that the face looks. */
export interface ChalkMark extends Spot {
  readonly heading: number;
}

declare module '../state.ts' {
  interface AddedState {
    chalk: ChalkMark[];
  }
}

const REACH = 1.6;
/** How far a mark stands off its wall. */
const GAP = 0.004;
const MARKS_KEPT = 64;

/** Marks the wall ahead, or failing that one beside or behind the player. */
function markWall(game: Game): boolean {
  const { state } = game;
  const hand = { ...bodyOf(game), height: handHeight(game), radius: GAP };
  for (const eighths of [0, 1, -1, 2, -2, 3, -3, 4]) {
    const aim = state.player.pose.heading + (eighths * Math.PI) / 4;
    const { x, y, contact } = sweep(game.scene, hand, Math.cos(aim) * REACH, Math.sin(aim) * REACH);
    if (!contact || contact.barrier.door !== undefined) continue;
    const heading = Math.atan2(contact.normal.y, contact.normal.x);
    const mark = {
      x,
      y,
      z: hand.storey * STOREY_HEIGHT + floorHeight(game.level.maze.grid, state.player.cell, hand) + EYE_HEIGHT,
      heading,
    };
    state.chalk = [...state.chalk, mark].slice(-MARKS_KEPT);
    emit(game, 'chalk', mark);
    return true;
  }
  return false;
}

export const CHALK: ItemDefinition = {
  name: 'Chalk',
  help: 'Marks the wall that you face, and the map.',
  uses: 8,
  icon: 'm5 15 11-11 4 4L9 19H5ZM3 22h12',
  fields: () => ({ chalk: v.optional(v.array(v.object({ ...spot, heading: real })), []) }),
  use: markWall,
  captions: { chalk: 'Chalk scrapes' },
  lessons: [itemLesson('chalk', 'chalk', 24, 'Chalk the turnings that you have tried.')],
};
