import type { BookPlan } from './options.ts';

/** Part of a page, in points from its top left. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const INCH = 72;
const OUTSIDE = 0.45 * INCH;
/** The inside margin in inches that print-on-demand services want, for up to so many pages. */
const GUTTERS = [
  [150, 0.375],
  [300, 0.5],
  [500, 0.625],
  [700, 0.75],
];
const THICKEST_GUTTER = 0.875;
/** A pencil cannot follow a passage right down into the fold. */
const PENCIL_ROOM = 0.25;
const PANEL_GAP = 18;

/** The title page and its back. */
export const FRONT_PAGES = 2;

/** A bound book has an even number of pages. */
export function pageCountOf({ count, perPage, answers }: BookPlan): number {
  const pages = FRONT_PAGES + Math.ceil(count / perPage) + (answers && Math.ceil(count / answers));
  return pages + (pages % 2);
}

/** What the margins leave of a page. Page 1 is on the right, so odd pages are bound on their left. */
export function pageBox(plan: BookPlan, page: number): Box {
  const gutter = GUTTERS.find(([pages]) => pageCountOf(plan) <= pages)?.[1] ?? THICKEST_GUTTER;
  const inside = (gutter + PENCIL_ROOM) * INCH;
  return {
    x: page % 2 ? inside : OUTSIDE,
    y: OUTSIDE,
    width: plan.width - inside - OUTSIDE,
    height: plan.height - 2 * OUTSIDE,
  };
}

/** A box less some of its top and bottom. */
export function trimmed(box: Box, top: number, bottom = 0): Box {
  return { ...box, y: box.y + top, height: box.height - top - bottom };
}

/** A box in 1, 2, 4 or 6 equal parts, in reading order. */
export function panelsOf(box: Box, count: number): Box[] {
  const fewer = count > 2 ? 2 : 1;
  const columns = box.width > box.height ? count / fewer : fewer;
  const [width, height] = [(box.width + PANEL_GAP) / columns, (box.height + PANEL_GAP) / (count / columns)];
  return Array.from({ length: count }, (_, i) => ({
    x: box.x + (i % columns) * width,
    y: box.y + Math.floor(i / columns) * height,
    width: width - PANEL_GAP,
    height: height - PANEL_GAP,
  }));
}
