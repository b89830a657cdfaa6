import type { Maze } from '../../maze/maze.ts';
import type { Pen } from '../../space/outline.ts';
import { rgbOf } from '../drawing/colours.ts';
import { decimal } from '../drawing/decimal.ts';
import { figuresOf, type Overlays, SEAM } from '../drawing/figures.ts';
import type { PageLayout } from '../drawing/page-layout.ts';
import { TextBuilder } from '../text-builder.ts';

/** Where a page's top left corner lies on a page, and the points that a world unit takes. */
export interface Placement {
  readonly left: number;
  readonly top: number;
  readonly scale: number;
}

function operatorPen(content: TextBuilder): Pen {
  return {
    moveTo: (x, y) => content.add(`${decimal(x)} ${decimal(y)} m\n`),
    lineTo: (x, y) => content.add(`${decimal(x)} ${decimal(y)} l\n`),
    arc(x, y, radius, start, end) {
      // One cubic curve, whose handles lie along the tangents at its ends.
      const handle = (4 / 3) * Math.tan((end - start) / 4);
      const point = (angle: number, along: number) => {
        const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
        return `${decimal(x + radius * (cos - along * sin))} ${decimal(y + radius * (sin + along * cos))}`;
      };
      content.add(`${point(start, handle)} ${point(end, -handle)} ${point(end, 0)} c\n`);
    },
    closePath: () => content.add('h\n'),
  };
}

/** A maze as PDF drawing operators. They are written as text, since an object for each would take ten times the memory. */
export function mazeContent(
  maze: Maze,
  overlays: Overlays,
  layout: PageLayout,
  { left, top, scale }: Placement,
): string {
  const content = new TextBuilder('a page of this PDF');
  const pen = operatorPen(content);
  const size = scale.toFixed(8);
  layout.origins.forEach(({ x, y }, storey) => {
    content.add(`q 1 J 1 j ${size} 0 0 -${size} ${decimal(left + x * scale)} ${decimal(top - y * scale)} cm\n`);
    for (const { colour, lineWidth, trace } of figuresOf(maze, storey, overlays)) {
      const rgb = rgbOf(colour)
        .map((channel) => decimal(channel / 255))
        .join(' ');
      content.add(`${rgb} RG ${rgb} rg ${lineWidth ?? SEAM} w\n`);
      const before = content.length;
      trace(pen);
      if (content.length > before) content.add(lineWidth ? 'S\n' : 'B\n');
    }
    content.add('Q\n');
  });
  return content.toString();
}
