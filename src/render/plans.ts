import { DataArrayTexture, RGFormat } from 'three';
import type { Point } from '../grid/lattice.ts';
import type { Maze } from '../maze/maze.ts';
import { clamp } from '../options/clamp.ts';
import type { Plot } from '../space/mesh/chunks.ts';
import type { Atmosphere } from './atmosphere.ts';
import { smoothed } from './data-textures.ts';
import type { WorldWorker } from './worker/world-worker.ts';

/** The sides of the closer plans, which follow the player over a maze too large for one. */
const CLOSER_SPANS = [900, 280];

/** Flat pictures of the maze at up to three scales, drawn on the ground beyond the reach of built walls. */
export class Plans {
  readonly count: number;
  private readonly plots: Plot[];
  private readonly extent: Point;
  private readonly size: number;
  private readonly bytes: Uint8Array;
  private readonly texture: DataArrayTexture;
  private readonly worker: WorldWorker;
  private readonly atmosphere: Atmosphere;
  private busy = false;

  constructor({ grid, storeys }: Maze, focus: Point, worker: WorldWorker, atmosphere: Atmosphere) {
    const whole = Math.max(grid.extent.x, grid.extent.y) + 2;
    const storey = storeys - 1;
    const closer = CLOSER_SPANS.filter((span) => span * 1.3 < whole);
    this.extent = grid.extent;
    this.plots = [{ x: -1, y: -1, size: whole, storey }, ...closer.map((size) => this.plotAround(focus, size, storey))];
    this.count = this.plots.length;
    this.size = whole > 40 ? 1024 : 256;
    this.bytes = new Uint8Array(this.size ** 2 * 2 * this.count);
    this.texture = smoothed(new DataArrayTexture(this.bytes, this.size, this.size, this.count), true);
    this.texture.format = RGFormat;
    this.worker = worker;
    this.atmosphere = atmosphere;
    atmosphere.plans.value = this.texture;
  }

  /** A square around a point, shifted so that at most an eighth of it, the rim that fades out, lies outside the maze. */
  private plotAround({ x, y }: Point, size: number, storey: number): Plot {
    const corner = (at: number, end: number) => clamp(at - size / 2, -size / 8, end - (size * 7) / 8);
    return { x: corner(x, this.extent.x), y: corner(y, this.extent.y), size, storey };
  }

  private async draw(layer: number): Promise<void> {
    const plot = this.plots[layer];
    const plan = await this.worker.plan(plot, this.size);
    this.bytes.set(plan, layer * plan.length);
    this.texture.needsUpdate = true;
    this.atmosphere.planPlots.value[layer].set(plot.x, plot.y, 1 / plot.size);
  }

  drawAll(): Promise<void>[] {
    return this.plots.map((_, layer) => this.draw(layer));
  }

  /** Redraws a closer plan once the player is well off its centre. */
  follow(focus: Point): void {
    const wanted = this.plots.map(({ size, storey }) => this.plotAround(focus, size, storey));
    const layer = this.plots.findLastIndex(
      ({ x, y, size }, i) => Math.hypot(x - wanted[i].x, y - wanted[i].y) > size / 5,
    );
    if (layer < 1 || this.busy) return;
    this.plots[layer] = wanted[layer];
    this.busy = true;
    this.draw(layer).then(() => {
      this.busy = false;
    });
  }

  dispose(): void {
    this.texture.dispose();
  }
}
