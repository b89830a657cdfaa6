import type { Figure } from '../../formats/drawing/figure.ts';

/** Paints a figure with lines no thinner than `least`. A fill of cells is outlined that thickly, to hide its seams. */
export function paintFigure(context: OffscreenCanvasRenderingContext2D, figure: Figure, least: number): void {
  const { colour, lineWidth, sharp, smooth, trace } = figure;
  Object.assign(context, {
    fillStyle: colour,
    strokeStyle: colour,
    lineWidth: Math.max(lineWidth ?? 0, least),
    lineCap: sharp ? 'square' : 'round',
    lineJoin: sharp ? 'miter' : 'round',
  });
  context.beginPath();
  trace(context);
  if (!lineWidth) context.fill();
  if (!smooth) context.stroke();
}
