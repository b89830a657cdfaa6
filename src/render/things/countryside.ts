import { MathUtils } from 'three';
import type { Spot } from '../../game/level/level.ts';
import type { Point } from '../../grid/lattice.ts';
import { ABSENT } from '../../maze/maze.ts';
import { IN_THE_OPEN } from '../../space/light/light-map.ts';
import { hash } from '../../space/mesh/scatter.ts';
import { WOOD_SPAN } from '../materials.ts';
import type { ModelName } from '../models/models.ts';
import type { StoreyLayout } from '../storey-layout.ts';
import type { Rgb } from '../textures/texture-painter.ts';
import type { Theme } from '../themes/theme.ts';
import type { DrawList } from './draw-list.ts';

/** The land is cut into squares this wide, each of which may hold one plant. */
const PLOT = 3;
/** Plants are listed again when the view has moved this far. */
const SLACK = 6;
const CLEARING = 2.6;

const MOTES = 70;
/** Motes fill a box this wide around the eye, and wrap round it. */
const MOTE_BOX = 7;

interface Plant extends Spot {
  readonly name: ModelName;
  readonly size: number;
  readonly tint: Rgb;
}

/** The trees and bushes of the endless plain, and the particles in the air. */
export class Countryside {
  private plants: Plant[] = [];
  private listed = { x: Infinity, y: Infinity, radius: 0 };
  private readonly layout: StoreyLayout;
  private readonly theme: Theme;
  private readonly landing: Point;
  private readonly noise: Uint8Array;

  /** `noise` is the texture that the land is shaded by, so that woods stand on its dark patches. */
  constructor(layout: StoreyLayout, theme: Theme, landing: Point, noise: Uint8Array) {
    this.layout = layout;
    this.theme = theme;
    this.landing = landing;
    this.noise = noise;
  }

  private isClear(x: number, y: number): boolean {
    const { maze, spread, separable } = this.layout;
    if (Math.hypot(x - this.landing.x, y - this.landing.y) < CLEARING * 1.5) return false;
    if (separable) return Math.min(x, y) < -CLEARING || x > spread.x + CLEARING || y > spread.y + CLEARING;
    for (let i = 0; i < 9; i++) {
      const cell = maze.grid.locate(x + ((i % 3) - 1) * CLEARING, y + (Math.floor(i / 3) - 1) * CLEARING);
      if (cell >= 0 && maze.fill[cell] !== ABSENT) return false;
    }
    return true;
  }

  private list(centre: Point, radius: number): void {
    const { kind, colours } = this.theme.trees;
    const size = Math.sqrt(this.noise.length / 4);
    const texel = (at: number) => Math.floor((at / WOOD_SPAN) * size) & (size - 1);
    const plots = (at: number, way: number) => Math.floor((at + way * (radius + SLACK)) / PLOT);
    this.listed = { x: centre.x, y: centre.y, radius };
    this.plants = [];
    for (let row = plots(centre.y, -1); row <= plots(centre.y, 1); row++) {
      for (let column = plots(centre.x, -1); column <= plots(centre.x, 1); column++) {
        const [x, y] = [(column + hash(column, row, 1)) * PLOT, (row + hash(column, row, 2)) * PLOT];
        const wooded = MathUtils.smoothstep(this.noise[(texel(y) * size + texel(x)) * 4] / 255, 0.48, 0.58);
        const luck = hash(column, row, 3) - 0.13 - wooded * 0.6;
        if (luck > 0.13 || !this.isClear(x, y)) continue;
        const tint = colours[Math.floor(hash(column, row, 4) * colours.length)];
        this.plants.push({ x, y, z: 0, name: luck > 0 ? 'bush' : kind, size: 0.75 + hash(column, row, 5) * 0.7, tint });
      }
    }
  }

  /** Plants grow in from nothing at `radius`, and shrink away under a camera too high to show them. */
  drawPlants(list: DrawList, focus: Point, radius: number): void {
    const { listed } = this;
    const { bearing, elevation } = this.theme.sun;
    const presence = 1 - MathUtils.smoothstep(list.sight.eye.z, 90, 180);
    if (!presence) return;
    if (radius > listed.radius || Math.hypot(focus.x - listed.x, focus.y - listed.y) > SLACK)
      this.list(focus, Math.ceil(radius / 10) * 10);
    const cast = -1.7 / Math.tan(MathUtils.degToRad(elevation));
    const [east, south] = [Math.cos, Math.sin].map((part) => part(MathUtils.degToRad(bearing)) * cast);
    for (const plant of this.plants) {
      const { x, y, name, tint } = plant;
      const distance = Math.sqrt((x - focus.x) ** 2 + (y - focus.y) ** 2);
      const scale = plant.size * presence * (1 - MathUtils.smoothstep(distance, radius * 0.75, radius));
      if (scale < 0.02 || !list.sight.frames(plant, 5)) continue;
      const long = name === 'bush' ? scale * 0.12 : scale;
      const to = { x: x + east * long, y: y + south * long, z: 0 };
      list.model(name, plant, { heading: x * 7, scale, tint, light: IN_THE_OPEN });
      list.sprite('shadow', plant, { to, size: scale * (name === 'oak' ? 0.8 : 0.5), strength: 0.36, rise: 0.01 });
    }
  }

  drawMotes(list: DrawList): void {
    const { motes } = this.theme;
    const { time, sight } = list;
    if (!motes || !time || sight.aerial) return;
    const wrap = (at: number, around: number, span: number) =>
      around - span / 2 + MathUtils.euclideanModulo(at - around, span);
    for (let i = 0; i < MOTES; i++) {
      const spot = {
        x: wrap(hash(i, 1) * MOTE_BOX + Math.sin(time * 0.4 + i) * 0.25 + time * 0.03, sight.eye.x, MOTE_BOX),
        y: wrap(hash(i, 2) * MOTE_BOX + Math.cos(time * 0.3 + i * 2) * 0.25, sight.eye.y, MOTE_BOX),
        z: wrap(hash(i, 3) * 2 + Math.sin(time * 0.5 + i) * 0.1 - time * motes.fall, this.layout.roof, 2),
      };
      const distance = list.distanceTo(spot);
      const strength =
        motes.light[1] *
        MathUtils.smoothstep(distance, 0.2, 0.6) *
        (1 - MathUtils.smoothstep(distance, 2, MOTE_BOX / 2));
      list.sprite('halo', spot, { size: 0.016, colour: motes.light[0], strength });
    }
  }
}
