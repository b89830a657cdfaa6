import type { Grid } from '../../grid/grid.ts';
import type { Point } from '../../grid/lattice.ts';

/** The room around each storey, in world units, for arrows and the storey's name. */
export const MARGIN = 1.5;

/** Where a maze's storeys lie on a page or picture: side by side, and in rows where there are many. */
export interface PageLayout {
  readonly width: number;
  readonly height: number;
  /** For each storey, where its point 0,0 lies. */
  readonly origins: readonly Point[];
}

/** Lays storeys out as nearly in the proportions `aspect` (width over height) as it can. */
export function pageLayoutOf({ extent, storeys }: Grid, aspect = 2.5, margin = MARGIN): PageLayout {
  const across = Math.ceil(extent.x) + 2 * margin;
  const down = Math.ceil(extent.y) + 2 * margin;
  const rows = Math.min(storeys, Math.max(1, Math.round(Math.sqrt((storeys * across) / (aspect * down)))));
  const columns = Math.ceil(storeys / rows);
  const inset = { x: (across - extent.x) / 2, y: (down - extent.y) / 2 };
  return {
    width: columns * across,
    height: Math.ceil(storeys / columns) * down,
    origins: Array.from({ length: storeys }, (_, storey) => ({
      x: (storey % columns) * across + inset.x,
      y: Math.floor(storey / columns) * down + inset.y,
    })),
  };
}

/** The names of the storeys, with the left end of each one's baseline. A maze of one storey has none. */
export function storeyLabels({ origins }: PageLayout): (Point & { text: string; size: number })[] {
  if (origins.length === 1) return [];
  return origins.map(({ x, y }, storey) => ({ x: x + 1.2, y: y - 0.4, size: 0.7, text: `Storey ${storey + 1}` }));
}
