import { OPEN } from '../../maze/maze.ts';
import type { Board } from '../board.ts';
import { Growth } from '../growth.ts';

/**
 * Walks at random until stuck, then hunts in reading order for a new cell beside the tree and walks on from there.
 *
 * The hunt never starts over, which keeps the time linear. Masks and storeys make it pass cells that the tree reaches
 * only later, so from then on the walked cells are kept, to be walked from again at the end.
 */
export function huntAndKill(board: Board): void {
  const { linkBits, grid, fill } = board;
  const root = fill.indexOf(OPEN);
  const tree = new Growth(board, root);
  const kept: number[] = [];
  let passedAny = false;
  const walk = (from: number) => {
    for (let cell = from; tree.outside[cell] !== 0; cell = tree.extend(cell)) if (passedAny) kept.push(cell);
  };

  walk(root);
  for (let cell = root; cell < grid.cellCount; cell++) {
    if (linkBits[cell] !== 0 || fill[cell] !== OPEN) continue;
    if (tree.inside(cell) === 0) {
      passedAny = true;
    } else {
      tree.attach(cell);
      walk(cell);
    }
  }
  for (let i = 0; i < kept.length; i++) walk(kept[i]);
}
