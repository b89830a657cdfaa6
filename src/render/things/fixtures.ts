import type { Door, Edge, Level, Place, Spot } from '../../game/level/level.ts';
import { distanceBetween } from '../../game/level/pose.ts';
import { isSnuffed } from '../../game/level/sight.ts';
import { torchesLeft } from '../../game/twists/finale.ts';
import { midpoint } from '../../grid/geometry.ts';
import { STOREY_HEIGHT } from '../../space/dimensions.ts';
import { TORCH_HEIGHT } from '../../space/light/torches.ts';
import type { StoreyLayout } from '../storey-layout.ts';
import type { Rgb } from '../textures/texture-painter.ts';
import type { DrawnGame } from '../view-types.ts';
import type { Walls } from '../walls.ts';
import { Doors } from './doors.ts';
import type { DrawList } from './draw-list.ts';
import { drawExits, drawLandmarks } from './exits-and-landmarks.ts';
import { Gates } from './gates.ts';

/** Small fittings are not drawn beyond this distance. */
const DETAIL_RANGE = 12;

function byChunk<Thing extends Spot>(things: Iterable<Thing>, layout: StoreyLayout): Map<number, Thing[]> {
  const lists = new Map<number, Thing[]>();
  for (const thing of things) {
    layout.chunks.around(thing.x, thing.y, layout.storeyAt(thing.z), 0, (id) => {
      if (!lists.get(id)?.push(thing)) lists.set(id, [thing]);
    });
  }
  return lists;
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

/** The parts of a level that never move: torches, doors, pads, gates, exits and landmarks. */
export class Fixtures {
  private readonly level: Level;
  private readonly flame: Rgb;
  private readonly doorsByChunk: Map<number, Door[]>;
  private readonly padsByChunk: Map<number, Place[]>;
  private readonly doors = new Doors();
  private readonly gates = new Gates();

  constructor(level: Level, layout: StoreyLayout, flame: Rgb) {
    this.level = level;
    this.flame = flame;
    this.doorsByChunk = byChunk(level.doors.values(), layout);
    this.padsByChunk = byChunk(level.pads, layout);
  }

  draw(list: DrawList, walls: Walls, game: DrawnGame): void {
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
        if (isOut(game, spot)) continue;
        list.sprite('halo', spot, { size: 0.36, colour: flame, rise: rise + 0.03, strength: strength * 0.42 });
        list.sprite('flame', spot, { size: 0.105, colour: flame, rise: rise + 0.062, strength });
      }
      for (const door of this.doorsByChunk.get(id) ?? []) this.doors.draw(list, walls, door, game);
      for (const pad of this.padsByChunk.get(id) ?? []) {
        if (!sight.sees(pad)) continue;

        list.model('pad', pad);
        list.model('arrow', pad, { heading: time, rise: 0.16 + Math.sin(time * 3) * 0.03 });
      }
    }
    this.gates.draw(list, game);
    for (const alcove of level.alcoves.values()) drawAlcove(list, alcove);
    drawExits(list, game);
    drawLandmarks(list, level);
  }
}
