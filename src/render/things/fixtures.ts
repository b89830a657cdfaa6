import type { Door, Edge, Level, Place, Spot } from '../../game/level/level.ts';
import { distanceBetween } from '../../game/level/pose.ts';
import { isSnuffed } from '../../game/level/sight.ts';
import { isSealed } from '../../game/level/ways.ts';
import { beamsOf, shownExits } from '../../game/player/onward.ts';
import type { GameState } from '../../game/state.ts';
import { torchesLeft } from '../../game/twists/finale.ts';
import { midpoint } from '../../grid/geometry.ts';
import { clamp } from '../../options/clamp.ts';
import { STOREY_HEIGHT } from '../../space/dimensions.ts';
import { TORCH_HEIGHT } from '../../space/light/torches.ts';
import type { Layout } from '../layout.ts';
import { portcullisSign, SIGNS, type Sign } from '../map/signs.ts';
import { BAR_SPACING } from '../models/props.ts';
import type { Rgb } from '../textures/texture-painter.ts';
import type { DrawnGame } from '../view-types.ts';
import type { Walls } from '../walls.ts';
import { drawSign } from './aerial-signs.ts';
import type { DrawList } from './draw-list.ts';

const EXIT_GREEN = 0x38ffa0;
const KEY_GOLD = 0xffc840;
/** A portcullis that is up hangs this high. */
const RAISED = 0.82;
const SECRET_VIOLET = 0xe070ff;
/** Small fittings are not drawn beyond this distance. */
const DETAIL_RANGE = 12;
/** Of many exits side by side, only so many are drawn. */
const MOST_EXITS = 8;
const ON_THE_WALLS = { sun: 1, sky: 1, torch: 0.1 };

function byChunk<Thing extends Spot>(things: Iterable<Thing>, layout: Layout): Map<number, Thing[]> {
  const lists = new Map<number, Thing[]>();
  for (const thing of things) {
    layout.chunks.around(thing.x, thing.y, layout.storeyAt(thing.z), 0, (id) => {
      if (!lists.get(id)?.push(thing)) lists.set(id, [thing]);
    });
  }
  return lists;
}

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

function drawGate(list: DrawList, { from, to, z }: Edge, rise = 0): void {
  const [east, south] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(east, south);
  const at = (share: number) => ({ x: from.x + east * share, y: from.y + south * share, z });
  const { x, y } = at(0.5);
  const seen = [-0.2, 0.2].some((out) => list.sight.sees({ x: x + south * out, y: y - east * out, z }));
  if (!seen || list.distanceTo(at(0.5)) > list.sight.reach * 0.7) return;
  const count = Math.round(length / BAR_SPACING);
  for (let i = 0.5; i < count; i++) list.model('bar', at(i / count), { heading: Math.atan2(east, -south), rise });
}

function drawAlcove(list: DrawList, { from, to, z, cell }: Edge): void {
  const mouth = { ...midpoint(from, to), z };
  const inside = list.layout.floorOf(cell);
  if (list.distanceTo(mouth) > DETAIL_RANGE || !list.sight.sees(inside)) return;
  list.model('arch', mouth, {
    heading: Math.atan2(to.x - from.x, from.y - to.y),
    scale: Math.min(1, distanceBetween(from, to) * 1.1),
  });
  list.sprite('shadow', inside, { size: 0.7, rise: 0.012, strength: 0.8 });
}

/** Whether the torch at a place has gone out. On the final floor they do so one by one, in an order set by their places. */
function isOut(game: DrawnGame, spot: Spot): boolean {
  const turn = (spot.x * 7.31 + spot.y * 3.17) % 1;
  const { grid } = game.level.maze;
  return (
    turn >= (torchesLeft(game)?.share ?? 1) ||
    (game.level.rules.lightsOut && isSnuffed(game, grid.locate(spot.x, spot.y, Math.round(spot.z / STOREY_HEIGHT))))
  );
}

/** The sign of a secret door: a crack on each face, and dust on the draught that comes through it. */
function drawSecret(list: DrawList, door: Door, known: boolean): void {
  const [cos, sin] = [Math.cos(door.heading), Math.sin(door.heading)];
  if (known && list.enlargement > 1) {
    list.sprite('ring', door, { size: 0.45 * Math.min(2, list.enlargement), colour: SECRET_VIOLET, rise: 1.05 });
  }
  for (const way of [-1, 1]) {
    const out = (forward: number, aside = 0) => ({
      x: door.x + cos * way * forward - sin * aside,
      y: door.y + sin * way * forward + cos * aside,
      z: door.z,
    });
    if (!list.sight.sees(out(1))) continue;
    const [colour, strength] = known ? [SECRET_VIOLET, 1] : [0x8c9cac, 0.75];
    list.sprite('crack', out(0.506), { to: out(1), size: 0.45, rise: 0.44, colour, strength });
    for (let i = 0; i < 5; i++) {
      const age = (list.time * 0.25 + i / 5) % 1;
      const look = { size: 0.014, colour, rise: 0.12 + i * 0.09 + age * 0.1, strength: Math.sin(age * Math.PI) };
      list.sprite('spark', out(0.53 + age * 0.35, i % 2 ? 0.27 : -0.27), look);
    }
  }
}

