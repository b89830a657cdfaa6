import type { Pen } from '../../space/outline.ts';

/** A pen that also draws curves. A canvas context is one. */
export interface CurvePen extends Pen {
  quadraticCurveTo(controlX: number, controlY: number, x: number, y: number): void;
  bezierCurveTo(firstX: number, firstY: number, secondX: number, secondY: number, x: number, y: number): void;
}

/** A pen whose point 0,0 is at `left`, `top` of another, and whose unit is `scale` of the other's. */
export function placedPen(pen: CurvePen, left: number, top: number, scale: number): CurvePen {
  const across = (x: number) => left + x * scale;
  const down = (y: number) => top + y * scale;
  return {
    moveTo: (x, y) => pen.moveTo(across(x), down(y)),
    lineTo: (x, y) => pen.lineTo(across(x), down(y)),
    arc: (x, y, radius, start, end, anticlockwise) =>
      pen.arc(across(x), down(y), radius * scale, start, end, anticlockwise),
    quadraticCurveTo: (a, b, x, y) => pen.quadraticCurveTo(across(a), down(b), across(x), down(y)),
    bezierCurveTo: (a, b, c, d, x, y) => pen.bezierCurveTo(across(a), down(b), across(c), down(d), across(x), down(y)),
    closePath: () => pen.closePath(),
  };
}

/** An arc of any sweep, in the short pieces that a pen takes. The pen is at its start already. */
export function traceArc(pen: Pen, x: number, y: number, radius: number, start: number, sweep: number): void {
  const pieces = Math.ceil(Math.abs(sweep) / (Math.PI / 3) - 1e-6);
  for (let i = 0; i < pieces; i++) {
    pen.arc(x, y, radius, start + (sweep * i) / pieces, start + (sweep * (i + 1)) / pieces, sweep < 0);
  }
}

/**
 * Draws a path written as in SVG, with the absolute commands M, L, Q and C and with Z. `O x y radius` is a clockwise
 * circle, and a negative radius makes it anticlockwise, which cuts a hole in a clockwise shape.
 */
export function tracePath(pen: CurvePen, path: string): void {
  for (const [, command, rest] of path.matchAll(/([A-Z])([^A-Z]*)/g)) {
    const numbers = rest.trim().split(/\s+/).map(Number);
    const stride = { Q: 4, C: 6, O: 3 }[command] ?? 2;
    for (let at = 0; at < numbers.length; at += stride) {
      const [a, b, c, d, e, f] = numbers.slice(at);
      if (command === 'M' && at === 0) pen.moveTo(a, b);
      else if (command === 'Q') pen.quadraticCurveTo(a, b, c, d);
      else if (command === 'C') pen.bezierCurveTo(a, b, c, d, e, f);
      else if (command === 'Z') pen.closePath();
      else if (command !== 'O') pen.lineTo(a, b);
      else {
        pen.moveTo(a + Math.abs(c), b);
        traceArc(pen, a, b, Math.abs(c), 0, 2 * Math.PI * Math.sign(c));
        pen.closePath();
      }
    }
  }
}
