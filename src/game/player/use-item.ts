import { sweep } from '../../space/collision/sweep.ts';
import { EYE_HEIGHT, STOREY_HEIGHT } from '../../space/dimensions.ts';
import { emit, type Game } from '../game.ts';
import type { ItemKind } from '../items.ts';
import { routeOnward } from '../onward.ts';
import { throwPebble } from '../pebbles.ts';
import { THREAD_CELLS } from '../tuning.ts';
import { bodyOf } from './whereabouts.ts';

const CHALK_REACH = 1.6;
/** How far a mark stands off its wall. */
const CHALK_GAP = 0.004;
const MARKS_KEPT = 64;

/** Marks the wall ahead, or failing that one beside or behind the player. */
function chalk(game: Game): boolean {
  const { state } = game;
  const hand = { ...bodyOf(game), height: EYE_HEIGHT, radius: CHALK_GAP };
  for (const eighths of [0, 1, -1, 2, -2, 3, -3, 4]) {
    const aim = state.player.pose.heading + (eighths * Math.PI) / 4;
    const { x, y, contact } = sweep(game.scene, hand, Math.cos(aim) * CHALK_REACH, Math.sin(aim) * CHALK_REACH);
    if (!contact || contact.barrier.door !== undefined) continue;
    const heading = Math.atan2(contact.normal.y, contact.normal.x);
    const mark = { x, y, z: hand.storey * STOREY_HEIGHT + EYE_HEIGHT, heading };
    state.chalk = [...state.chalk, mark].slice(-MARKS_KEPT);
    emit(game, 'chalk', mark);
    return true;
  }
  return false;
}

/** Each returns whether the item was spent. */
const USES: Record<ItemKind, (game: Game) => boolean> = {
  chalk,
  pebble(game) {
    throwPebble(game);
    return true;
  },
  updraft(game) {
    const { state } = game;
    if (state.player.flight || state.player.glide) return false;
    state.updraft = 0;
    emit(game, 'updraft');
    return true;
  },
  thread(game) {
    game.state.thread = routeOnward(game).slice(0, THREAD_CELLS + 1);
    emit(game, 'thread');
    return true;
  },
};

export function useItem(game: Game, item: ItemKind): void {
  const { items } = game.state.progress;
  if (items[item] > 0 && USES[item](game)) items[item]--;
}
