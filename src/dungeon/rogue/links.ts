import { type CorridorEnds, digCorridor } from './corridors.ts';
import type { RogueDraft } from './draft.ts';

/** A slot's place in the spanning tree. The root has no corridor. */
export interface Branch {
  readonly parent: number;
  readonly generation: number;
  readonly corridor: CorridorEnds | undefined;
}

/** One of a slot's neighbours that `allowed` accepts, or −1. Each candidate costs a draw, as in Rogue. */
function pickNeighbor(
  { columns, rows, random }: RogueDraft,
  slot: number,
  allowed: (other: number) => boolean,
): number {
  const x = slot % columns;
  let choice = -1;
  let seen = 0;
  if (slot >= columns && allowed(slot - columns) && random.below(++seen) === 0) choice = slot - columns;
  if (x > 0 && allowed(slot - 1) && random.below(++seen) === 0) choice = slot - 1;
  if (x < columns - 1 && allowed(slot + 1) && random.below(++seen) === 0) choice = slot + 1;
  if (slot < columns * (rows - 1) && allowed(slot + columns) && random.below(++seen) === 0) choice = slot + columns;
  return choice;
}

/** Links the slots by a random spanning tree, then by a few extra corridors that make loops. Returns the tree. */
export function linkRooms(draft: RogueDraft): Branch[] {
  const { columns, random, exact } = draft;
  const slots = draft.rooms.length;
  const tree = new Array<Branch>(slots);
  // A link is recorded at its lower slot: 1 for the link to the right, and 2 for the one down.
  const links = new Uint8Array(slots);
  const linkBit = (a: number, b: number) => (Math.abs(a - b) === columns ? 2 : 1);
  const link = (a: number, b: number) => {
    links[Math.min(a, b)] |= linkBit(a, b);
    return digCorridor(draft, a, b);
  };

  let current = random.below(slots);
  tree[current] = { parent: current, generation: 0, corridor: undefined };
  const unspent: number[] = [];
  const isUnjoined = (slot: number) => tree[slot] === undefined;
  for (let left = slots - 1; left > 0; ) {
    const next = pickNeighbor(draft, current, isUnjoined);
    if (next >= 0) {
      tree[next] = { parent: current, generation: tree[current].generation + 1, corridor: link(current, next) };
      unspent.push(next);
      left--;
    } else if (exact) {
      do current = random.below(slots);
      while (isUnjoined(current));
    } else {
      // The same odds as Rogue's redrawing, without its wasted draws, which grow faster than the area.
      const index = random.below(unspent.length);
      current = unspent[index];
      unspent[index] = unspent[unspent.length - 1];
      unspent.pop();
    }
  }

  for (let left = random.below(Math.floor((5 * slots) / 9)); left > 0; left--) {
    const slot = random.below(slots);
    const other = pickNeighbor(draft, slot, (next) => !(links[Math.min(slot, next)] & linkBit(slot, next)));
    if (other >= 0) link(slot, other);
  }
  return tree;
}
