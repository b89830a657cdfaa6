import { openDiagonals } from './moves.ts';

// Where every step costs the same and no corner is cut, most shortest routes are the same steps in another order.
// A search need follow only those that take their diagonals first. They leave a straight line only just after the end
// of a wall beside it, so the cells between can be jumped over (jump point search):
//
//      # # # . .      From a, the line runs on to b, where
//      a . . b .      it may also turn north or north-east.

/** A jump ends after this many cells, so that a short query does not scan across a huge field. */
const LONGEST_JUMP = 24;

const sidesBeside = (side: number) => (side & 1 ? 0b0101 : 0b1010);

/** The moves that are worth making from a cell that was reached by a move. */
export function movesOnward(linkBits: Uint8Array, offsets: Int32Array, cell: number, move: number): number {
  const links = linkBits[cell];
  const width = offsets[2];
  if (move >= 4) {
    return (
      (links & ((1 << (move & 3)) | (1 << ((move + 1) & 3)))) | (openDiagonals(linkBits, width, cell) & (1 << move))
    );
  }
  const turns = links & ~linkBits[cell - offsets[move]] & sidesBeside(move);
  if (turns === 0) return links & (1 << move);
  const left = (move + 3) & 3;
  const slants = (turns & (1 << left) ? 16 << left : 0) | (turns & ~(1 << left) ? 16 << move : 0);
  return (links & (1 << move)) | turns | (openDiagonals(linkBits, width, cell) & slants);
}

/** The steps across a side to the next cell that is worth stopping at, or 0 if the line ends at a wall first. */
export function jump(linkBits: Uint8Array, offset: number, from: number, side: number, goal: number): number {
  const beside = sidesBeside(side);
  for (let steps = 1, cell = from + offset, before = linkBits[from]; ; steps++, cell += offset) {
    const links = linkBits[cell];
    if (links & ~before & beside || cell === goal || steps === LONGEST_JUMP) return steps;
    if (!(links & (1 << side))) return 0;
    before = links;
  }
}
