import { MathUtils } from 'three';
import type { Level, Spot } from '../../game/level.ts';
import { blendPoses } from '../../game/pose.ts';
import type { GameState } from '../../game/state.ts';
import type { Rgb } from '../textures/texture-painter.ts';
import type { DrawList } from './draw-list.ts';

const PIN_COLOURS = [0x38c8ff, 0xffa028, 0xc880ff];
const THREAD_GOLD = 0xffd860;

/** A treasure turns and bobs in its glow. From the air it grows, and floats clear of the walls. */
function drawTreasure(list: DrawList, name: 'gem' | 'key', spot: Spot, colour: Rgb, carried = false): void {
  if (!list.sight.sees(spot)) return;
  const { time, enlargement } = list;
  const aloft = MathUtils.smoothstep(enlargement, 1, 1.6);
  const scale = (carried ? 0.55 : 1) * enlargement * (1 + aloft * 0.6);
  const rise = (carried ? 0.2 : 0.3 + Math.sin(time * 2 + spot.x) * 0.025) + aloft * (0.6 + scale * 0.08);
  list.model(name, spot, { heading: time * 1.4, rise, scale });
  list.sprite('halo', spot, { size: 0.3 * scale, colour, rise, strength: 0.5 - aloft * 0.25 });
  const glint = Math.max(0, Math.sin(time * 1.7 + spot.y * 3)) ** 8;
  list.sprite('spark', spot, { size: 0.2 * scale * glint + 0.001, colour: 0xffffff, rise: rise + 0.07 * scale });
  if (!carried) list.lamp(spot, 0.3, [colour, 0.9], 1);
}

/** Draws gems, the key, pins, chalk marks, pebbles and the thread. */
export function drawItems(list: DrawList, level: Level, state: GameState, blend: number): void {
  const { enlargement, layout, time } = list;
  for (const gem of state.gems) {
    if (gem.status !== 'taken') drawTreasure(list, 'gem', gem, 0xff48b0, gem.status === 'carried');
  }
  if (level.key && !state.hasKey) drawTreasure(list, 'key', level.key, 0xffc840);

  state.pins.forEach((pin, i) => {
    const colour = PIN_COLOURS[i % PIN_COLOURS.length];
    const size = Math.max(0.1 * enlargement, list.distanceTo(pin) * 0.012);
    list.sprite('beam', pin, { size, colour, tall: 14 * enlargement ** 0.5 });
    // One ring, two or three tell the pins apart without their colours.
    for (let ring = 0; ring <= i; ring++) {
      list.sprite('ring', pin, {
        size: (0.2 + ring * 0.11) * enlargement,
        colour,
        rise: 0.02,
        overlaid: enlargement > 1,
      });
      list.sprite('spark', pin, { size: size * 2.5, colour, rise: 3 + ring * size * 5 });
    }
  });

  for (const mark of state.chalk) {
    const out = (by: number) => ({
      x: mark.x + Math.cos(mark.heading) * by,
      y: mark.y + Math.sin(mark.heading) * by,
      z: mark.z,
    });
    list.sprite('chalk', out(0.05), { to: out(1), size: 0.14, colour: 0xfffaf0, strength: 0.95 });
  }
  for (const { previous, pose } of state.pebbles) {
    const spot = blendPoses(previous, pose, blend);
    if (list.sight.sees(spot)) list.model('pebble', spot);
  }

  let from: Spot | undefined;
  state.thread.forEach((cell, i) => {
    const to = layout.floorOf(cell);
    const strength = 1 - (i / state.thread.length) * 0.5;
    if (from) list.sprite('line', from, { to, size: 0.016 * enlargement, colour: THREAD_GOLD, rise: 0.03, strength });
    const pulse = Math.max(0, Math.sin(i * 0.9 - time * 4));
    list.sprite('spark', to, { size: 0.05 + pulse * 0.06, colour: THREAD_GOLD, rise: 0.07, strength });
    from = to;
  });
}
