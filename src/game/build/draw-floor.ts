import { dungeon } from '../../dungeon/dungeon.ts';
import { generate } from '../../generate/generate.ts';
import { Dungeon } from '../../maze/dungeon.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Random } from '../../random/random.ts';
import type { Floor } from '../floors.ts';
import { furnish, type Site } from './furnish.ts';

/** From this depth Rogue has maze rooms, and a floor that deep must show one. */
const MAZE_ROOM_DEPTH = 11;

function hasItsSights(maze: Maze): boolean {
  if (!(maze instanceof Dungeon)) return true;
  return maze.rooms.some(({ kind, dark }) => (maze.depth < MAZE_ROOM_DEPTH ? dark : kind === 'maze'));
}

function isComplete({ best, lairs, gems, key, doors }: Site, floor: Floor): boolean {
  const steps = best.length - 1;
  return (
    steps >= floor.steps[0] &&
    steps <= floor.steps[1] &&
    lairs.length === (floor.creatures?.length ?? 0) &&
    gems.length === (floor.gems ?? 0) &&
    (!floor.key || (key !== null && [...doors.values()].some(({ kind }) => kind === 'secret')))
  );
}

/** Draws layouts until one is of the floor's length and has a fair place for all that the floor holds. */
export function drawFloor(floor: Floor, random: Random): Site {
  const { layout } = floor;
  for (;;) {
    const seed = random.bits() >>> 0;
    const maze = 'maze' in layout ? generate({ ...layout.maze, seed }) : dungeon({ ...layout.dungeon, seed });
    const site = hasItsSights(maze) && furnish(maze, floor, random);
    if (site && isComplete(site, floor)) return site;
  }
}
