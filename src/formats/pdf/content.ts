import { rgbOf } from '../drawing/colours.ts';
import { decimal } from '../drawing/decimal.ts';
import { type Figure, SEAM } from '../drawing/figure.ts';
import type { CurvePen } from '../drawing/pens.ts';
import { TextBuilder } from '../text-builder.ts';

// Operators are written as text, since an object for each would take ten times the memory.

/** Paths are in whole numbers, this many to a cell, which are short to store and quick to write. */
export const UNITS = 200;

/** The operator that sets a colour. A grey is given as one, so that a press prints it with black ink alone. */
export function colourOperators(colour: string): string {
  const channels = rgbOf(colour).map((channel) => decimal(channel / 255));
  return new Set(channels).size === 1
    ? `${channels[0]} G ${channels[0]} g`
    : `${channels.join(' ')} RG ${channels.join(' ')} rg`;
}

export function styleOperators({ colour, lineWidth = SEAM, sharp }: Figure): string {
  return `${colourOperators(colour)} ${decimal(lineWidth * UNITS)} w ${sharp ? '2 J 0 j' : '1 J 1 j'}\n`;
}

/** A figure's path and the operator that paints it, or nothing if the path is empty. */
export function pathOperators({ trace, lineWidth, smooth }: Figure): string {
  const content = new TextBuilder('a page of this PDF');
  let [atX, atY] = [0, 0];
  const at = (x: number, y: number) => {
    atX = x;
    atY = y;
    return `${Math.round(x * UNITS)} ${Math.round(y * UNITS)}`;
  };
  const bezierCurveTo: CurvePen['bezierCurveTo'] = (a, b, c, d, x, y) =>
    content.add(`${at(a, b)} ${at(c, d)} ${at(x, y)} c\n`);
  trace({
    moveTo: (x, y) => content.add(`${at(x, y)} m\n`),
    lineTo: (x, y) => content.add(`${at(x, y)} l\n`),
    arc(x, y, radius, start, end) {
      // One cubic curve, whose handles lie along the tangents at its ends.
      const handle = (4 / 3) * Math.tan((end - start) / 4);
      const point = (angle: number, along: number) => {
        const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
        return at(x + radius * (cos - along * sin), y + radius * (sin + along * cos));
      };
      content.add(`${point(start, handle)} ${point(end, -handle)} ${point(end, 0)} c\n`);
    },
    bezierCurveTo,
    quadraticCurveTo: (a, b, x, y) =>
      bezierCurveTo((atX + 2 * a) / 3, (atY + 2 * b) / 3, (x + 2 * a) / 3, (y + 2 * b) / 3, x, y),
    closePath: () => content.add('h\n'),
  });
  if (content.length > 0) content.add(lineWidth ? 'S\n' : smooth ? 'f\n' : 'B\n');
  return content.toString();
}
