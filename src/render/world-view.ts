import { PerspectiveCamera } from 'three';
import type { Level } from '../game/level/level.ts';
import type { ThemeName } from '../game/modes/play.ts';
import { METRES_PER_UNIT } from '../space/dimensions.ts';
import { groundUnder, placeCamera, slopeFor } from './camera.ts';
import { drawsInSoftware, GlCanvas } from './gl-canvas.ts';
import { Headset } from './headset.ts';
import { AutoQuality, BUDGETS, paintOrder } from './quality.ts';
import { drawStereo } from './stereo.ts';
import { TextureStore } from './textures/texture-store.ts';
import { THEME_LOOKS } from './themes/themes.ts';
import {
  DEFAULT_VIEW_SETTINGS,
  isSideBySide,
  type Quality,
  type ViewSettings,
  type ViewStats,
  type WorldFrame,
  type WorldView,
} from './view-types.ts';
import { viewpointOf } from './viewpoint.ts';
import { World } from './world.ts';

class ThreeView implements WorldView {
  private settings: ViewSettings;
  private readonly gl: GlCanvas;
  private readonly autoQuality: AutoQuality;
  private readonly camera = new PerspectiveCamera();
  private readonly head = new Headset();
  private readonly textures = new TextureStore();
  private world?: World;
  private loaded = false;
  private frames = 0;
  private drawnAt?: number;

  constructor(canvas: HTMLCanvasElement, settings: Partial<ViewSettings>) {
    this.settings = { ...DEFAULT_VIEW_SETTINGS, ...settings };
    this.autoQuality = new AutoQuality(settings.quality ?? (drawsInSoftware() ? 'low' : 'medium'));
    this.gl = new GlCanvas(canvas, BUDGETS[this.quality].antialias);
  }

  private get quality(): Quality {
    return this.settings.quality ?? this.autoQuality.quality;
  }

  anticipate(theme: ThemeName): void {
    // A failure comes again, and is reported, when the level is loaded.
    this.textures.get(paintOrder(THEME_LOOKS[theme], this.quality)).catch(() => undefined);
  }

  async load(level: Level, onProgress?: (fraction: number) => void): Promise<void> {
    this.unload();
    const world = new World(level, this.quality, this.textures);
    this.world = world;
    world.scene.add(this.head.rig);
    await world.prepare(onProgress);
    if (this.world === world) this.loaded = true;
  }

  private unload(): void {
    this.head.dispose();
    this.world?.dispose();
    this.world = this.drawnAt = undefined;
    this.loaded = false;
  }

  draw(frame: WorldFrame): void {
    const { world, settings, head, gl } = this;
    if (!world || !this.loaded) return;
    // Only frames of play are judged: those of a pause come seldom, and those from the air cost more.
    const now = frame.paused || frame.state.phase !== 'run' ? undefined : performance.now();
    if (now && this.drawnAt && !settings.quality) this.autoQuality.record(now - this.drawnAt);
    this.drawnAt = now;
    const budget = BUDGETS[this.quality];
    const changesAntialias = gl.antialias !== budget.antialias && !gl.renderer.xr.isPresenting;
    if (changesAntialias || (gl.lost && !frame.paused)) gl.restart(budget.antialias);
    const { renderer } = gl;
    if (renderer.getContext().isContextLost()) return;
    world.setQuality(this.quality);

    const inHeadset = renderer.xr.isPresenting;
    if (!inHeadset) this.camera.aspect = gl.fit(budget) / (isSideBySide(settings.stereo) ? 2 : 1);
    const aspect = inHeadset ? 1.3 : this.camera.aspect;
    const lens = { aspect, slope: slopeFor(settings.fieldOfView, aspect), still: settings.reducedMotion || inHeadset };
    const view = viewpointOf(inHeadset ? { ...frame, covered: undefined } : frame, world.level, world.layout, lens);
    const camera = inHeadset ? head.camera : this.camera;
    head.rig.visible = inHeadset;
    if (inHeadset) head.place(renderer, view, { level: world.level, state: frame.state });
    else placeCamera(camera, view, world.layout.roof, frame);
    renderer.info.reset();
    world.compose(frame, view, camera, settings, renderer);
    if (inHeadset || settings.stereo === 'off') renderer.render(world.scene, camera);
    else {
      // The eyes move apart with the distance in focus, so that the maze has depth from the air too.
      const separation = (settings.eyeDistance / METRES_PER_UNIT) * (camera.focus / 1.5);
      drawStereo(renderer, world, camera, settings.stereo, separation);
    }
    this.frames++;
  }

  setAnimationLoop(callback: Parameters<WorldView['setAnimationLoop']>[0]): void {
    this.gl.setAnimationLoop(callback);
  }

  configure(settings: Partial<ViewSettings>): void {
    this.settings = { ...this.settings, ...settings };
  }

  pick(clientX: number, clientY: number) {
    const { left, top, width, height } = this.gl.canvas.getBoundingClientRect();
    const across = (((clientX - left) / width) * (isSideBySide(this.settings.stereo) ? 2 : 1)) % 1;
    return (
      this.world && groundUnder(this.camera, this.world.layout, across * 2 - 1, 1 - ((clientY - top) / height) * 2)
    );
  }

  stats(): ViewStats {
    const { render, memory } = this.gl.renderer.info;
    return {
      drawCalls: render.calls,
      triangles: render.triangles,
      frames: this.frames,
      quality: this.quality,
      geometries: memory.geometries,
      textures: memory.textures,
      missingChunks: this.world?.walls.missing ?? 0,
    };
  }

  enterHeadset(session: XRSession): Promise<void> {
    return this.gl.renderer.xr.setSession(session);
  }

  headset() {
    return this.gl.renderer.xr.isPresenting ? this.head.turn() : undefined;
  }

  destroy(): void {
    this.unload();
    this.textures.clear();
    this.gl.destroy();
  }
}

/** Starts drawing on a canvas, which the view may replace in the page with another. Throws without WebGL2. */
export function createWorldView(canvas: HTMLCanvasElement, settings: Partial<ViewSettings> = {}): WorldView {
  return new ThreeView(canvas, settings);
}
