import { OPEN } from '../../maze/maze.ts';
import type { Board } from '../board.ts';
import { Growth } from '../growth.ts';

/** Walks at random until stuck, then hunts in reading order for a new cell beside the tree and walks on from there. */
export function huntAndKill(board: Board): void {
  const { linkBits, grid } = board;
  let cell = board.fill.indexOf(OPEN);
  const tree = new Growth(board, cell);
  // The hunt never starts over. Masks and storeys make it pass cells that the tree reaches only later,
  // so cells carved behind it are kept, to be walked from again.
  let hunt = cell;
  const behind: number[] = [];
  while (hunt < grid.cellCount || behind.length > 0) {
    while (tree.outside[cell] !== 0) {
      if (cell < hunt) behind.push(cell);
      cell = tree.extend(cell);
    }
    while (hunt < grid.cellCount && (linkBits[hunt] !== 0 || tree.inside(hunt) === 0)) hunt++;
    if (hunt < grid.cellCount) {
      cell = hunt;
      tree.attach(cell);
    } else {
      do cell = behind.pop() ?? cell;
      while (tree.outside[cell] === 0 && behind.length > 0);
      if (tree.outside[cell] !== 0) behind.push(cell);
    }
  }
}
