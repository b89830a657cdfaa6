import { firstDirection } from '../grid/directions.ts';
import { CORRIDOR, DOOR, FLOOR, type Layers, type Lock, type Room } from './layers.ts';
import type { MazeParts } from './maze.ts';
import { exitCells, exitsOf, numberPassages, type Squares, unnumberedPassages } from './passages.ts';

/** A room with the exits that its squares now give it. Those that it had already keep their order. */
function withTrueExits(squares: Squares, room: Room, index: number): Room {
  const order = new Map(room.exits.map((exit, i) => [String(exit), i]));
  const rank = (exit: Room['exits'][number]) => order.get(String(exit)) ?? order.size;
  return { ...room, exits: exitsOf(squares, room, index).sort((a, b) => rank(a) - rank(b)) };
}

/**
 * The locks that still work. One flood from the start goes on through each lock in turn. A lock works if the flood has
 * its key by then, and was stopped by its doors alone, short of every goal.
 */
function soundLocks({ grid, linkBits, start, goals, locks = [] }: MazeParts, tileCodes: Uint8Array): Lock[] {
  if (locks.length === 0) return [];
  const standing = locks.map(({ doors, key }) => ({ doors: doors.filter((cell) => tileCodes[cell] === DOOR), key }));
  const shut = new Set(standing.flatMap(({ doors }) => doors));
  const stoppedAt = new Set<number>();
  const reached = new Uint8Array(grid.cellCount);
  const floodFrom = (stack: number[]) => {
    for (const cell of stack) reached[cell] = 1;
    for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
      for (let rest = linkBits[cell]; rest; rest &= rest - 1) {
        const next = grid.step(cell, firstDirection(rest));
        if (reached[next]) continue;
        if (shut.has(next)) {
          stoppedAt.add(next);
        } else {
          reached[next] = 1;
          stack.push(next);
        }
      }
    }
  };
  floodFrom([start]);
  return standing.filter(({ doors, key }) => {
    const met = doors.filter((cell) => stoppedAt.delete(cell));
    const sound = met.length > 0 && stoppedAt.size === 0 && reached[key] && !goals.some((goal) => reached[goal]);
    for (const cell of doors) shut.delete(cell);
    floodFrom(met);
    return sound;
  });
}

/** The layers that follow from a maze's tile kinds and rooms, worked out again after a change to its squares or ends. */
export function settleLayers(parts: MazeParts): Layers {
  const { grid, linkBits, tileCodes } = parts;
  if (!tileCodes) return {};
  const caveNumbers = parts.caveNumbers?.map((number, cell) => (tileCodes[cell] === FLOOR ? number : 0));
  const squares = { width: grid.width, tileCodes, linkBits, caveNumbers };
  const rooms = (parts.rooms ?? []).map((room, index) => withTrueExits(squares, room, index));
  const firsts = exitCells(grid.width, rooms);
  for (let cell = 0; cell < tileCodes.length; cell++) if (tileCodes[cell] >= CORRIDOR) firsts.push(cell);
  const passageNumbers = unnumberedPassages(tileCodes);
  const passages = numberPassages(squares, passageNumbers, firsts);
  return { rooms, caveNumbers, passages, passageNumbers, locks: soundLocks(parts, tileCodes) };
}
