import type { Level, Place } from '../../game/level/level.ts';
import { isSealed } from '../../game/level/ways.ts';
import { beamsOf, shownExits } from '../../game/player/onward.ts';
import { SIGNS, type Sign } from '../map/signs.ts';
import type { DrawnGame } from '../view-types.ts';
import { drawSign } from './aerial-signs.ts';
import type { DrawList } from './draw-list.ts';

const EXIT_GREEN = 0x38ffa0;
const KEY_GOLD = 0xffc840;
/** Of many exits side by side, only so many are drawn. */
const MOST_EXITS = 8;
const ON_THE_WALLS = { sun: 1, sky: 1, torch: 0.1 };

/** A sign that takes the place of something tall that a ceiling hides. A far one is higher, so as to clear near walls. */
function drawThroughCeiling(list: DrawList, sign: Sign): void {
  const distance = list.distanceTo(sign);
  drawSign(list, sign, { size: 0.12 + distance * 0.03, rise: distance * 0.2, strength: 0.8 });
}

/** The light over the exit or a key, which fades out in the air, where it would hide the maze. */
function drawBeam(list: DrawList, place: Place, isKey: boolean): void {
  const colour = isKey ? KEY_GOLD : EXIT_GREEN;
  const beam = { size: isKey ? 0.18 : 0.3, tall: 7, colour, strength: 0.75 * (1 - list.aerial) };
  list.sprite('beam', place, beam);
  if (list.ceiling > 0) {
    const rise = list.ceiling - place.z;
    list.sprite('beam', place, { ...beam, rise: rise + 0.01 });
    drawThroughCeiling(list, { ...place, z: list.ceiling + 1, shape: isKey ? SIGNS.key : SIGNS.exit });
    return;
  }
  if (list.aerial > 0) return;
  const rise = 1.25 + Math.sin(list.time * 2) * 0.06;
  list.model(isKey ? 'key' : 'pointer', place, {
    heading: list.time,
    rise: rise + (isKey ? 0.7 : 0),
    scale: isKey ? 3 : 1,
    light: ON_THE_WALLS,
  });
}

/** A sealed exit is a dry well. */
function drawExit(list: DrawList, exit: Place, sealed: boolean): void {
  const { time } = list;
  const colour = EXIT_GREEN;
  if (!sealed) list.lamp(exit, 0.45, [colour, 1.8], 1.6);
  if (!list.sight.sees(exit)) return;
  list.model('well', exit);
  if (sealed) return;
  list.sprite('vortex', exit, { size: 0.35, colour, rise: 0.015 });
  for (let i = 0; i < 10; i++) {
    const [age, angle] = [(time * 0.3 + i / 10) % 1, time * 1.3 + i * 2.4];
    const spot = { x: exit.x + Math.cos(angle) * 0.25, y: exit.y + Math.sin(angle) * 0.25, z: exit.z };
    list.sprite('spark', spot, { size: 0.04, colour, rise: age, strength: Math.sin(age * Math.PI) });
  }
}

/** The exits, and the beams over them and over the keys. */
export function drawExits(list: DrawList, game: DrawnGame): void {
  const { level, state } = game;
  const exits = shownExits(game);
  for (const exit of exits.slice(0, MOST_EXITS))
    drawExit(list, exit, exits === level.exits && isSealed(level, state.keysTaken));
  for (const place of beamsOf(game)) drawBeam(list, place, !exits.includes(place));
}

export function drawLandmarks(list: DrawList, level: Level): void {
  for (const landmark of level.landmarks) {
    if (list.ceiling > 0) {
      drawThroughCeiling(list, { ...landmark, z: list.ceiling + 0.6, shape: SIGNS[landmark.kind] });
      continue;
    }
    if (!list.sight.frames(list.layout.place({ ...landmark, z: landmark.z + 2.5 }, level.maze.storeys - 1), 3.5))
      continue;
    // From the air a landmark would hide the corridors behind it, so its sign takes its place.
    if (list.aerial < 1) list.model(landmark.kind, landmark, { light: ON_THE_WALLS, scale: 1 - list.aerial });
  }
}
