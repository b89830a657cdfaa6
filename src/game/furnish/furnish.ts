import type { Maze } from '../../maze/maze.ts';
import type { Random } from '../../random/random.ts';
import { costsFrom } from '../../solve/cheapest.ts';
import { isLevel } from '../../space/relief.ts';
import { lairsOf } from '../creatures/creatures.ts';
import { bestRoute, doorCells, without } from '../level/best-route.ts';
import type { Edge, Level } from '../level/level.ts';
import { placeOf } from '../level/places.ts';
import type { Ways } from '../level/ways.ts';
import type { CreatureKind } from '../rules/kinds.ts';
import { doorsOf } from './doors.ts';
import type { Ground } from './ground.ts';
import { gatesOf, landingOf } from './landing.ts';
import { landmarksOf } from './landmarks.ts';
import { alcovesOf, placeGems, placePads } from './scatter.ts';
import { findShortcuts, withLinks } from './shortcuts.ts';

/** What to put in a maze. */
export interface Furnishing {
  readonly gems?: number;
  readonly creatures?: readonly CreatureKind[];
  readonly lowWalls?: number;
  readonly pads?: number;
  /** How hard the director presses. With a director come alcoves. */
  readonly pressure?: number;
}

/** The part of a level that follows from its maze. */
export type Furnished = Omit<Level, 'play' | 'title' | 'theme' | 'rules' | 'twist' | 'recipe' | 'gift' | 'par'>;

/** A maze with the things that change its routes. */
export interface Layout extends Ways, Pick<Level, 'best'> {
  /** The maze without the links that have a low wall or a portcullis. */
  readonly bare: Maze;
}

/** Things are put among so many cells nearest the start, so a huge maze takes no longer to furnish. */
const FURNISHED_CELLS = 3000;
/** A low wall is worth hopping only if the way round it is longer than this. */
const LOW_WALL_WAY_ROUND = 8;

export function placeLowWalls(maze: Maze, count: number, random: Random): Edge[] {
  return findShortcuts(maze, count, LOW_WALL_WAY_ROUND, FURNISHED_CELLS, random, (cell) => isLevel(maze.grid, cell));
}

/** The maze's own doors and keys come with it. */
export function layOut(bare: Maze, added: Partial<Pick<Ways, 'lowWalls' | 'portcullises' | 'keys'>>): Layout {
  const { lowWalls = [], portcullises = [] } = added;
  const maze = withLinks(bare, [...lowWalls, ...portcullises]);
  const own = maze.locks.map(({ key, doors }) => ({ ...placeOf(maze.grid, key), doors, decoy: false }));
  const ways = { maze, lowWalls, portcullises, doors: doorsOf(maze), keys: [...own, ...(added.keys ?? [])] };
  return { ...ways, bare, best: bestRoute(ways) };
}

/** Things go where the player can walk with no key, secret door or hop, and without being taken by the exit. */
export function groundOf({ bare, maze, doors, keys, best }: Layout, directed: boolean, random: Random): Ground {
  const ways = without(bare, doorCells(doors, 'locked', 'secret'));
  const cost = (next: number) => (maze.goals.includes(next) ? Infinity : 1);
  const steps = costsFrom(ways, [maze.start], { cost, maxCells: FURNISHED_CELLS });
  const route = [...best.subarray(0, FURNISHED_CELLS)].filter((cell) => steps.has(cell));
  return { maze, ways, doors, steps, route, keys, directed, random };
}

/** Puts in a layout as much of what is wanted as has a fair place there. Every choice is the same in every engine. */
export function furnish(layout: Layout, wanted: Furnishing, random: Random): Furnished {
  const { bare, ...ways } = layout;
  const { maze, lowWalls, best } = ways;
  const ground = groundOf(layout, Boolean(wanted.pressure), random);
  const gems = placeGems(ground, wanted.gems ?? 0);
  return {
    ...ways,
    landing: landingOf(maze, best),
    exits: maze.goals.map((cell) => placeOf(maze.grid, cell)),
    gates: gatesOf(maze),
    darkRooms: maze.rooms.filter(({ dark }) => dark).map(({ x, y, w, h }) => ({ x, y, w, h })),
    alcoves: ground.directed ? alcovesOf(ground, gems) : new Map(),
    pads: placePads(ground, wanted.pads ?? 0, lowWalls),
    gems,
    landmarks: landmarksOf(maze),
    lairs: lairsOf(ground, wanted.creatures ?? [], gems),
  };
}
