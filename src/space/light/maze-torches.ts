import { DOOR } from '../../maze/layers.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Face } from '../mesh/wall-faces.ts';
import { placeTorches, type Torch } from './torches.ts';

const SPACING = 8;

/**
 * The torches of an exported maze, on some of its faces, with none in a doorway or a dark
 * room. The faces must be those of whole squares of side `SPACING`.
 */
export function torchesOn(maze: Maze, faces: readonly Face[]): Torch[] {
  const { grid, tileCodes } = maze;
  if (!tileCodes) return placeTorches(faces, SPACING);
  const takesTorch = ({ middle, normal }: Face) => {
    const cell = grid.locate(middle.x + normal.x / 2, middle.y + normal.y / 2);
    return cell >= 0 && tileCodes[cell] < DOOR && !maze.roomAt(cell)?.dark;
  };
  return placeTorches(faces.filter(takesTorch), SPACING);
}
