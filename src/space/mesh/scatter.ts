import type { Point } from '../../grid/lattice.ts';

/** A number from 0 up to 1 that depends only on three integers. It varies looks, and decides nothing in play. */
export function hash(a: number, b: number, c = 0): number {
  let bits = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b + 0x3c6e, 0x165667b1) ^ Math.imul(c + 0x51ed, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** A stream of such numbers that belongs to a place, so that it is the same whichever chunk asks. */
export function randomAt({ x, y }: Point, salt = 0): () => number {
  let draws = salt * 1000;
  return () => hash(Math.round(x * 37), Math.round(y * 37), draws++);
}
