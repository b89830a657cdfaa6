import type { Spot } from '../../game/level/level.ts';
import { blendPoses, poseAt } from '../../game/level/pose.ts';
import { isSnuffed } from '../../game/level/sight.ts';
import { hasEmber, isBurning } from '../../game/look/embers.ts';
import { traceGlow } from '../../game/look/trace.ts';
import { keysLeft } from '../../game/player/onward.ts';
import type { Rgb } from '../textures/texture-painter.ts';
import type { DrawnGame } from '../view-types.ts';
import type { DrawList } from './draw-list.ts';
import { ITEM_LOOKS } from './item-looks.ts';

const PIN_COLOURS = [0x38c8ff, 0xffa028, 0xc880ff];
const EMBER_ORANGE = 0xff7a20;
const TRACE_BLUE = 0x50e0ff;
/** Embers are drawn no further off than this. */
const EMBER_RANGE = 9;

/** A treasure turns and bobs in its glow. */
function drawTreasure(list: DrawList, name: 'gem' | 'key', spot: Spot, colour: Rgb, carried = false): void {
  if (!list.sight.sees(spot)) return;
  const { time } = list;
  const scale = carried ? 0.55 : 1;
  const rise = carried ? 0.2 : 0.3 + Math.sin(time * 2 + spot.x) * 0.025;
  list.model(name, spot, { heading: time * 1.4, rise, scale });
  list.sprite('halo', spot, { size: 0.3 * scale, colour, rise, strength: 0.5 });
  const glint = Math.max(0, Math.sin(time * 1.7 + spot.y * 3)) ** 8;
  list.sprite('spark', spot, { size: 0.2 * scale * glint + 0.001, colour: 0xffffff, rise: rise + 0.07 * scale });
  if (!carried) list.lamp(spot, 0.3, [colour, 0.9], 1);
}

function drawPin(list: DrawList, pin: Spot, number: number): void {
  const colour = PIN_COLOURS[number % PIN_COLOURS.length];
  const size = Math.max(0.1, list.distanceTo(pin) * 0.012);
  list.sprite('beam', pin, { size, colour, tall: 14, strength: 1 - list.aerial });
  // One ring, two or three tell the pins apart without their colours.
  for (let ring = 0; ring <= number; ring++) {
    list.sprite('ring', pin, { size: 0.2 + ring * 0.11, colour, rise: 0.02 });
    list.sprite('spark', pin, { size: size * 2.5, colour, rise: 3 + ring * size * 5, strength: 1 - list.aerial });
  }
}

/** An ember in each cell that has one, and in the others a flame or a shadow where a charm or a twist leaves one. */
function drawEmbers(list: DrawList, game: DrawnGame): void {
  const { maze } = game.level;
  if (game.level.rules.embersPerLook === 0 || list.aerial === 1) return;
  for (let cell = 0; cell < maze.cellCount; cell++) {
    if (!maze.isOpen(cell)) continue;
    const spot = list.layout.floorOf(cell);
    const strength = Math.min(1, (EMBER_RANGE - list.distanceTo(spot)) / 2);
    if (strength <= 0 || !list.sight.sees(spot)) continue;
    const breath = Math.sin(list.time * 2.2 + cell * 2.4);
    if (hasEmber(game, cell)) {
      const rise = 0.09 + 0.012 * breath;
      list.sprite('halo', spot, {
        size: 0.17,
        colour: EMBER_ORANGE,
        rise,
        strength: strength * (0.75 + 0.15 * breath),
      });
      list.sprite('flame', spot, { size: 0.05, colour: EMBER_ORANGE, rise: rise + 0.015, strength });
    } else if (isBurning(game, cell)) {
      list.sprite('flame', spot, { size: 0.16, colour: 0xff4818, rise: 0.15, strength: strength * 0.8 });
    } else if (isSnuffed(game, cell)) {
      list.sprite('shadow', spot, { size: 1, rise: 0.012, strength: strength * 0.85 });
    }
  }
}

/** The trace as it lies on the ground after a landing, with a pulse that runs the way that it was drawn. */
function drawTrace(list: DrawList, game: DrawnGame): void {
  const strength = traceGlow(game) * (1 - list.aerial);
  if (strength === 0) return;
  game.state.trace.forEach((cell, step, trace) => {
    if (step === 0 || !list.sight.sees(list.layout.floorOf(cell))) return;
    const spots = list.layout.floorBetween(trace[step - 1], cell);
    for (let i = 1; i < spots.length; i++) {
      const look = { to: spots[i], colour: TRACE_BLUE, rise: 0.02 };
      list.sprite('line', spots[i - 1], { ...look, size: 0.075, strength: strength * 0.25 });
      list.sprite('line', spots[i - 1], { ...look, size: 0.022, colour: 0xc8f6ff, rise: 0.024, strength });
    }
    const along = ((list.time * 1.5) % 1) * (spots.length - 1);
    const spot = blendPoses(poseAt(spots[Math.floor(along)]), poseAt(spots[Math.floor(along) + 1]), along % 1);
    list.sprite('spark', spot, { size: 0.09, colour: TRACE_BLUE, rise: 0.05, strength });
  });
}

/** Draws what the player gathers and puts down: gems, keys, embers, pins, the trace and items. */
export function drawPickups(list: DrawList, game: DrawnGame, blend: number): void {
  const { state } = game;
  drawEmbers(list, game);
  drawTrace(list, game);
  for (const gem of state.gems)
    if (gem.status !== 'taken') drawTreasure(list, 'gem', gem, 0xff48b0, gem.status === 'carried');
  for (const key of keysLeft(game)) if (!key.decoy) drawTreasure(list, 'key', key, 0xffc840);
  for (const [number, pin] of state.pins.entries()) drawPin(list, pin, number);
  for (const look of Object.values(ITEM_LOOKS)) look.draw?.(list, state, blend);
}
