import type { Door, Edge, Level, Place, Spot } from '../../game/level.ts';
import { distanceBetween } from '../../game/pose.ts';
import type { GameState } from '../../game/state.ts';
import { STOREY_HEIGHT } from '../../space/dimensions.ts';
import { TORCH_HEIGHT } from '../../space/light/torches.ts';
import type { Layout } from '../layout.ts';
import { BAR_SPACING } from '../models/props.ts';
import type { Rgb } from '../textures/sheet.ts';
import type { Walls } from '../walls.ts';
import type { Stage } from './stage.ts';

const EXIT_GREEN = 0x38ffa0;
const SECRET_VIOLET = 0xe070ff;
/** Beyond this, a small fitting is not worth its triangles. */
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
function stageExit(stage: Stage, exit: Place, earlier: readonly Place[]): void {
  const { time, enlargement } = stage;
  const colour = EXIT_GREEN;
  if (earlier.length === 0) {
    stage.sprite('beam', exit, { size: 0.3 * enlargement, tall: 7 * enlargement ** 0.7, colour, strength: 0.75 });
    stage.model('pointer', exit, {
      heading: time,
      rise: 1.15 + (0.1 + Math.sin(time * 2) * 0.06) * enlargement,
      scale: enlargement,
      light: ON_THE_WALLS,
    });
    stage.lamp(exit, 0.45, [colour, 1.8], 1.6);
  }
  const ringed = earlier.some((other) => other.z === exit.z && distanceBetween(other, exit) < enlargement / 2);
  if (enlargement > 1 && !ringed)
    stage.sprite('ring', exit, { size: 0.5 * enlargement, colour, rise: 1.05, overlaid: true });
  if (!stage.sight.sees(exit)) return;
  stage.model('well', exit);
  stage.sprite('vortex', exit, { size: 0.35, colour, rise: 0.015 });
  for (let i = 0; i < 10; i++) {
    const [age, angle] = [(time * 0.3 + i / 10) % 1, time * 1.3 + i * 2.4];
    const spot = { x: exit.x + Math.cos(angle) * 0.25, y: exit.y + Math.sin(angle) * 0.25, z: exit.z };
    stage.sprite('spark', spot, { size: 0.04, colour, rise: age, strength: Math.sin(age * Math.PI) });
  }
}

function stageGate(stage: Stage, { from, to, z }: Edge): void {
  const [east, south] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(east, south);
  const at = (share: number) => ({ x: from.x + east * share, y: from.y + south * share, z });
  const { x, y } = at(0.5);
  const seen = [-0.2, 0.2].some((out) => stage.sight.sees({ x: x + south * out, y: y - east * out, z }));
  if (!seen || stage.distanceTo(at(0.5)) > stage.sight.reach * 0.7) return;
  const count = Math.round(length / BAR_SPACING);
  for (let i = 0.5; i < count; i++) stage.model('bar', at(i / count), { heading: Math.atan2(east, -south) });
}

/** The sign of a secret door: a crack on each face, and dust on the draught that comes through it. */
function stageSecret(stage: Stage, door: Door, known: boolean): void {
  const [cos, sin] = [Math.cos(door.heading), Math.sin(door.heading)];
  if (known && stage.enlargement > 1) {
    stage.sprite('ring', door, { size: 0.45 * Math.min(2, stage.enlargement), colour: SECRET_VIOLET, rise: 1.05 });
  }
  for (const way of [-1, 1]) {
    const out = (forward: number, aside = 0) => ({
      x: door.x + cos * way * forward - sin * aside,
      y: door.y + sin * way * forward + cos * aside,
      z: door.z,
    });
    if (!stage.sight.sees(out(1))) continue;
    const [colour, strength] = known ? [SECRET_VIOLET, 1] : [0x8c9cac, 0.75];
    stage.sprite('crack', out(0.506), { to: out(1), size: 0.45, rise: 0.44, colour, strength });
    for (let i = 0; i < 5; i++) {
      const age = (stage.time * 0.25 + i / 5) % 1;
      const dab = { size: 0.014, colour, rise: 0.12 + i * 0.09 + age * 0.1, strength: Math.sin(age * Math.PI) };
      stage.sprite('spark', out(0.53 + age * 0.35, i % 2 ? 0.27 : -0.27), dab);
    }
  }
}

/** What stays where the level put it: torches, doors, pads, gates, exits and landmarks. */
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

  private stageDoor(stage: Stage, walls: Walls, door: Door, state: GameState, wizard: boolean): void {
    const openness = state.doors.get(door.cell)?.openness ?? 0;
    if (door.kind === 'secret') {
      if (openness > 0) walls.sink(door, openness);
      else stageSecret(stage, door, wizard || state.doors.has(door.cell));
      return;
    }
    if (!stage.sight.sees(door)) return;
    if (openness === 0 || !this.swings.has(door.cell)) {
      const { x, y } = state.player.pose;
      this.swings.set(
        door.cell,
        Math.sign((door.x - x) * Math.cos(door.heading) + (door.y - y) * Math.sin(door.heading)) || 1,
      );
    }
    const action = openness * (2 - openness) * (this.swings.get(door.cell) ?? 1);
    stage.model(door.kind === 'locked' ? 'lockedDoor' : 'door', door, { heading: door.heading, action });
    if (stage.enlargement > 1 && openness === 0 && (wizard || door.kind === 'locked')) {
      const colour = door.kind === 'locked' ? 0xffc030 : 0xffffff;
      stage.sprite(door.kind === 'locked' ? 'cross' : 'ring', door, { size: 0.45, colour, rise: 1.05, overlaid: true });
    }
  }

  stage(stage: Stage, walls: Walls, state: GameState, wizard: boolean): void {
    const { level, flame } = this;
    const { time, sight } = stage;
    for (const [id, { torches, plot }] of walls.drawn) {
      for (const { x, y, normal } of torches) {
        const spot = { x, y, z: plot.storey * STOREY_HEIGHT };
        const distance = stage.distanceTo(spot);
        if (distance > sight.reach * 0.8 || !sight.sees(spot)) continue;
        const rise = TORCH_HEIGHT;
        const strength = Math.min(1, (0.8 - distance / sight.reach) * 6);
        if (distance < DETAIL_RANGE) stage.model('sconce', spot, { heading: Math.atan2(normal.y, normal.x), rise });
        stage.sprite('halo', spot, { size: 0.36, colour: flame, rise: rise + 0.03, strength: strength * 0.42 });
        stage.sprite('flame', spot, { size: 0.105, colour: flame, rise: rise + 0.062, strength });
      }
      for (const door of this.doors.get(id) ?? []) this.stageDoor(stage, walls, door, state, wizard);
      for (const pad of this.pads.get(id) ?? []) {
        if (!sight.sees(pad)) continue;
        const scale = Math.min(2.5, stage.enlargement);
        stage.model('pad', pad);
        stage.model('arrow', pad, { heading: time, rise: (0.16 + Math.sin(time * 3) * 0.03) * scale ** 2, scale });
      }
    }
    for (const gate of level.gates) stageGate(stage, gate);
    for (const [i, exit] of level.exits.slice(0, MOST_EXITS).entries()) stageExit(stage, exit, level.exits.slice(0, i));
    for (const landmark of level.landmarks) {
      if (!sight.frames(stage.layout.place({ ...landmark, z: landmark.z + 2.5 }, level.maze.storeys - 1), 3.5))
        continue;
      stage.model(landmark.kind, landmark, {
        light: ON_THE_WALLS,
        scale: sight.aerial ? 1 - 0.3 * Math.min(1, stage.enlargement - 1) : 1,
      });
    }
  }
}
