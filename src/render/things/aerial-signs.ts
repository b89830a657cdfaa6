import { CREATURES } from '../../game/creatures/creatures.ts';
import type { Area } from '../../game/level/level.ts';
import { isWithin } from '../../game/level/places.ts';
import { isLocked } from '../../game/level/ways.ts';
import { fogOf } from '../../game/look/fog.ts';
import { foresees } from '../../game/look/look.ts';
import { SIGN_REACH } from '../map/sign-atlas.ts';
import type { Sign } from '../map/signs.ts';
import { SIGN_SHAPES, SIGNS, signsOf } from '../map/signs.ts';
import type { DrawnGame } from '../view-types.ts';
import { CREATURE_LOOKS } from './creature-looks.ts';
import type { DrawList, SpriteLook } from './draw-list.ts';

/** Signs lie level with the middle of the walls, where they look centred in a corridor seen aslant. */
export const SIGN_HEIGHT = 0.7;
/** Of a maze with more doors than this, no lock is signed. */
const MOST_DOORS = 400;
const PUFF_SPACING = 0.9;

/** Draws a sign that faces the eye. */
export function drawSign(list: DrawList, sign: Sign, look: SpriteLook): void {
  // The shader takes the sign's number from the red of its colour.
  list.sprite('sign', sign, { ...look, size: look.size * SIGN_REACH, colour: SIGN_SHAPES.indexOf(sign.shape) << 16 });
}

/** A bank of round puffs, in two layers so that there is no gap between them. */
function drawFog(list: DrawList, { x, y, w, h }: Area): void {
  const [columns, rows] = [w, h].map((side) => Math.ceil(side / PUFF_SPACING));
  for (const [layer, size] of [0.8, 0.56].entries()) {
    for (let i = 0; i < columns * rows; i++) {
      const drift = Math.sin(i * 2.4 + layer + list.time * 0.4);
      const spot = {
        x: x + (((i % columns) + 0.5) * w) / columns + 0.12 * drift,
        y: y + ((Math.floor(i / columns) + 0.5) * h) / rows + 0.12 * Math.cos(i * 1.7),
        z: 0,
      };
      const colour = 0xb4bac8 + 0x010101 * Math.round(layer * (22 + 14 * Math.sin(i * 7.3)));
      list.sprite('line', spot, {
        size: size + 0.06 * drift,
        colour,
        rise: SIGN_HEIGHT,
        overlaid: true,
        strength: layer ? 0.5 * list.aerial : 1,
      });
    }
  }
}

/** The Hunter and its path, through the walls, for the charm that shows them. */
function drawForesight(list: DrawList, game: DrawnGame): void {
  for (const { kind, pose, path } of game.state.creatures) {
    if (!CREATURES[kind].dangerous) continue;
    if (list.aerial === 0)
      drawSign(
        list,
        { ...pose, shape: CREATURE_LOOKS[kind].sign },
        { size: 0.16, rise: 0.6, overlaid: true, strength: 0.75 },
      );
    else
      for (const cell of path)
        list.sprite('line', list.layout.floorOf(cell), {
          size: 0.14,
          colour: 0xff4a32,
          rise: SIGN_HEIGHT,
          overlaid: true,
          strength: list.aerial,
        });
  }
}

/** The large plain signs by which a floor is read from the air, and any fog that hides a part of it. */
export function drawAerialSigns(list: DrawList, game: DrawnGame): void {
  const { level, state } = game;
  if (!state.review && foresees(game)) drawForesight(list, game);
  if (list.aerial === 0) return;
  const fog = state.review ? null : fogOf(game);
  if (fog) drawFog(list, fog);
  const doors = level.doors.size > MOST_DOORS ? [] : [...level.doors.values()];
  const locks = doors
    .filter(({ cell }) => isLocked(level, state.keysTaken, cell))
    .map((door): Sign => ({ ...door, shape: SIGNS.locked }));
  const size = Math.max(0.5, 0.23 * list.enlargement);
  for (const sign of [...locks, ...signsOf(game, !state.review)]) {
    if (!fog || sign.aboveFog || !isWithin(fog, sign))
      drawSign(list, sign, { size, rise: SIGN_HEIGHT, overlaid: true, strength: list.aerial });
  }
}
