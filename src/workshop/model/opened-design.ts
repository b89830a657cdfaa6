import type { Maze } from '../../maze/maze.ts';
import type { Design } from './design.ts';

/** The design for an opened maze. Its fields are what the maze shows of itself, and nothing of the design before. */
export function designOfMaze(own: Maze): Design {
  const { shape, width, height, storeys, walls, seed } = own;
  const layout = own.origin?.layout;
  const inRooms = (cells: number) => (walls === 'block' ? Math.max(1, cells >> 1) : cells);
  const values = layout
    ? { seed, layout, ...(layout !== 'rogue' && { width, height }) }
    : {
        seed,
        shape,
        ...(shape === 'polar' ? { rings: height } : { width: inRooms(width), height: inRooms(height) }),
        storeys: storeys > 1 ? storeys : undefined,
        walls: walls === 'block' ? walls : undefined,
      };
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  const fields = Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
  return { kind: layout ? 'dungeon' : 'maze', fields, own };
}
