import { CORRIDOR, DOOR, ROCK, type Room, SECRET_DOOR } from '../maze/dungeon.ts';
import { OPEN } from '../maze/maze.ts';
import { type RoomInProgress, type Site, UNNUMBERED } from './site.ts';

/** The squares at the two ends of a corridor. */
export type CorridorEnds = readonly [number, number];

function dig({ tiles, fill, numbers }: Site, square: number, tile = CORRIDOR): void {
  tiles[square] = tile;
  fill[square] = OPEN;
  numbers[square] = UNNUMBERED;
}

/** A random spot on a room's wall: its bottom or right one when `far`, and otherwise its top or left. */
function endPoint({ dice, tiles, width }: Site, room: Room, down: boolean, far: boolean): number {
  if (room.kind === 'gone') return room.y * width + room.x;
  for (;;) {
    const x = room.x + (down ? 1 + dice.below(room.w - 2) : far ? room.w - 1 : 0);
    const y = room.y + (down ? (far ? room.h - 1 : 0) : 1 + dice.below(room.h - 2));
    if (tiles[y * width + x] !== ROCK) return y * width + x;
  }
}

/** Real rooms get a door, which with depth is secret up to one time in five. */
function finishEnd(site: Site, room: RoomInProgress, square: number): void {
  const { dice, depth, width } = site;
  if (room.kind !== 'normal') {
    dig(site, square);
    return;
  }
  const secret = dice.below(10) + 1 < depth && dice.below(5) === 0;
  dig(site, square, secret ? SECRET_DOOR : DOOR);
  room.exits.push([square % width, (square / width) | 0]);
}

/** Digs between two neighbouring slots: straight out, sideways once, and straight on. */
export function digCorridor(site: Site, slot: number, other: number): CorridorEnds {
  const { width, rooms, columns, dice } = site;
  const a = rooms[Math.min(slot, other)];
  const b = rooms[Math.max(slot, other)];
  const down = Math.abs(slot - other) === columns;
  const from = endPoint(site, a, down, true);
  const to = endPoint(site, b, down, false);
  const dx = (to % width) - (from % width);
  const dy = ((to / width) | 0) - ((from / width) | 0);
  const ahead = down ? dy : dx;
  const aside = down ? dx : dy;
  const afterBend = 1 + dice.below(ahead - 2);
  finishEnd(site, a, from);
  finishEnd(site, b, to);

  const forward = down ? width : 1;
  const sideways = (down ? 1 : width) * (aside < 0 ? -1 : 1);
  let square = from;
  for (let left = ahead - afterBend; left > 0; left--) {
    square += forward;
    dig(site, square);
  }
  for (let left = Math.abs(aside); left > 0; left--) {
    square += sideways;
    dig(site, square);
  }
  for (square += forward; square !== to; square += forward) dig(site, square);
  return [from, to];
}
