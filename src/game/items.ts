export const ITEM_KINDS = ['chalk', 'pebble', 'updraft', 'thread'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

/** Each item's words, and how many uses one choice of it gives. */
export const ITEMS: Record<ItemKind, { readonly name: string; readonly help: string; readonly uses: number }> = {
  chalk: { name: 'Chalk', help: 'Marks the wall that you face, and the map.', uses: 8 },
  pebble: { name: 'Pebbles', help: 'Make a noise where they land, which draws the Hunter.', uses: 3 },
  updraft: { name: 'Updraft', help: 'Lifts you for a second look from above.', uses: 1 },
  thread: { name: 'Thread', help: 'Shows the next ten cells of the best route.', uses: 3 },
};
