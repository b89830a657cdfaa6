import { DataArrayTexture, RGFormat } from 'three';
import type { Point } from '../../grid/lattice.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Plot } from '../../space/mesh/chunks.ts';
import type { Atmosphere } from './atmosphere.ts';
import type { Bakery } from './bakery/bakery.ts';
import { smoothed } from './data-textures.ts';

/** The sides of the closer plans, which follow the player over a maze too large for one. */
const CLOSER_SPANS = [720, 200];

/** The maze painted flat, from whole to close, for where it is too far away to build. */
export class Plans {
  readonly count: number;
  private readonly plots: Plot[];
  private readonly size: number;
  private readonly bytes: Uint8Array;
  private readonly texture: DataArrayTexture;
  private readonly bakery: Bakery;
  private readonly atmosphere: Atmosphere;
  private busy = false;

  constructor({ grid, storeys }: Maze, focus: Point, bakery: Bakery, atmosphere: Atmosphere) {
    const whole = Math.max(grid.extent.x, grid.extent.y) + 2;
    const storey = storeys - 1;
    const closer = CLOSER_SPANS.filter((span) => span * 1.3 < whole);
    this.plots = [
      { x: -1, y: -1, size: whole, storey },
      ...closer.map((size) => ({ x: focus.x - size / 2, y: focus.y - size / 2, size, storey })),
    ];
    this.count = this.plots.length;
    this.size = whole > 40 ? 1024 : 256;
    this.bytes = new Uint8Array(this.size ** 2 * 2 * this.count);
    this.texture = smoothed(new DataArrayTexture(this.bytes, this.size, this.size, this.count), true);
    this.texture.format = RGFormat;
    this.bakery = bakery;
    this.atmosphere = atmosphere;
    atmosphere.plans.value = this.texture;
  }

  private async draw(layer: number): Promise<void> {
    const plot = this.plots[layer];
    const plan = await this.bakery.plan(plot, this.size);
    this.bytes.set(plan, layer * plan.length);
    this.texture.needsUpdate = true;
    this.atmosphere.planPlots.value[layer].set(plot.x, plot.y, 1 / plot.size);
  }

  drawAll(): Promise<void>[] {
    return this.plots.map((_, layer) => this.draw(layer));
  }

  /** Redraws a closer plan once the player is well off its centre. */
  follow({ x, y }: Point): void {
    const layer = this.plots.findLastIndex(
      (plot) => Math.max(Math.abs(x - plot.x - plot.size / 2), Math.abs(y - plot.y - plot.size / 2)) > plot.size / 5,
    );
    if (layer < 1 || this.busy) return;
    const { size, storey } = this.plots[layer];
    this.plots[layer] = { x: x - size / 2, y: y - size / 2, size, storey };
    this.busy = true;
    this.draw(layer).then(() => {
      this.busy = false;
    });
  }

  dispose(): void {
    this.texture.dispose();
  }
}
