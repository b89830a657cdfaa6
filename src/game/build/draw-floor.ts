import { dungeon } from '../../dungeon/dungeon.ts';
import { generate } from '../../generate/generate.ts';
import { Dungeon } from '../../maze/dungeon.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Random } from '../../random/random.ts';
import type { Floor } from '../floors.ts';
import { doorCells } from './best-route.ts';
import { furnish, type Layout, layOut, type Site } from './furnish.ts';

/** From this depth Rogue has maze rooms, and a floor that deep must show one. */
const MAZE_ROOM_DEPTH = 11;

function hasItsSights(maze: Maze): boolean {
  if (!(maze instanceof Dungeon)) return true;
  return maze.rooms.some(({ kind, dark }) => (maze.depth < MAZE_ROOM_DEPTH ? dark : kind === 'maze'));
}

function suits({ best, key, doors }: Layout, floor: Floor): boolean {
  const steps = best.length - 1;
  const locked = key !== null && doorCells(doors, 'secret').length > 0;
  return steps >= floor.steps[0] && steps <= floor.steps[1] && (locked || !floor.key);
}

/** Draws mazes until one is of the floor's length and has a fair place for all that the floor holds. */
export function drawFloor(floor: Floor, random: Random): Site {
  const { plan, creatures = [], gems = 0 } = floor;
  for (;;) {
    const seed = random.bits() >>> 0;
    const maze = 'maze' in plan ? generate({ ...plan.maze, seed }) : dungeon({ ...plan.dungeon, seed });
    const layout = hasItsSights(maze) && layOut(maze, floor, random);
    const site = layout && suits(layout, floor) && furnish(layout, floor, random);
    if (site && site.lairs.length === creatures.length && site.gems.length === gems) return site;
  }
}
