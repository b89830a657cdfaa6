import { DOOR, type Room, SECRET_DOOR } from '../../maze/layers.ts';
import type { RogueDraft } from './draft.ts';
import type { Branch } from './links.ts';

/** The slot of the normal room whose middle is furthest from another room's. */
function furthestFrom(rooms: readonly Room[], from: Room): number {
  let best = 0;
  let bestDistance = -1;
  rooms.forEach(({ x, y, w, h, kind }, slot) => {
    const distance = Math.abs(2 * (x - from.x) + w - from.w) + Math.abs(2 * (y - from.y) + h - from.h);
    if (kind !== 'normal' || distance <= bestDistance) return;
    best = slot;
    bestDistance = distance;
  });
  return best;
}

/** Makes plain doors of the secret ones on the tree's path between two slots. */
function revealPath({ tiles }: RogueDraft, tree: readonly Branch[], from: number, to: number): void {
  for (let a = from, b = to; a !== b; ) {
    const climbA = tree[a].generation >= tree[b].generation;
    const { parent, corridor } = tree[climbA ? a : b];
    for (const end of corridor ?? []) if (tiles[end] === SECRET_DOOR) tiles[end] = DOOR;
    if (climbA) a = parent;
    else b = parent;
  }
}

/**
 * Puts the start and goal in the far corners of two rooms that lie far apart, with a way between them that needs no
 * secret door unless the level is exact. It makes no draw, so an exact level keeps Rogue's count of them.
 */
export function placeEnds(draft: RogueDraft, tree: readonly Branch[]): { start: number; goal: number } {
  const { rooms, width } = draft;
  // The tree's root was drawn at random, which varies the side that levels start from.
  const from = furthestFrom(rooms, rooms[tree.findIndex(({ generation }) => generation === 0)]);
  const to = furthestFrom(rooms, rooms[from]);
  if (!draft.exact) revealPath(draft, tree, from, to);
  const a = rooms[from];
  const b = rooms[to];
  const eastward = 2 * a.x + a.w <= 2 * b.x + b.w;
  const southward = 2 * a.y + a.h <= 2 * b.y + b.h;
  const corner = ({ x, y, w, h }: Room, east: boolean, south: boolean) =>
    (south ? y + h - 2 : y + 1) * width + (east ? x + w - 2 : x + 1);
  return { start: corner(a, !eastward, !southward), goal: corner(b, eastward, southward) };
}
