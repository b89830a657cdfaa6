import { Dungeon } from '../../maze/dungeon.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Random } from '../../random/random.ts';
import type { Furnishing } from '../floors.ts';
import type { Level } from '../level.ts';
import { spread } from '../paths.ts';
import { placeOf } from '../places.ts';
import { bestRoute, doorCells, without } from './best-route.ts';
import { doorsOf, lockExit } from './fit-doors.ts';
import { lairsOf } from './lairs.ts';
import { gatesOf, landingOf } from './landing.ts';
import { landmarksOf } from './landmarks.ts';
import { cutLowWalls } from './low-walls.ts';
import { placeGems, placePads } from './scatter.ts';

/** The part of a level that follows from its maze. */
export type Site = Omit<Level, 'play' | 'title' | 'theme' | 'rules' | 'gift' | 'par'>;

/** Things are put among so many cells nearest the start, so a huge maze takes no longer to furnish. */
const FURNISHED_CELLS = 3000;

/** A maze with the things that change its routes. */
export interface Layout extends Pick<Site, 'maze' | 'lowWalls' | 'doors' | 'key' | 'best'> {
  /** The maze before any wall was lowered. */
  readonly bare: Maze;
}

export function layOut(bare: Maze, wanted: Furnishing, random: Random): Layout {
  const { maze, lowWalls } = cutLowWalls(bare, wanted.lowWalls ?? 0, FURNISHED_CELLS, random);
  const doors = doorsOf(maze);
  const key = wanted.key && maze instanceof Dungeon ? lockExit(maze, doors) : null;
  return { bare, maze, lowWalls, doors, key, best: bestRoute(maze, doors, key) };
}

/** Puts in a layout as much of what is wanted as has a fair place there. Every choice is the same in every engine. */
export function furnish(layout: Layout, wanted: Furnishing, random: Random): Site {
  const { bare, maze, lowWalls, doors, key, best } = layout;
  const { grid } = maze;
  // Things go where the player can walk with no key, secret door or hop, and without being taken by the exit.
  const ways = without(bare, doorCells(doors, 'locked', 'secret'));
  const toll = (next: number) => (maze.goals.includes(next) ? Infinity : 1);
  const steps = spread(ways, maze.start, { toll, cells: FURNISHED_CELLS });
  const route = [...best.subarray(0, FURNISHED_CELLS)].filter((cell) => steps.has(cell));
  const ground = { maze, ways, doors, steps, route, key, random };

  const gems = placeGems(ground, wanted.gems ?? 0);
  return {
    maze,
    landing: landingOf(maze, best),
    exits: maze.goals.map((cell) => placeOf(grid, cell)),
    gates: gatesOf(maze),
    doors,
    darkRooms:
      maze instanceof Dungeon ? maze.rooms.filter(({ dark }) => dark).map(({ x, y, w, h }) => ({ x, y, w, h })) : [],
    lowWalls,
    pads: placePads(ground, wanted.pads ?? 0, lowWalls),
    gems,
    key,
    landmarks: landmarksOf(maze),
    lairs: lairsOf(ground, wanted.creatures ?? [], gems),
    best,
  };
}
