import type { Door, Edge, Level, Place, Spot } from '../../game/level.ts';
import { distanceBetween } from '../../game/pose.ts';
import type { GameState } from '../../game/state.ts';
import { STOREY_HEIGHT } from '../../space/dimensions.ts';
import { TORCH_HEIGHT } from '../../space/light/torches.ts';
import type { Layout } from '../layout.ts';
import { BAR_SPACING } from '../models/props.ts';
import type { Rgb } from '../textures/texture-painter.ts';
import type { Walls } from '../walls.ts';
import type { DrawList } from './draw-list.ts';

const EXIT_GREEN = 0x38ffa0;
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

/** The first exit has the beam. One that lies within the ring of an earlier one gets no ring of its own. */
function drawExit(list: DrawList, exit: Place, earlier: readonly Place[]): void {
  const { time, enlargement } = list;
  const colour = EXIT_GREEN;
  if (earlier.length === 0) {
    list.sprite('beam', exit, { size: 0.3 * enlargement, tall: 7 * enlargement ** 0.7, colour, strength: 0.75 });
    list.model('pointer', exit, {
      heading: time,
      rise: 1.15 + (0.1 + Math.sin(time * 2) * 0.06) * enlargement,
      scale: enlargement,
      light: ON_THE_WALLS,
    });
    list.lamp(exit, 0.45, [colour, 1.8], 1.6);
  }
  const ringed = earlier.some((other) => other.z === exit.z && distanceBetween(other, exit) < enlargement / 2);
  if (enlargement > 1 && !ringed)
    list.sprite('ring', exit, { size: 0.5 * enlargement, colour, rise: 1.05, overlaid: true });
  if (!list.sight.sees(exit)) return;
  list.model('well', exit);
  list.sprite('vortex', exit, { size: 0.35, colour, rise: 0.015 });
  for (let i = 0; i < 10; i++) {
    const [age, angle] = [(time * 0.3 + i / 10) % 1, time * 1.3 + i * 2.4];
    const spot = { x: exit.x + Math.cos(angle) * 0.25, y: exit.y + Math.sin(angle) * 0.25, z: exit.z };
    list.sprite('spark', spot, { size: 0.04, colour, rise: age, strength: Math.sin(age * Math.PI) });
  }
}

function drawGate(list: DrawList, { from, to, z }: Edge): void {
  const [east, south] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(east, south);
  const at = (share: number) => ({ x: from.x + east * share, y: from.y + south * share, z });
  const { x, y } = at(0.5);
  const seen = [-0.2, 0.2].some((out) => list.sight.sees({ x: x + south * out, y: y - east * out, z }));
  if (!seen || list.distanceTo(at(0.5)) > list.sight.reach * 0.7) return;
  const count = Math.round(length / BAR_SPACING);
  for (let i = 0.5; i < count; i++) list.model('bar', at(i / count), { heading: Math.atan2(east, -south) });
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
    if (list.enlargement > 1 && openness === 0 && (wizard || door.kind === 'locked')) {
      const colour = door.kind === 'locked' ? 0xffc030 : 0xffffff;
      list.sprite(door.kind === 'locked' ? 'cross' : 'ring', door, { size: 0.45, colour, rise: 1.05, overlaid: true });
    }
  }

  draw(list: DrawList, walls: Walls, state: GameState, wizard: boolean): void {
    const { level, flame } = this;
    const { time, sight } = list;
    for (const [id, { torches, plot }] of walls.drawn) {
      for (const { x, y, normal } of torches) {
        const spot = { x, y, z: plot.storey * STOREY_HEIGHT };
        const distance = list.distanceTo(spot);
        if (distance > sight.reach * 0.8 || !sight.sees(spot)) continue;
        const rise = TORCH_HEIGHT;
        const strength = Math.min(1, (0.8 - distance / sight.reach) * 6);
        if (distance < DETAIL_RANGE) list.model('sconce', spot, { heading: Math.atan2(normal.y, normal.x), rise });
        list.sprite('halo', spot, { size: 0.36, colour: flame, rise: rise + 0.03, strength: strength * 0.42 });
        list.sprite('flame', spot, { size: 0.105, colour: flame, rise: rise + 0.062, strength });
      }
      for (const door of this.doors.get(id) ?? []) this.drawDoor(list, walls, door, state, wizard);
      for (const pad of this.pads.get(id) ?? []) {
        if (!sight.sees(pad)) continue;
        const scale = Math.min(2.5, list.enlargement);
        list.model('pad', pad);
        list.model('arrow', pad, { heading: time, rise: (0.16 + Math.sin(time * 3) * 0.03) * scale ** 2, scale });
      }
    }
    for (const gate of level.gates) drawGate(list, gate);
    for (const [i, exit] of level.exits.slice(0, MOST_EXITS).entries()) drawExit(list, exit, level.exits.slice(0, i));
    for (const landmark of level.landmarks) {
      if (!sight.frames(list.layout.place({ ...landmark, z: landmark.z + 2.5 }, level.maze.storeys - 1), 3.5)) continue;
      list.model(landmark.kind, landmark, {
        light: ON_THE_WALLS,
        scale: sight.aerial ? 1 - 0.3 * Math.min(1, list.enlargement - 1) : 1,
      });
    }
  }
}
