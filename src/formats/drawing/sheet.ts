import type { Point } from '../../grid/lattice.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Figure } from './figure.ts';
import { figuresOf, heatTint, type Overlays } from './figures.ts';
import { type Label, paragraph, type Typefaces, traceLabel } from './lettering.ts';
import { type LookOptions, lookOf } from './look.ts';
import { type PageLayout, storeyLabels } from './page-layout.ts';

/** Figures on a page, with their point 0,0 at `x`, `y` and their unit `scale` long. */
export interface Drawing extends Point {
  readonly scale: number;
  /** The maze that the figures' `pathKey`s belong to. */
  readonly maze?: Maze;
  figures(): Iterable<Figure>;
}

/** What is on part of a page. */
export interface Contents {
  readonly drawings: readonly Drawing[];
  readonly labels: readonly Label[];
}

/** A page or picture, ready for any writer. y runs down from its top left. */
export interface Sheet extends Contents {
  readonly width: number;
  readonly height: number;
  readonly paper: string;
}

/** Gives the typefaces. A picture without words never calls it, so the fonts can be left unloaded. */
export type LoadTypefaces = () => Typefaces;

export function overlaysOf(maze: Maze, route: readonly number[], options: LookOptions & { heat?: boolean }): Overlays {
  return { look: lookOf(maze, options), route, tint: options.heat ? heatTint(maze) : undefined };
}

/** A maze's storeys and their names, with the layout's top left corner at a place. */
export function mazeContents(
  maze: Maze,
  overlays: Overlays,
  layout: PageLayout,
  { x, y, scale }: Point & { readonly scale: number },
  typefaces: LoadTypefaces,
): Contents {
  const placed = (point: Point) => ({ x: x + point.x * scale, y: y + point.y * scale });
  const colour = overlays.look.colours.caption;
  return {
    drawings: layout.origins.map((origin, storey) => ({
      ...placed(origin),
      scale,
      maze,
      figures: () => figuresOf(maze, storey, overlays),
    })),
    labels: storeyLabels(layout).map((label) => ({
      ...placed(label),
      line: typefaces().plain(label.text),
      size: label.size * scale,
      colour,
    })),
  };
}

/** The title over a picture of some width, and the height that it takes. */
export function titleOver(
  width: number,
  title: string | undefined,
  colour: string,
  typefaces: LoadTypefaces,
): { labels: Label[]; height: number } {
  if (!title) return { labels: [], height: 0 };
  const box = { middle: width / 2, top: width / 30, width: 0.9 * width, height: width / 4, size: width / 17 };
  const { labels, height } = paragraph(typefaces().heading, title, box, colour);
  return { labels, height: height && height + box.top };
}

/** A sheet's drawings and then its words as outlines, for a writer that has no text of its own. */
export function drawingsOf({ drawings, labels }: Contents): Drawing[] {
  const outlines = labels.map((label): Figure => {
    return { name: 'words', colour: label.colour, smooth: true, trace: (pen) => traceLabel(label, pen) };
  });
  return [...drawings, { x: 0, y: 0, scale: 1, figures: () => outlines }];
}
