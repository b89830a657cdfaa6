import type { Seed } from '../../options/declare.ts';

/** The keyword of the text chunk in which our pictures say where their cells lie. Walls are read from the pixels. */
export const NOTE_KEYWORD = 'Mazewright';

export interface LayoutNote {
  readonly version: 1;
  /** Whether the picture is a square grid of one storey, whose cells the rest of the note places. */
  readonly flat: boolean;
  /** Given where it is not flat. */
  readonly storeys?: number;
  readonly woven?: boolean;
  /** The picture's size, by which a note is found to be stale after cropping or resizing. */
  readonly pixels: readonly [number, number];
  readonly cells: readonly [number, number];
  /** In pixels: the margin, the pitch of the cells, and a thin wall's thickness (0 for blocks). The margin is negative where the outer wall is cut in half. */
  readonly margin: number;
  readonly scale: number;
  readonly wall: number;
  /** The fill of a cell that shows bare paper. */
  readonly paper: number;
  readonly start: number;
  readonly goals: readonly number[];
  readonly seed?: Seed;
}
