import { CORRIDOR, DOOR, ROCK, type Room, SECRET_DOOR } from '../../maze/layers.ts';
import { OPEN } from '../../maze/maze.ts';
import { UNNUMBERED } from '../../maze/passages.ts';
import { drawSecrecy } from '../depth.ts';
import type { RogueDraft, RoomInProgress } from './draft.ts';

/** The squares at the two ends of a corridor. */
export type CorridorEnds = readonly [number, number];

function dig({ tiles, fill, numbers }: RogueDraft, square: number, tile = CORRIDOR): void {
  tiles[square] = tile;
  fill[square] = OPEN;
  numbers[square] = UNNUMBERED;
}

/** A random spot on a room's wall: its bottom or right one when `far`, and otherwise its top or left. */
function endPoint({ random, tiles, width }: RogueDraft, room: Room, down: boolean, far: boolean): number {
  if (room.kind === 'gone') return room.y * width + room.x;
  for (;;) {
    const x = room.x + (down ? 1 + random.below(room.w - 2) : far ? room.w - 1 : 0);
    const y = room.y + (down ? (far ? room.h - 1 : 0) : 1 + random.below(room.h - 2));
    if (tiles[y * width + x] !== ROCK) return y * width + x;
  }
}

/** Real rooms get a door, which with depth is secret up to one time in five. */
function finishEnd(draft: RogueDraft, room: RoomInProgress, square: number): void {
  const { random, depth, width } = draft;
  if (room.kind !== 'normal') {
    dig(draft, square);
    return;
  }
  const secret = drawSecrecy(random, depth);
  dig(draft, square, secret ? SECRET_DOOR : DOOR);
  room.exits.push([square % width, (square / width) | 0]);
}

/** Digs between two neighbouring slots: straight out, sideways once, and straight on. */
export function digCorridor(draft: RogueDraft, slot: number, other: number): CorridorEnds {
  const { width, rooms, columns, random } = draft;
  const a = rooms[Math.min(slot, other)];
  const b = rooms[Math.max(slot, other)];
  const down = Math.abs(slot - other) === columns;
  const from = endPoint(draft, a, down, true);
  const to = endPoint(draft, b, down, false);
  const dx = (to % width) - (from % width);
  const dy = ((to / width) | 0) - ((from / width) | 0);
  const ahead = down ? dy : dx;
  const aside = down ? dx : dy;
  const afterBend = 1 + random.below(ahead - 2);
  finishEnd(draft, a, from);
  finishEnd(draft, b, to);

  const forward = down ? width : 1;
  const sideways = (down ? 1 : width) * (aside < 0 ? -1 : 1);
  let square = from;
  for (let left = ahead - afterBend; left > 0; left--) {
    square += forward;
    dig(draft, square);
  }
  for (let left = Math.abs(aside); left > 0; left--) {
    square += sideways;
    dig(draft, square);
  }
  for (square += forward; square !== to; square += forward) dig(draft, square);
  return [from, to];
}
