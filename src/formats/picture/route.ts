import type { Maze } from '../../maze/maze.ts';
import { COLOURS } from '../drawing/colours.ts';
import type { PictureFit } from '../source.ts';

/** A route's cells as pixels of the picture, to be joined by straight lines. */
export function pixelsOf(
  maze: Maze,
  { gridded, passage, pointOf }: PictureFit,
  cells: readonly number[],
): [number, number][] {
  const points = cells.map((cell) => pointOf(cell % maze.width, Math.floor(cell / maze.width)));
  if (gridded) return points.map(({ x, y }) => [Math.floor(x), Math.floor(y)]);
  // A way through pixels is a staircase, so each short stretch of it is replaced by its mean.
  const reach = Math.ceil(passage / 5);
  return points.flatMap((_, i): [number, number][] => {
    const last = points.length - 1;
    if (i % reach > 0 && i < last) return [];
    const span = Math.min(reach, i, last - i);
    const near = points.slice(i - span, i + span + 1);
    const mean = (axis: 'x' | 'y') => Math.floor(near.reduce((sum, point) => sum + point[axis], 0) / near.length);
    return [[mean('x'), mean('y')]];
  });
}

/** The part of a 2D canvas that drawing a route needs, which browsers and Node's canvas share. */
type Canvas = Pick<CanvasPath, 'lineTo' | 'arc'> & { beginPath(): void; stroke(): void; fill(): void };

/** Draws a route over its picture, from a green dot to a red one. */
export function drawRoute(canvas: Canvas, { passage }: PictureFit, pixels: readonly (readonly number[])[]): void {
  const lineWidth = Math.max(1, Math.round(0.45 * passage));
  Object.assign(canvas, {
    strokeStyle: COLOURS.route,
    lineWidth,
    lineCap: 'round',
    lineJoin: lineWidth > 1 ? 'round' : 'miter',
  });
  canvas.beginPath();
  for (const [x, y] of pixels) canvas.lineTo(x + 0.5, y + 0.5);
  canvas.stroke();
  for (const [end, fillStyle] of [
    [pixels[0], COLOURS.start],
    [pixels.at(-1), COLOURS.goal],
  ] as const) {
    if (!end) continue;
    Object.assign(canvas, { fillStyle });
    canvas.beginPath();
    canvas.arc(end[0] + 0.5, end[1] + 0.5, Math.max(0.5, 0.4 * passage), 0, 2 * Math.PI);
    canvas.fill();
  }
}
