import { requireSquare } from '../../maze/guards.ts';
import { type Maze, OPEN } from '../../maze/maze.ts';
import { MazeError } from '../../options/maze-error.ts';
import { checkWriting } from '../options.ts';
import { TextBuilder } from '../text-builder.ts';
import { LEAST_SIDE } from './layout.ts';

const SIDES = [0, 1, 2, 3];

/** Each cell's walls as bits, column by column from the bottom left. The outer wall is closed, as contests require. */
function wallBits(maze: Maze, options: object): Uint8Array {
  checkWriting(maze, {}, options);
  requireSquare(maze, 'a contest file', { flat: true });
  const { width, height } = maze;
  if (maze.walls !== 'thin' || maze.fill.some((fill) => fill !== OPEN) || Math.min(width, height) < LEAST_SIDE) {
    throw new MazeError(
      'unsupported',
      `a contest file needs a full rectangle of thin walls, at least ${LEAST_SIDE} by ${LEAST_SIDE}`,
    );
  }
  return new Uint8Array(maze.cellCount).map((_, i) => {
    const cell = (height - 1 - (i % height)) * width + Math.floor(i / height);
    return SIDES.reduce((bits, side) => bits | (+!maze.hasLink(cell, side) << side), 0);
  });
}

/** A maze as a micromouse `.maz` file, which holds its walls and not its ends. */
export function toMaz(maze: Maze, options: object = {}): Uint8Array {
  const bits = wallBits(maze, options);
  if (maze.width === maze.height) return bits;
  throw new MazeError(
    'unsupported',
    `a .maz file needs as many rows as columns, not ${maze.width} by ${maze.height}; use .num`,
  );
}

/** A maze as a micromouse `.num` file, which holds its walls and not its ends. */
export function toNum(maze: Maze, options: object = {}): string {
  const text = new TextBuilder('this .num file');
  wallBits(maze, options).forEach((bits, i) => {
    text.add(
      `${Math.floor(i / maze.height)} ${i % maze.height} ${SIDES.map((side) => (bits >> side) & 1).join(' ')}\n`,
    );
  });
  return text.toString();
}
