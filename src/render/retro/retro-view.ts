import type { Level } from '../../game/level/level.ts';
import type { GameState } from '../../game/state.ts';
import { stepEye, stepScene } from '../../game/step-scene/step-scene.ts';
import { requireSquare } from '../../maze/guards.ts';
import { EYE_HEIGHT, WALL_HEIGHT } from '../../space/dimensions.ts';
import { INKS } from '../../space/step-view/inks.ts';
import { shiftEye } from '../../space/step-view/projection.ts';
import { stepView } from '../../space/step-view/step-view.ts';
import {
  DEFAULT_VIEW_SETTINGS,
  type GroundPoint,
  isSideBySide,
  type StereoMode,
  type ViewSettings,
  type ViewStats,
  type WorldFrame,
  type WorldView,
} from '../view-types.ts';
import { Overhead } from './overhead.ts';
import { paintEye, type Tint, type Viewport } from './paint-eye.ts';

/** The eye is as high as a person's, 1.7 metres. */
const UNITS_PER_METRE = EYE_HEIGHT / 1.7;
/** The share of the picture's height that the overhead map leaves free above and below, for the HUD. */
const MAP_MARGIN = 0.09;

/** For each picture, left to right: which eye sees it, −1 being the left. */
const EYES: Record<StereoMode, readonly number[]> = {
  off: [0],
  parallel: [-1, 1],
  crossed: [1, -1],
  anaglyph: [-1, 1],
};

function isSeenFromAbove({ phase, player }: GameState): boolean {
  return phase !== 'run' || (player.flight === 'spring' && player.pose.z > WALL_HEIGHT);
}

/** The game as flat polygons on a 2D canvas, for square mazes of one storey. It needs no WebGL. */
export class RetroView implements Omit<WorldView, 'enterHeadset' | 'headset'> {
  private readonly canvas: HTMLCanvasElement;
  private readonly context: CanvasRenderingContext2D;
  private readonly layer = document.createElement('canvas');
  private settings = DEFAULT_VIEW_SETTINGS;
  private loaded: { level: Level; overhead: Overhead } | undefined;
  /** Where the overhead map lay in the last picture, in each viewport. Empty if it was not shown. */
  private maps: DOMRect[] = [];
  private polygons = 0;
  private frames = 0;
  private request = 0;

  constructor(canvas: HTMLCanvasElement) {
    const context = canvas.getContext('2d', { alpha: false });
    if (!context) throw new Error('The retro view needs a canvas that has no other context.');
    this.canvas = canvas;
    this.context = context;
  }

  async load(level: Level, onProgress?: (fraction: number) => void): Promise<void> {
    requireSquare(level.maze, 'the retro view', { flat: true });
    this.loaded = { level, overhead: new Overhead(level) };
    onProgress?.(1);
  }

  configure(settings: Partial<ViewSettings>): void {
    this.settings = { ...this.settings, ...settings };
  }

  setAnimationLoop(callback: ((milliseconds: number) => void) | null): void {
    cancelAnimationFrame(this.request);
    if (!callback) return;
    const loop = (milliseconds: number) => {
      this.request = requestAnimationFrame(loop);
      callback(milliseconds);
    };
    this.request = requestAnimationFrame(loop);
  }

  draw(frame: WorldFrame): void {
    const { canvas, loaded } = this;
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    if (!loaded || width < 2 || height < 2) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const { stereo } = this.settings;
    const halves = isSideBySide(stereo) ? [0, 1] : undefined;
    const half = Math.floor(width / 2);
    const viewports = halves?.map((i) => ({ left: i * half, width: half, height })) ?? [{ left: 0, width, height }];
    this.maps = [];
    this.polygons = 0;
    if (!frame.showcase && isSeenFromAbove(frame.state)) this.drawOverhead(loaded.overhead, frame, viewports);
    else this.drawEyes(loaded.level, frame, viewports);
    this.frames++;
  }

