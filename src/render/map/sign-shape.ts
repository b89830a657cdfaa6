/** A colour, and an SVG path in a box from −1 to 1. Every sign has a shape of its own, so none depends on its colour. */
export type SignShape = readonly [colour: string, path: string];

export const SIGN_INK = '#14161f';

/** Draws a sign in the box from −1 to 1, with a dark border that sets it off from any ground. */
export function paintSign(context: CanvasRenderingContext2D, [colour, path]: SignShape): void {
  const outline = new Path2D(path);
  Object.assign(context, { fillStyle: colour, strokeStyle: SIGN_INK, lineWidth: 0.36, lineJoin: 'round' });
  context.stroke(outline);
  context.fill(outline, 'evenodd');
}
