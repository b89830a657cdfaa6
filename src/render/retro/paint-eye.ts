import { type Colour, colourOf, type Ink } from '../../space/step-view/inks.ts';
import type { Polygon } from '../../space/step-view/step-view.ts';

/** A rectangle of the canvas, in its pixels. */
export interface Viewport {
  readonly left: number;
  readonly width: number;
  readonly height: number;
}

/** Turns a colour into what is painted, such as one channel of it for an anaglyph. */
export type Tint = (colour: Colour) => Colour;

/** Flat bands stand in for a fade toward the horizon, as on the machines that this view recalls. */
const BANDS = [
  [0, 0.15],
  [0.03, 0.4],
  [0.07, 0.6],
  [0.14, 0.8],
  [0.3, 1],
];
const OUTLINED: readonly Ink[] = ['wall', 'sideWall', 'lowWall', 'wood'];

/** Paints one eye's picture: the horizon, and then the polygons in order. `scale` is pixels to a tangent of 1. */
export function paintEye(
  context: CanvasRenderingContext2D,
  { left, width, height }: Viewport,
  scale: number,
  polygons: readonly Polygon[],
  tint: Tint,
): void {
  const css = (ink: Ink, light: number) => `rgb(${tint(colourOf(ink, light)).join(' ')})`;
  context.save();
  context.beginPath();
  context.rect(left, 0, width, height);
  context.clip();
  context.translate(left + width / 2, Math.round(height / 2));
  for (const [from, light] of BANDS) {
    const offset = Math.round(from * scale);
    context.fillStyle = css('sky', light);
    context.fillRect(-width / 2, -offset - height, width, height);
    context.fillStyle = css('ground', light);
    context.fillRect(-width / 2, offset, width, height);
  }
  context.lineJoin = 'round';
  for (const { corners, ink, light } of polygons) {
    context.beginPath();
    for (const { x, y } of corners) context.lineTo(x * scale, y * scale);
    context.closePath();
    context.fillStyle = css(ink, light);
    context.fill();
    // Every polygon is stroked, or the background would show in the seams between them.
    const outlined = OUTLINED.includes(ink);
    context.strokeStyle = outlined ? css('white', light * 0.9) : context.fillStyle;
    context.lineWidth = outlined ? Math.max(1, (light * scale) / 220) : 1;
    context.stroke();
  }
  context.restore();
}
