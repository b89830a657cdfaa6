import { EAST, NORTH, SOUTH, WEST } from '../grid/directions.ts';
import { Maze } from '../maze/maze.ts';
import { checkOptions, type OptionsOf } from '../options/declare.ts';
import { MazeError } from '../options/maze-error.ts';
import { randomStream, settleSeed } from '../random/seed.ts';
import { generate } from './generate.ts';
import { ALGORITHMS, GENERATE_OPTIONS } from './options.ts';

const FURTHEST = 1e15;

/** The declaration of `chunk`'s options, with ranges and help text, for building forms and flags. */
export const CHUNK_OPTIONS = {
  /** An integer or any text, the same for every piece of one maze. */
  seed: { kind: 'seed', help: 'An integer or any text, the same for every piece' },
  /** The piece's column. It rises to the east, and may be negative. */
  x: { kind: 'integer', min: -FURTHEST, max: FURTHEST, default: 0, help: "The piece's column, rising to the east" },
  /** The piece's row. It rises to the south, and may be negative. */
  y: { kind: 'integer', min: -FURTHEST, max: FURTHEST, default: 0, help: "The piece's row, rising to the south" },
  /** Rooms along each side. */
  size: { kind: 'integer', min: 1, max: 10_000, default: 16, help: 'Rooms along each side' },
  algorithm: { ...GENERATE_OPTIONS.algorithm, choices: ALGORITHMS.filter((name) => name !== 'path-first') },
  loops: GENERATE_OPTIONS.loops,
} as const;

/** The options of `chunk`. */
export type ChunkOptions = OptionsOf<typeof CHUNK_OPTIONS>;

/**
 * One piece of an endless maze of squares. Its `openings`, to the north, east, south and west in that order, meet those
 * of its neighbours whichever is made first. It starts at the northern one and ends at the southern.
 */
export function chunk(options: ChunkOptions): Maze {
  checkOptions(CHUNK_OPTIONS, options);
  if (options.seed === undefined) throw new MazeError('bad-option', 'chunk needs a seed, which all the pieces share');
  const { x = 0, y = 0, size = CHUNK_OPTIONS.size.default, algorithm, loops } = options;
  const seed = settleSeed(options.seed);
  // An edge is named after the piece to its south or east, so the pieces on both sides draw the same place along it.
  const along = (edge: string, column: number, row: number) =>
    randomStream(seed, `${edge} ${column} ${row}`).below(size);
  const openings = [
    { cell: along('north edge', x, y), side: NORTH },
    { cell: along('west edge', x + 1, y) * size + size - 1, side: EAST },
    { cell: (size - 1) * size + along('north edge', x, y + 1), side: SOUTH },
    { cell: along('west edge', x, y) * size, side: WEST },
  ];
  const ownSeed = randomStream(seed, `chunk ${x} ${y}`).state().join();
  const walls = generate({ width: size, height: size, algorithm, loops, seed: ownSeed });
  return new Maze({ ...walls, seed, openings, start: openings[NORTH].cell, goals: [openings[SOUTH].cell] });
}
