import { type Material, MathUtils, Mesh, PerspectiveCamera, type WebGLRenderer, WebGLRenderTarget } from 'three';
import type { Pose } from '../game/level/level.ts';
import type { Creature } from '../game/state.ts';
import { Rays } from '../space/collision/rays.ts';
import { type Atmosphere, SHADOW_RANGE, SHADOW_RAYS } from './atmosphere.ts';
import { aim } from './camera.ts';
import type { StoreyLayout } from './storey-layout.ts';
import type { CreatureLook } from './things/creature-looks.ts';
import type { DrawList } from './things/draw-list.ts';
import { ahead } from './things/feet.ts';

/** In texels. */
const MAP_SIZE = 256;
/** The light stands so many of the creature's heights behind it, and so many above the ground. */
const LIGHT = { behind: 2.6, above: 0.85 };
/** A shadow fades out as its creature comes to be this far from the eye. */
const FARTHEST = 9;

interface Caster {
  readonly creature: Creature;
  readonly look: CreatureLook;
  readonly pose: Pose;
  readonly glow: number;
}

/**
 * The shadow that the creature which looms largest throws ahead of itself, over floor and walls. Its outline is drawn
 * from a light at its back, and the chunks' shader lays that on whatever the creature has a clear line to.
 */
export class CastShadow {
  private readonly atmosphere: Atmosphere;
  private readonly layout: StoreyLayout;
  private readonly rays: Rays;
  private readonly map = new WebGLRenderTarget(MAP_SIZE, MAP_SIZE, { depthBuffer: false });
  private readonly light = new PerspectiveCamera(60, 1, 0.1, 10);
  private readonly outline: Mesh;
  private caster: Caster | undefined;

  constructor(layout: StoreyLayout, atmosphere: Atmosphere, material: Material) {
    this.layout = layout;
    this.atmosphere = atmosphere;
    this.rays = new Rays(layout.maze);
    this.outline = new Mesh(undefined, material);
    this.outline.frustumCulled = false;
    atmosphere.shadowMap.value = this.map.texture;
  }

  /** How far it is to a wall in a direction, which is given as the step that adds 1 to the sum of both axes. */
  private clearance(pose: Pose, cell: number, forward: number, right: number): number {
    let [clear, blocked] = [0, SHADOW_RANGE * 1.5];
    while (blocked - clear > 0.04) {
      const middle = (clear + blocked) / 2;
      if (this.rays.reaches(cell, pose, ahead(pose, forward * middle, right * middle), () => true)) clear = middle;
      else blocked = middle;
    }
    return blocked;
  }

  /** Chooses the creature whose shadow is drawn in this frame, if any, and aims the light. */
  choose(list: DrawList, creatures: readonly Caster[]): Caster | undefined {
    const { atmosphere, layout, light } = this;
    const storey = layout.storeyAt(list.sight.eye.z);
    const [first, second] = creatures
      .filter(({ pose }) => !list.sight.aerial && layout.storeyAt(pose.z) === storey)
      .map((one) => ({ one, looming: (FARTHEST - list.distanceTo(one.pose)) * one.look.girth }))
      .sort((a, b) => b.looming - a.looming);
    // One shadow fades out before another takes over.
    const strength = first ? MathUtils.smoothstep(first.looming - Math.max(0, second?.looming ?? 0), 0, 0.4) : 0;
    this.caster = strength > 0 ? first.one : undefined;
    atmosphere.caster.value.w = strength;
    if (!this.caster) return undefined;

    const { pose, look, glow, creature } = this.caster;
    const lamp = ahead(pose, -LIGHT.behind * look.height, 0);
    aim(light, { ...lamp, z: pose.z + LIGHT.above * look.height, heading: pose.heading, pitch: 0 });
    light.updateMatrixWorld();
    atmosphere.shadowMatrix.value.multiplyMatrices(light.projectionMatrix, light.matrixWorldInverse);
    atmosphere.caster.value.set(pose.x, pose.z, pose.y, strength);
    atmosphere.casterFacing.value.set(Math.cos(pose.heading), Math.sin(pose.heading));
    atmosphere.backlight.value.setHex(look.backlight[0]).multiplyScalar(look.backlight[1] * glow);
    const found = layout.maze.grid.locate(pose.x, pose.y, storey);
    for (let i = 0; i < SHADOW_RAYS; i++) {
      const right = (2 * i) / (SHADOW_RAYS - 1) - 1;
      atmosphere.nearness.value[i] =
        1 / this.clearance(pose, found < 0 ? creature.cell : found, 1 - Math.abs(right), right);
    }
    return this.caster;
  }

  /** Draws the chosen creature's outline, once the list has been flushed. */
  render(renderer: WebGLRenderer, list: DrawList): void {
    if (!this.caster) return;
    const [target, xrEnabled] = [renderer.getRenderTarget(), renderer.xr.enabled];
    this.outline.geometry = list.batchOf(this.caster.creature.kind).mesh.geometry;
    // A headset's cameras would take the place of the light.
    renderer.xr.enabled = false;
    renderer.setRenderTarget(this.map);
    renderer.render(this.outline, this.light);
    renderer.setRenderTarget(target);
    renderer.xr.enabled = xrEnabled;
  }

  dispose(): void {
    this.map.dispose();
  }
}
