import { marginFor } from '../../formats/drawing/marks.ts';
import { type PageLayout, pageLayoutOf } from '../../formats/drawing/page-layout.ts';
import type { Point } from '../../grid/lattice.ts';
import type { Maze } from '../../maze/maze.ts';
import { toPlain } from '../../maze/plain.ts';
import { clearCanvas } from '../../render/clear-canvas.ts';
import { type Cursor, traceCursor } from './cursor.ts';
import type { PaintRequest } from './paint-worker.ts';
import PaintWorker from './paint-worker.ts?worker&inline';
import type { PreviewOptions } from './scene.ts';
import { fitted, moved, type View } from './view.ts';

interface Frame {
  readonly bitmap: ImageBitmap;
  readonly view: View;
}

const CURSOR_COLOUR = '#d9480f';
const MOST_DENSITY = 2;

/**
 * The preview's canvas. A worker paints the maze, and the main thread only places the latest picture over an older one
 * of the whole maze. So panning costs the main thread the same whatever the maze's size.
 */
export class PreviewCanvas {
  maze: Maze | undefined;
  layout: PageLayout = { width: 1, height: 1, origins: [] };
  view: View = { x: 0, y: 0, scale: 1, width: 0, height: 0 };
  private cursor: Cursor | undefined;
  private readonly canvas: HTMLCanvasElement;
  private readonly worker = new PaintWorker();
  private readonly observer = new ResizeObserver(() => this.resize());
  private subject: PaintRequest['subject'];
  private paper = '';
  private steps = 0;
  /** Whether the view is the fitted one, which follows the canvas's size. */
  private whole = true;
  private frames: { overview?: Frame; latest?: Frame } = {};
  private painting = false;
  private stale = false;
  private request = 0;

  constructor(canvas: HTMLCanvasElement) {
    this.canvas = canvas;
    this.observer.observe(canvas);
  }

  show(maze: Maze, options: PreviewOptions): void {
    const layout = pageLayoutOf(maze.grid, undefined, marginFor(maze.grid, options.look));
    this.paper = options.look.colours.paper;
    const resized = layout.width !== this.layout.width || layout.height !== this.layout.height;
    if (maze.grid !== this.maze?.grid) this.cursor = undefined;
    this.maze = maze;
    this.subject = { maze: toPlain(maze), options };
    if (!resized) {
      this.layout = { ...this.layout, origins: layout.origins };
      this.repaint();
      return;
    }
    this.layout = layout;
    this.replaceFrames({});
    this.showWhole();
  }

  showSteps(steps: number): void {
    this.steps = steps;
    this.repaint();
  }

  showCursor(cursor: Cursor | undefined): void {
    this.cursor = cursor;
    this.redraw();
  }

  showWhole(): void {
    this.whole = true;
    this.view = fitted(this.layout, this.view);
    this.repaint();
  }

  /** Drags the pixel `from` to `to`, zooming about it. */
  move(from: Point, to: Point, zoom = 1): void {
    this.whole = false;
    this.view = moved(this.view, this.layout, from, to, zoom);
    this.repaint();
  }

  zoom(factor: number): void {
    const middle = { x: this.view.width / 2, y: this.view.height / 2 };
    this.move(middle, middle, factor);
  }

  destroy(): void {
    cancelAnimationFrame(this.request);
    this.observer.disconnect();
    this.worker.terminate();
    this.replaceFrames({});
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (width === 0 || height === 0) return;
    this.view = this.whole ? fitted(this.layout, { width, height }) : { ...this.view, width, height };
    this.repaint();
  }

  private replaceFrames(frames: PreviewCanvas['frames']): void {
    for (const old of Object.values(this.frames)) if (!Object.values(frames).includes(old)) old?.bitmap.close();
    this.frames = frames;
  }

  private repaint(): void {
    this.redraw();
    this.stale = true;
    if (this.painting || !this.maze || this.view.width === 0) return;
    const { view, layout, whole, subject, steps } = this;
    this.painting = true;
    this.stale = false;
    this.subject = undefined;
    this.canvas.ariaBusy = 'true';
    this.worker.onmessage = ({ data: bitmap }: MessageEvent<ImageBitmap>) => {
      const latest = { bitmap, view };
      const fits = layout.width === this.layout.width && layout.height === this.layout.height;
      if (fits) this.replaceFrames({ latest, overview: whole ? latest : this.frames.overview });
      else bitmap.close();
      this.painting = false;
      if (this.stale) this.repaint();
      else this.redraw();
    };
    this.worker.postMessage({
      subject,
      view,
      steps,
      density: Math.min(MOST_DENSITY, devicePixelRatio),
    } satisfies PaintRequest);
  }

  private redraw(): void {
    this.request ||= requestAnimationFrame(() => {
      this.request = 0;
      this.draw();
      this.canvas.ariaBusy = String(this.painting);
    });
  }

  private draw(): void {
    const { canvas, view, layout, maze, cursor } = this;
    const context = canvas.getContext('2d');
    if (!context || !maze) return;
    const density = Math.min(MOST_DENSITY, devicePixelRatio);
    const size = { width: Math.ceil(view.width * density), height: Math.ceil(view.height * density) };
    clearCanvas(context, size.width, size.height);
    const scale = view.scale * density;
    context.setTransform(scale, 0, 0, scale, -view.x * scale, -view.y * scale);
    context.fillStyle = this.paper;
    context.fillRect(0, 0, layout.width, layout.height);
    for (const frame of new Set([this.frames.overview, this.frames.latest])) {
      if (!frame) continue;
      const unit = frame.view.scale * density;
      context.drawImage(
        frame.bitmap,
        frame.view.x,
        frame.view.y,
        frame.bitmap.width / unit,
        frame.bitmap.height / unit,
      );
    }
    if (!cursor) return;
    Object.assign(context, { strokeStyle: CURSOR_COLOUR, lineCap: 'round', lineJoin: 'round' });
    traceCursor(context, maze, layout, cursor, 2 / view.scale);
  }
}