  private drawOverhead(overhead: Overhead, { state, covered }: WorldFrame, viewports: Viewport[]): void {
    const { context, canvas } = this;
    context.fillStyle = `rgb(${INKS.haze.join(' ')})`;
    context.fillRect(0, 0, canvas.width, canvas.height);
    const margin = covered?.bottom ? 0 : Math.round(canvas.height * MAP_MARGIN);
    const width = Math.max(1, Math.round(viewports[0].width * (1 - (covered?.right ?? 0))));
    const height = Math.max(1, Math.round(canvas.height * (1 - (covered?.bottom ?? 0))) - 2 * margin);
    overhead.paint(state, width, height);
    this.maps = viewports.map(({ left }) => new DOMRect(left, margin, width, height));
    for (const { x, y } of this.maps) context.drawImage(overhead.canvas, x, y);
  }

  private drawEyes(level: Level, { state, blend, ghost }: WorldFrame, viewports: Viewport[]): void {
    const { context } = this;
    const { stereo, eyeDistance, fieldOfView, reducedMotion } = this.settings;
    const { width, height } = viewports[0];
    const scale = Math.max(width, height) / 2 / Math.tan((fieldOfView * Math.PI) / 360);
    const eye = stepEye(level, state, { blend, halfWidth: width / 2 / scale, still: reducedMotion });
    const scenery = stepScene(level, state, blend, ghost);
    EYES[stereo].forEach((side, i) => {
      const polygons = stepView(scenery, shiftEye(eye, (side * eyeDistance * UNITS_PER_METRE) / 2));
      this.polygons += polygons.length;
      if (stereo === 'anaglyph' && i > 0)
        this.addCyan((other) => paintEye(other, viewports[0], scale, polygons, this.tint(side)));
      else paintEye(context, viewports[i], scale, polygons, this.tint(side));
    });
  }

  /** An anaglyph gives the left eye each colour's lightness in red, and the right eye the same in cyan. */
  private tint(side: number): Tint {
    const { brightness, stereo } = this.settings;
    return (colour) => {
      const [red, green, blue] = colour.map((channel) => channel * brightness);
      if (stereo !== 'anaglyph') return [red, green, blue];
      const lightness = (Math.max(red, green, blue) + green) / 2;
      return side < 0 ? [lightness, 0, 0] : [0, lightness, lightness];
    };
  }

  /** Polygons hide one another within an eye's picture, so the second is painted apart and then added. */
  private addCyan(paint: (context: CanvasRenderingContext2D) => void): void {
    const { context, canvas, layer } = this;
    const other = layer.getContext('2d', { alpha: false });
    if (!other) return;
    if (layer.width !== canvas.width || layer.height !== canvas.height) {
      Object.assign(layer, { width: canvas.width, height: canvas.height });
    }
    paint(other);
    context.globalCompositeOperation = 'lighter';
    context.drawImage(layer, 0, 0);
    context.globalCompositeOperation = 'source-over';
  }

  pick(clientX: number, clientY: number): GroundPoint | undefined {
    const box = this.canvas.getBoundingClientRect();
    const x = ((clientX - box.left) * this.canvas.width) / box.width;
    const y = ((clientY - box.top) * this.canvas.height) / box.height;
    const map = this.maps.find(({ left, right }) => x >= left && x < right);
    const place = map && this.loaded?.overhead.placeAt({ x: x - map.x, y: y - map.y });
    if (!place || this.loaded?.level.maze.grid.locate(place.x, place.y) === -1) return undefined;
    return { x: place.x, y: place.y, storey: 0 };
  }

  stats(): ViewStats {
    const { polygons, frames } = this;
    const held = { geometries: 0, textures: 0, missingChunks: 0 };
    return { drawCalls: polygons, triangles: 2 * polygons, frames, quality: 'low', ...held };
  }

  destroy(): void {
    this.setAnimationLoop(null);
    this.loaded = undefined;
  }
}
