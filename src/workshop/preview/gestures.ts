import type { Point } from '../../grid/lattice.ts';
import type { PreviewCanvas } from './preview-canvas.ts';
import { pointOnPage } from './view.ts';

/** A press that strays further than this, in pixels, is a drag and not a click. */
const CLICK_SLOP = 5;
const ZOOM_A_PIXEL = 0.002;
const PIXELS_A_LINE = 20;

/** Both take a point of the page. */
export interface Pointing {
  hover(point: Point | undefined): void;
  click(point: Point): void;
}

function middleOf(points: Point[]): Point {
  const mean = (axis: 'x' | 'y') => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean('x'), y: mean('y') };
}

function spreadOf([a, b]: Point[]): number {
  return b ? Math.max(1, Math.hypot(a.x - b.x, a.y - b.y)) : 1;
}

/** Dragging pans, and the wheel or two fingers zoom. */
export function listenForGestures(
  canvas: HTMLCanvasElement,
  preview: PreviewCanvas,
  pointing: Pointing,
  signal: AbortSignal,
): void {
  const held = new Map<number, Point>();
  let pressed: Point | undefined;
  const pixelOf = (event: MouseEvent) => ({ x: event.offsetX, y: event.offsetY });
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => canvas.addEventListener(type, listener, { signal, passive: false });

  on('pointerdown', (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    held.set(event.pointerId, pixelOf(event));
    pressed = held.size === 1 ? pixelOf(event) : undefined;
  });
  on('pointermove', (event) => {
    const pixel = pixelOf(event);
    if (!held.has(event.pointerId)) return pointing.hover(pointOnPage(preview.view, pixel));
    if (pressed && spreadOf([pressed, pixel]) <= CLICK_SLOP) return;
    pressed = undefined;
    const before = [...held.values()];
    const after = [...held.set(event.pointerId, pixel).values()];
    preview.move(middleOf(before), middleOf(after), spreadOf(after) / spreadOf(before));
  });
  on('pointerup', (event) => {
    if (held.delete(event.pointerId) && pressed) pointing.click(pointOnPage(preview.view, pressed));
  });
  on('pointercancel', (event) => held.delete(event.pointerId));
  on('pointerleave', () => pointing.hover(undefined));
  on('wheel', (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE);
    // A pinch on a touchpad comes as a wheel with Ctrl held, in much smaller steps.
    preview.move(pixelOf(event), pixelOf(event), Math.exp(-pixels * ZOOM_A_PIXEL * (event.ctrlKey ? 5 : 1)));
  });
}
