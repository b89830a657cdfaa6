import type { Board } from '../board.ts';
import { Growth } from '../growth.ts';
import type { Plan } from '../plan.ts';

/** Grows from the newest active cell or, with probability `bias`, from a random one. */
export function growingTree(board: Board, { bias }: Plan): void {
  const { random } = board;
  const active = new Int32Array(board.openCount);
  active[0] = board.anyCell();
  const tree = new Growth(board, active[0]);
  for (let size = 1; size > 0; ) {
    const newest = size - 1;
    const index = random.chance(bias) ? random.below(size) : newest;
    if (tree.outside[active[index]] !== 0) {
      active[size++] = tree.extend(active[index]);
      continue;
    }
    // The gap is filled from second place, so that the newest cell stays last.
    if (index < newest) {
      active[index] = active[newest - 1];
      active[newest - 1] = active[newest];
    }
    size--;
  }
}
