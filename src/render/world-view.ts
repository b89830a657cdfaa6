import { PerspectiveCamera, WebGLRenderer } from 'three';

import type { Level } from '../game/level/level.ts';
import type { ThemeName } from '../game/modes/play.ts';
import { METRES_PER_UNIT } from '../space/dimensions.ts';
import { groundUnder, placeCamera, slopeFor } from './camera.ts';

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

/** Whether WebGL is drawn without a graphics card, where the lowest quality is the only one to start from. */
function drawsInSoftware(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2');
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  const name = info ? gl?.getParameter(info.UNMASKED_RENDERER_WEBGL) : '';
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(name);
}

class ThreeView implements WorldView {
  private settings: ViewSettings;
  private canvas: HTMLCanvasElement;
  private renderer: WebGLRenderer;
  private antialias = false;
  private loop: Parameters<WorldView['setAnimationLoop']>[0] = null;
  private readonly autoQuality: AutoQuality;
  private readonly observer: ResizeObserver;
  private readonly camera = new PerspectiveCamera();
  private readonly head = new Headset();
  private readonly textures = new TextureStore();
  private world?: World;
  private loaded = false;
  private frames = 0;
  private drawnAt?: number;
  /** The canvas's size in CSS pixels. */
  private box: { width: number; height: number };

  constructor(canvas: HTMLCanvasElement, settings: Partial<ViewSettings>) {
    this.canvas = canvas;
    this.settings = { ...DEFAULT_VIEW_SETTINGS, ...settings };
    this.autoQuality = new AutoQuality(settings.quality ?? (drawsInSoftware() ? 'low' : 'medium'));
    this.renderer = this.startRenderer(canvas);
    this.box = { width: canvas.clientWidth, height: canvas.clientHeight };
    this.observer = new ResizeObserver(([{ contentRect }]) => {
      this.box = contentRect;
    });
    this.observer.observe(canvas);
  }

  private get quality(): Quality {
    return this.settings.quality ?? this.autoQuality.quality;
  }

  private startRenderer(canvas: HTMLCanvasElement): WebGLRenderer {
    const { antialias } = BUDGETS[this.quality];
    const renderer = new WebGLRenderer({ canvas, antialias, powerPreference: 'high-performance' });
    this.antialias = antialias;
    renderer.info.autoReset = false;
    renderer.xr.enabled = true;
    // The origin is where the head starts, so the eye is at the game's height for a viewer who sits or stands.
    renderer.xr.setReferenceSpaceType('local');
    // A canvas with no context would be white.
    canvas.addEventListener('webglcontextlost', () => canvas.style.setProperty('visibility', 'hidden'));
    canvas.addEventListener('webglcontextrestored', () => canvas.style.removeProperty('visibility'));
    return renderer;
  }

  private stopRenderer(): void {
    this.renderer.setAnimationLoop(null);
    this.renderer.dispose();
    // A page may hold only a few contexts, and would otherwise keep this one until the canvas is collected.
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
  }

  /** Moves to a new canvas, since a context cannot change its antialiasing, and a lost one may never come back. */
  private restart(): void {
    const old = this.canvas;
    const canvas = document.createElement('canvas');
    canvas.style.cssText = old.style.cssText;
    canvas.style.removeProperty('visibility');
    let renderer: WebGLRenderer;
    try {
      renderer = this.startRenderer(canvas);
    } catch {
      // The browser gives no new context now. The old one serves, unless it is lost, which is then said again.
      this.antialias = BUDGETS[this.quality].antialias;
      if (old.style.visibility) old.dispatchEvent(new Event('webglcontextlost'));
      return;
    }
    old.replaceWith(canvas);
    this.stopRenderer();
    this.observer.disconnect();
    this.observer.observe(canvas);
    this.canvas = canvas;
    this.renderer = renderer;
    renderer.setAnimationLoop(this.loop);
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

  /** Sizes the drawing buffer just before it is drawn, since sizing clears it. */
  private fitCanvas(): void {
    const { canvas, box } = this;
    const { pixels, pixelRatio } = BUDGETS[this.quality];
    const ratio = Math.min(devicePixelRatio, pixelRatio, Math.sqrt(pixels / (box.width * box.height)));
    const [width, height] = [box.width, box.height].map((side) => Math.max(2, Math.round(side * ratio)));
    if (canvas.width !== width || canvas.height !== height) this.renderer.setSize(width, height, false);
    this.camera.aspect = width / height / (isSideBySide(this.settings.stereo) ? 2 : 1);
  }

  draw(frame: WorldFrame): void {
    const { world, settings, head } = this;
    if (!world || !this.loaded) return;
    // Only frames of play are judged: those of a pause come seldom, and those from the air cost more.
    const now = frame.paused || frame.state.phase !== 'run' ? undefined : performance.now();
    if (now && this.drawnAt && !settings.quality) this.autoQuality.record(now - this.drawnAt);
    this.drawnAt = now;
    const outgrown = this.antialias !== BUDGETS[this.quality].antialias && !this.renderer.xr.isPresenting;
    if (outgrown || (this.canvas.style.visibility && !frame.paused)) this.restart();
    const { renderer } = this;
    if (renderer.getContext().isContextLost()) return;
    world.setQuality(this.quality);

    const worn = renderer.xr.isPresenting;
    if (!worn) this.fitCanvas();
    const aspect = worn ? 1.3 : this.camera.aspect;
    const lens = { aspect, slope: slopeFor(settings.fieldOfView, aspect), still: settings.reducedMotion || worn };
    const view = viewpointOf(worn ? { ...frame, covered: undefined } : frame, world.level, world.layout, lens);
    const camera = worn ? head.camera : this.camera;
    head.rig.visible = worn;
    if (worn) head.place(renderer, view, { level: world.level, state: frame.state });
    else placeCamera(camera, view, world.layout.roof, frame);
    renderer.info.reset();
    world.compose(frame, view, camera, settings, renderer);
    if (worn || settings.stereo === 'off') renderer.render(world.scene, camera);
    else {
      // The eyes move apart with the distance in focus, so that the maze has depth from the air too.
      drawStereo(
        renderer,
        world,
        camera,
        settings.stereo,
        (settings.eyeDistance / METRES_PER_UNIT) * (camera.focus / 1.5),
      );
    }
    this.frames++;
  }

  setAnimationLoop(callback: Parameters<WorldView['setAnimationLoop']>[0]): void {
    this.loop = callback;
    this.renderer.setAnimationLoop(callback);
  }

  configure(settings: Partial<ViewSettings>): void {
    this.settings = { ...this.settings, ...settings };
  }

  pick(clientX: number, clientY: number) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const across = (((clientX - left) / width) * (isSideBySide(this.settings.stereo) ? 2 : 1)) % 1;
    return (
      this.world && groundUnder(this.camera, this.world.layout, across * 2 - 1, 1 - ((clientY - top) / height) * 2)
    );
  }

  stats(): ViewStats {
    const { render, memory } = this.renderer.info;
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
    return this.renderer.xr.setSession(session);
  }

  headset() {
    return this.renderer.xr.isPresenting ? this.head.turn() : undefined;
  }

  destroy(): void {
    this.unload();
    this.textures.clear();
    this.observer.disconnect();
    this.renderer.xr.getSession()?.end();
    this.stopRenderer();
  }
}

/** Starts drawing on a canvas, which the view may replace in the page with another. Throws without WebGL2. */
export function createWorldView(canvas: HTMLCanvasElement, settings: Partial<ViewSettings> = {}): WorldView {
  return new ThreeView(canvas, settings);
}
