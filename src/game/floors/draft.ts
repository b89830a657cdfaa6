import { CORRIDOR } from '../../maze/layers.ts';
import type { Maze } from '../../maze/maze.ts';
import { OPEN } from '../../maze/maze.ts';
import { clamp } from '../../options/clamp.ts';
import type { Random } from '../../random/random.ts';
import { cheapestWay, costsFrom } from '../../solve/cheapest.ts';
import { roomGraph } from '../../solve/room-graph.ts';
import type { Layout } from '../furnish/furnish.ts';
import { placeLowWalls } from '../furnish/furnish.ts';
import { isNook } from '../furnish/scatter.ts';
import { findShortcuts, withLinks } from '../furnish/shortcuts.ts';
import { without } from '../level/best-route.ts';
import { edgeOf } from '../level/places.ts';
import { distanceBetween } from '../level/pose.ts';
import type { Floor } from './floor.ts';
import type { Fixtures, Walls } from './from-recipe.ts';
import { alter, layoutFrom, mazeFrom, wallNumber } from './from-recipe.ts';

/** A layout that a floor might have, and the part of a recipe that makes it. */
export interface Draft extends Walls, Fixtures {
  readonly layout: Layout;
}

/** A loop or a portcullis must cut short a way of more steps than this. */
const WAY_ROUND = 22;
/** So many pairs of ends are tried in each maze, and twice as many for the final floor, which few of them fit. */
const ENDS_TRIED = 8;
/** The key of the final floor lies within this share of the maze's width of its middle. */
const HEART = 0.22;
/** Its way in is about this share of its route, so that the way back is the test. */
const WAY_IN = 0.35;

const roomCentres = (maze: Maze) => roomGraph(maze).map(({ centre }) => centre);

/** For a maze with a lock before its own exit: the middles of the rooms from which the route is of the floor's length. */
function startsBeforeLock({ steps: [least, most] }: Floor, maze: Maze): number[] {
  const [{ key, doors }] = maze.locks;
  const toKey = costsFrom(without(maze, doors), [key]);
  const onward = cheapestWay(maze, key, maze.goals).length - 1;
  const suits = (steps = 0) => steps > 0 && steps + onward >= least && steps + onward <= most;
  return roomCentres(maze).filter((cell) => suits(toKey.get(cell)));
}

/** The middles of rooms. Without rooms, cells on the outline whose opening faces along an axis, so that the floor is square to the screen in a look. */
function entrancesOf(maze: Maze): number[] {
  const { grid } = maze;
  if (maze.rooms.length > 0) return roomCentres(maze);
  const isEntrance = (cell: number) => {
    const corners = grid.corners(cell);
    const side = corners.findIndex((_, outward) => grid.neighbor(cell, outward) < 0);
    if (side < 0 || grid.isCrossing(cell)) return false;
    const { from, to } = edgeOf(grid, cell, side);
    const [east, south] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
    return Math.min(east, south) < 0.15 * Math.max(east, south);
  };
  return Array.from({ length: grid.cellsPerStorey }, (_, cell) => cell).filter(isEntrance);
}

/** Solid cells that touch one corridor cell and no other open one, even at a corner behind. */
function findNiches(maze: Maze, count: number, random: Random): number[] {
  if (count === 0) return [];
  const { width, height, fill, tileCodes } = maze;
  const dug: number[] = [];
  const isSolid = (cell: number) => fill[cell] !== OPEN && !dug.includes(cell);
  const corridors = [...fill.keys()].filter((cell) => tileCodes?.[cell] === CORRIDOR);
  for (const cell of random.shuffle(corridors)) {
    const [out, along] = random.pick([
      [1, width],
      [-1, width],
      [width, 1],
      [-width, 1],
    ]);
    const niche = cell + out;
    const { x, y } = maze.grid.pointOf(clamp(niche, 0, fill.length - 1));
    if (x < 1 || y < 1 || x > width - 2 || y > height - 2) continue;
    if (![0, along, -along, out, out + along, out - along].every((offset) => isSolid(niche + offset))) continue;
    if (dug.push(niche) === count) break;
  }
  return dug;
}

/** The keys and then the exit, each about an equal share of the route from the last. Null if there is no such chain. */
function chainOfStops(floor: Floor, maze: Maze, start: number, random: Random): number[] | null {
  const { keys = 0, returns, steps } = floor;
  const { grid } = maze;
  const [least, most] = steps.map((whole) => whole * (returns ? WAY_IN : 1 / (keys + 1)));
  const middle = { x: grid.extent.x / 2, y: grid.extent.y / 2 };
  const stops: number[] = [];
  for (let i = 0; i < (returns ? keys : keys + 1); i++) {
    const suits = (cell: number) =>
      isNook(maze, cell) &&
      cell !== start &&
      !stops.includes(cell) &&
      (!returns || distanceBetween(grid.centre(cell), middle) < HEART * grid.extent.x) &&
      (i < keys || grid.storeyOf(cell) === maze.storeys - 1);
    const costs = costsFrom(maze, [stops.at(-1) ?? start], { limit: most });
    const cells = [...costs.keys()].filter((cell) => (costs.get(cell) ?? 0) >= least && suits(cell));
    if (cells.length === 0) return null;
    stops.push(random.pick(cells));
  }
  return returns ? [...stops, start] : stops;
}

/** Layouts of one new maze. They have the floor's parts, but not yet its length or its forks. */
export function* draftsOf(floor: Floor, random: Random): Generator<Draft> {
  const seed = random.bits() >>> 0;
  const source =
    'maze' in floor.source ? { maze: { ...floor.source.maze, seed } } : { dungeon: { ...floor.source.dungeon, seed } };
  const generated = mazeFrom(source);
  const cut = (maze: Maze, count = 0) => findShortcuts(maze, count, WAY_ROUND, Infinity, random);
  const walls = {
    source,
    niches: findNiches(generated, floor.niches ?? 0, random),
    loops: cut(generated, floor.loops).map(wallNumber),
  };
  const altered = alter(generated, walls);
  const lowWalls = placeLowWalls(altered, floor.lowWalls ?? 0, random);
  const portcullises = cut(withLinks(altered, lowWalls), floor.portcullises);
  const opened = withLinks(altered, [...lowWalls, ...portcullises.filter((_, i) => i % 2 === 0)]);
  const parts = {
    lowWalls: lowWalls.map(wallNumber),
    portcullises: portcullises.map(wallNumber),
    decoy: floor.decoy ?? false,
  };
  const draft = (start: number, stops: readonly number[]): Draft => {
    const fixtures = { ...parts, start, keys: stops.slice(0, -1), goal: stops[stops.length - 1] };
    return { ...walls, ...fixtures, layout: layoutFrom(altered, fixtures) };
  };

  if (generated.locks.length > 0) {
    for (const start of random.shuffle(startsBeforeLock(floor, generated)).slice(0, ENDS_TRIED))
      yield draft(start, generated.goals);
    return;
  }
  const entrances = entrancesOf(generated);
  for (let i = 0; i < ENDS_TRIED * (floor.returns ? 2 : 1); i++) {
    const start = random.pick(entrances);
    const stops = chainOfStops(floor, opened, start, random);
    if (stops) yield draft(start, stops);
  }
}
