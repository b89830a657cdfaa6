import type { SizedLayout } from './layout.ts';

/** The room that a layout needs. It is apart from the digging, so that a page can check options without loading that. */
interface RoomSizes {
  /** The default sides of a room's floor. On a small map the longest is less. */
  readonly usual: readonly [number, number];
  /** The least `maxRoom` that can go with a `minRoom`. */
  leastMaxRoom(minRoom: number): number;
  /** The tiles that so many of the smallest rooms need, side by side. */
  span(rooms: number, minRoom: number): number;
}

export const ROOM_SIZES: Record<SizedLayout, RoomSizes> = {
  rooms: { usual: [3, 9], leastMaxRoom: (minRoom) => minRoom, span: (rooms, minRoom) => rooms * (minRoom + 3) - 1 },
  // A hall longer than twice the least can be split in two, with a wall between.
  halls: {
    usual: [3, 11],
    leastMaxRoom: (minRoom) => 2 * minRoom,
    span: (rooms, minRoom) => rooms * (minRoom + 1) + 1,
  },
  // A warren's rooms have odd sides.
  warren: {
    usual: [3, 9],
    leastMaxRoom: (minRoom) => minRoom | 1,
    span: (rooms, minRoom) => rooms * ((minRoom | 1) + 3) - 1,
  },
  // Smoothing wears a smaller chamber away.
  caves: {
    usual: [5, 14],
    leastMaxRoom: (minRoom) => Math.max(5, minRoom),
    span: (rooms, minRoom) => rooms * (Math.max(4, minRoom) + 2) + 1,
  },
};
