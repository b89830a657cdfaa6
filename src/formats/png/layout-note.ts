import type { Seed } from '../../options/declare.ts';

/** The keyword of the text chunk in which our pictures say where their cells lie. Walls are read from the pixels. */
export const NOTE_KEYWORD = 'Mazewright';

export interface LayoutNote {
  readonly version: 1;
  /** Whether the picture is a square grid of one storey in the usual colours and marks, whose cells the rest of the note places. */
  readonly flat: boolean;
  /** Given where it is not flat. */
  readonly storeys?: number;
  /** What the picture has that would be taken for walls. */
  readonly unreadable?: 'bridges' | 'tubes' | 'a black solution';
  /** The picture's size, by which a note is found to be stale after cropping or resizing. */
  readonly pixels: readonly [number, number];
  readonly cells: readonly [number, number];
  /** In pixels: the margin, the pitch of the cells, and a thin wall's thickness (0 for blocks). The margin is negative where the outer wall is cut in half. */
  readonly margin: number;
  readonly scale: number;
  readonly wall: number;
  /** The pixels that a title adds above the margin. */
  readonly top?: number;
  /** Pairs of cells: the first of a stretch that is no part of the maze, and the first after it. */
  readonly masked?: readonly number[];
  /** The fill of a cell that shows bare paper. */
  readonly paper: number;
  readonly start: number;
  readonly goals: readonly number[];
  readonly seed?: Seed;
}
