import { WebGLRenderer } from 'three';
import type { Budget } from './quality.ts';
import type { WorldView } from './view-types.ts';

type Loop = Parameters<WorldView['setAnimationLoop']>[0];

/** Whether WebGL is drawn without a graphics card, where the lowest quality is the only one to start from. */
export function drawsInSoftware(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2');
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  const name = info ? gl?.getParameter(info.UNMASKED_RENDERER_WEBGL) : '';
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(name);
}

/** A canvas and its WebGL renderer, both of which may be replaced. */
export class GlCanvas {
  canvas: HTMLCanvasElement;
  renderer: WebGLRenderer;
  antialias: boolean;
  private loop: Loop = null;
  private readonly observer: ResizeObserver;
  /** The canvas's size in CSS pixels. */
  private box: { width: number; height: number };

  constructor(canvas: HTMLCanvasElement, antialias: boolean) {
    this.canvas = canvas;
    this.antialias = antialias;
    this.renderer = this.start(canvas, antialias);
    this.box = { width: canvas.clientWidth, height: canvas.clientHeight };
    this.observer = new ResizeObserver(([{ contentRect }]) => {
      this.box = contentRect;
    });
    this.observer.observe(canvas);
  }

  /** Whether the context has been lost and not restored. */
  get lost(): boolean {
    return this.canvas.style.visibility === 'hidden';
  }

  private start(canvas: HTMLCanvasElement, antialias: boolean): WebGLRenderer {
    const renderer = new WebGLRenderer({ canvas, antialias, powerPreference: 'high-performance' });

    renderer.info.autoReset = false;
    renderer.xr.enabled = true;
    // The origin is where the head starts, so the eye is at the game's height for a viewer who sits or stands.
    renderer.xr.setReferenceSpaceType('local');
    // A canvas with no context would be white.
    canvas.addEventListener('webglcontextlost', () => canvas.style.setProperty('visibility', 'hidden'));
    canvas.addEventListener('webglcontextrestored', () => canvas.style.removeProperty('visibility'));
    return renderer;
  }

  private stop(): void {
    this.renderer.setAnimationLoop(null);
    this.renderer.dispose();
    // A page may hold only a few contexts, and would otherwise keep this one until the canvas is collected.
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
  }

  /** Moves to a new canvas, since a context cannot change its antialiasing, and a lost one may never come back. */
  restart(antialias: boolean): void {
    const old = this.canvas;
    const canvas = document.createElement('canvas');
    canvas.style.cssText = old.style.cssText;
    canvas.style.removeProperty('visibility');
    this.antialias = antialias;
    let renderer: WebGLRenderer;
    try {
      renderer = this.start(canvas, antialias);
    } catch {
      // The browser gives no new context now. The old one serves, unless it is lost, in which case the loss is reported again.

      if (this.lost) old.dispatchEvent(new Event('webglcontextlost'));
      return;
    }
    old.replaceWith(canvas);
    this.stop();
    this.observer.disconnect();
    this.observer.observe(canvas);
    this.canvas = canvas;
    this.renderer = renderer;
    renderer.setAnimationLoop(this.loop);
  }

  /** Sizes the drawing buffer, and returns its aspect. Call it just before drawing, since sizing clears the picture. */
  fit({ pixels, pixelRatio }: Budget): number {
    const { canvas, box } = this;
    const ratio = Math.min(devicePixelRatio, pixelRatio, Math.sqrt(pixels / (box.width * box.height)));
    const [width, height] = [box.width, box.height].map((side) => Math.max(2, Math.round(side * ratio)));
    if (canvas.width !== width || canvas.height !== height) this.renderer.setSize(width, height, false);
    return width / height;
  }

  setAnimationLoop(callback: Loop): void {
    this.loop = callback;
    this.renderer.setAnimationLoop(callback);
  }

  destroy(): void {
    this.observer.disconnect();
    this.renderer.xr.getSession()?.end();
    this.stop();
  }
}
