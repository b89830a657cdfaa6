import type { Spot } from '../../game/level/level.ts';
import { blendPoses } from '../../game/level/pose.ts';
import type { ItemKind } from '../../game/rules/kinds.ts';
import type { GameState } from '../../game/state.ts';
import type { SignShape } from '../map/sign-shape.ts';
import type { DrawList } from './draw-list.ts';

/** How what an item leaves behind is drawn. */
interface ItemLook {
  draw?(list: DrawList, state: GameState, blend: number): void;
  /** Its sign on the map and in a look, and the places of that. */
  readonly sign?: { readonly shape: SignShape; spots(state: GameState): readonly Spot[] };
}

const THREAD_GOLD = 0xffd860;

export const ITEM_LOOKS: Record<ItemKind, ItemLook> = {
  chalk: {
    draw(list, state) {
      for (const { x, y, z, heading } of state.chalk) {
        const out = (by: number) => ({ x: x + Math.cos(heading) * by, y: y + Math.sin(heading) * by, z });
        list.sprite('chalk', out(0.05), { to: out(1), size: 0.14, colour: 0xfffaf0, strength: 0.95 });
      }
    },
    sign: {
      shape: ['#ffffff', 'M-.5-.7 0-.2.5-.7.7-.5.2 0 .7.5.5.7 0 .2-.5.7-.7.5-.2 0-.7-.5Z'],
      spots: ({ chalk }) => chalk,
    },
  },
  pebble: {
    draw(list, state, blend) {
      for (const { previous, pose } of state.pebbles) {
        const spot = blendPoses(previous, pose, blend);
        if (list.sight.sees(spot)) list.model('pebble', spot);
      }
    },
  },
  updraft: {},
  thread: {
    draw(list, { thread }) {
      const spots = thread.map((cell) => list.layout.floorOf(cell));
      spots.forEach((to, i) => {
        const look = { colour: THREAD_GOLD, strength: 1 - (i / spots.length) * 0.5 };
        if (i > 0) list.sprite('line', spots[i - 1], { ...look, to, size: 0.016 * list.enlargement, rise: 0.03 });
        const pulse = Math.max(0, Math.sin(i * 0.9 - list.time * 4));
        list.sprite('spark', to, { ...look, size: 0.05 + pulse * 0.06, rise: 0.07 });
      });
    },
  },
};