/** The parts of a level that never move: torches, doors, pads, gates, exits and landmarks. */
export class Fixtures {
  private readonly level: Level;
  private readonly flame: Rgb;
  private readonly doors: Map<number, Door[]>;
  private readonly pads: Map<number, Place[]>;
  /** Which way each opened door swung: away from where the player then stood. */
  private readonly swings = new Map<number, number>();
  /** How far each group of portcullises has risen, which follows the state smoothly, and at what time. */
  private raised = [1, 0];
  private raisedAt = 0;

  constructor(level: Level, layout: Layout, flame: Rgb) {
    this.level = level;
    this.flame = flame;
    this.doors = byChunk(level.doors.values(), layout);
    this.pads = byChunk(level.pads, layout);
  }

  private drawDoor(list: DrawList, walls: Walls, door: Door, state: GameState, wizard: boolean): void {
    const openness = state.doors.get(door.cell)?.openness ?? 0;
    if (door.kind === 'secret') {
      if (openness > 0) walls.sink(door, openness);
      else drawSecret(list, door, wizard || state.doors.has(door.cell));
      return;
    }
    if (!list.sight.sees(door)) return;
    if (openness === 0 || !this.swings.has(door.cell)) {
      const { x, y } = state.player.pose;
      this.swings.set(
        door.cell,
        Math.sign((door.x - x) * Math.cos(door.heading) + (door.y - y) * Math.sin(door.heading)) || 1,
      );
    }
    const action = openness * (2 - openness) * (this.swings.get(door.cell) ?? 1);
    list.model(door.kind === 'locked' ? 'lockedDoor' : 'door', door, { heading: door.heading, action });
    if (list.enlargement > 1 && openness === 0 && wizard)
      list.sprite('ring', door, { size: 0.45, colour: 0xffffff, rise: 1.05, overlaid: true });
  }

  private drawPortcullises(list: DrawList, state: GameState): void {
    const step = list.time ? 4 * Math.abs(list.time - this.raisedAt) : 1;
    this.raisedAt = list.time;
    this.raised = this.raised.map((share, group) => clamp(share + (group === state.shutGroup ? -step : step), 0, 1));
    for (const one of this.level.portcullises) {
      const rise = RAISED * this.raised[one.group];
      drawGate(list, one, rise);
      if (list.aerial === 0) drawSign(list, portcullisSign(one, state), { size: 0.13, rise: 1.12 + rise });
    }
  }

  draw(list: DrawList, walls: Walls, game: DrawnGame, wizard: boolean): void {
    const { level, flame } = this;
    const { state } = game;
    const { time, sight } = list;
    for (const [id, { torches, plot }] of walls.drawn) {
      for (const { x, y, normal } of torches) {
        const spot = { x, y, z: plot.storey * STOREY_HEIGHT };
        const distance = list.distanceTo(spot);
        if (distance > sight.reach * 0.8 || !sight.sees(spot)) continue;
        const rise = TORCH_HEIGHT;
        const strength = Math.min(1, (0.8 - distance / sight.reach) * 6);
        if (distance < DETAIL_RANGE) list.model('sconce', spot, { heading: Math.atan2(normal.y, normal.x), rise });
        if (isOut(game, spot)) continue;
        list.sprite('halo', spot, { size: 0.36, colour: flame, rise: rise + 0.03, strength: strength * 0.42 });
        list.sprite('flame', spot, { size: 0.105, colour: flame, rise: rise + 0.062, strength });
      }
      for (const door of this.doors.get(id) ?? []) this.drawDoor(list, walls, door, state, wizard);
      for (const pad of this.pads.get(id) ?? []) {
        if (!sight.sees(pad)) continue;

        list.model('pad', pad);
        list.model('arrow', pad, { heading: time, rise: 0.16 + Math.sin(time * 3) * 0.03 });
      }
    }
    for (const gate of level.gates) drawGate(list, gate);
    this.drawPortcullises(list, state);
    for (const alcove of level.alcoves.values()) drawAlcove(list, alcove);
    const exits = shownExits(game);
    for (const exit of exits.slice(0, MOST_EXITS))
      drawExit(list, exit, exits === level.exits && isSealed(level, state.keysTaken));
    for (const place of beamsOf(game)) drawBeam(list, place, !exits.includes(place));
    for (const landmark of level.landmarks) {
      if (list.ceiling > 0) {
        drawThroughCeiling(list, { ...landmark, z: list.ceiling + 0.6, shape: SIGNS[landmark.kind] });
        continue;
      }
      if (!sight.frames(list.layout.place({ ...landmark, z: landmark.z + 2.5 }, level.maze.storeys - 1), 3.5)) continue;
      // From the air a landmark would hide the corridors behind it, so its sign takes its place.
      if (list.aerial < 1) list.model(landmark.kind, landmark, { light: ON_THE_WALLS, scale: 1 - list.aerial });
    }
  }
}
