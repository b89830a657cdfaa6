import { checkMaze } from '../maze/guards.ts';
import { FLOOR, type Room } from '../maze/layers.ts';
import type { Maze } from '../maze/maze.ts';
import { middleOf } from '../maze/rooms.ts';
import { grouped } from '../options/counts.ts';
import { MazeError } from '../options/maze-error.ts';
import { flood } from './flood.ts';
import { solve } from './solve.ts';

/** A room's place in its level. */
export interface RoomNode {
  readonly room: Room;
  /** The open cell nearest to its middle, or −1 if it has none. */
  readonly centre: number;
  /** The indexes of the rooms that a door or passage joins it to, in rising order. */
  readonly neighbors: number[];
  /** Steps from the start to its centre, or −1 if there is no way. */
  readonly distance: number;
  /** Whether the route that `solve` gives passes through it. */
  readonly onRoute: boolean;
}

/** One passage through a huge, sparse level makes neighbours of every two rooms on it. */
const MOST_PAIRS = 20_000_000;

/** The room whose own ground a cell is, or −1. Doors belong to passages, and the corridors of a maze room to the room. */
function ownerOf(maze: Maze, cell: number): number {
  const index = maze.roomIndexAt(cell);
  const walled = index >= 0 && maze.rooms[index].kind === 'normal';
  return walled && maze.tileCodes?.[cell] !== FLOOR ? -1 : index;
}

/** For each room, the others that can be reached from it through no third. */
function neighborsOf(maze: Maze): Set<number>[] {
  const neighbors = maze.rooms.map(() => new Set<number>());
  let pairs = 0;
  const join = (rooms: Set<number>) => {
    pairs += rooms.size * (rooms.size - 1);
    if (pairs > MOST_PAIRS) {
      throw new MazeError('too-large', `this level's passages join over ${grouped(MOST_PAIRS)} pairs of rooms`);
    }
    for (const room of rooms) for (const other of rooms) if (other !== room) neighbors[room].add(other);
  };
  const seen = new Uint8Array(maze.cellCount);
  for (let first = 0; first < maze.cellCount; first++) {
    if (seen[first] || maze.linkCount(first) === 0) continue;
    const owner = ownerOf(maze, first);
    if (owner >= 0 && maze.tileCodes?.[first] === FLOOR) continue;
    const reached = new Set(owner < 0 ? [] : [owner]);
    const cells = [first];
    for (const cell of cells) {
      for (const next of maze.links(cell)) {
        const other = ownerOf(maze, next);
        if (other >= 0) reached.add(other);
        else if (owner < 0 && !seen[next]) cells.push(next);
        if (owner < 0 && other < 0) seen[next] = 1;
      }
    }
    join(reached);
  }
  return neighbors;
}

/** For each of a level's `rooms`, in order: its neighbours, its distance from the start, and whether it is on the way. */
export function roomGraph(maze: Maze): RoomNode[] {
  checkMaze(maze);
  if (!maze.tileCodes) throw new MazeError('unsupported', 'roomGraph needs a dungeon, and this maze has no rooms');
  const steps = flood(maze, [maze.start]);
  const onRoute = new Set(solve(maze)?.cells.map((cell) => ownerOf(maze, cell)));
  return neighborsOf(maze).map((neighbors, index) => {
    const room = maze.rooms[index];
    const centre = middleOf(maze.width, maze, room, index);
    const distance = centre < 0 ? -1 : steps[centre] - 1;
    return { room, centre, neighbors: [...neighbors].sort((a, b) => a - b), distance, onRoute: onRoute.has(index) };
  });
}
