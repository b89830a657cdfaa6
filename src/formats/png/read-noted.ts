import * as v from 'valibot';
import { BLOCK, type Maze, OPEN } from '../../maze/maze.ts';
import { MazeError } from '../../options/maze-error.ts';
import { blockMaze, thinMaze } from '../tile-map.ts';
import { count, whole } from '../whole-numbers.ts';
import { type LayoutNote, NOTE_KEYWORD } from './layout-note.ts';
import { HUE_BITS, type Shades, WHITE } from './shades.ts';

const NOTE = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.literal(1),
    flat: v.boolean(),
    pixels: v.strictTuple([count, count]),
    cells: v.strictTuple([count, count]),
    margin: whole,
    scale: count,
    wall: whole,
    start: whole,
    paper: v.picklist([0, 1, 2]),
    goals: v.array(whole),
    seed: v.optional(v.union([v.number(), v.string()])),
  }),
);

/** Darker than anything that we draw but walls. */
const WALL_TONE = 96;
/** Below this scale, marks are too small to be sure of their colour. */
const LEAST_MARKED_SCALE = 8;

function noteIn(texts: readonly Uint8Array[]): LayoutNote | undefined {
  const prefix = `${NOTE_KEYWORD}\0`;
  const text = texts.map((bytes) => new TextDecoder().decode(bytes)).find((each) => each.startsWith(prefix));
  const result = v.safeParse(NOTE, text?.slice(prefix.length));
  return result.success ? result.output : undefined;
}

/** Reads a picture that `toPng` wrote, by its note. Gives nothing where it has none, or has been moved about since. */
export function readNoted({ width, height, shades }: Shades, texts: readonly Uint8Array[]): Maze | undefined {
  const note = noteIn(texts);
  if (!note) return undefined;
  if (!note.flat) {
    throw new MazeError(
      'unsupported',
      'only pictures of square mazes of one storey can be read; save this maze as JSON',
    );
  }
  const { cells, margin, scale, wall } = note;
  const fits = (size: number, axis: number) =>
    size === note.pixels[axis] && size === 2 * margin + cells[axis] * scale + wall;
  const marked = [note.start, ...note.goals];
  if (![width, height].every(fits) || wall >= scale || marked.some((cell) => cell >= cells[0] * cells[1]))
    return undefined;

  const middleOf = (cell: number) => margin + cell * scale + ((scale + wall) >> 1);
  const pixelOf = wall
    ? (tile: number) => (tile & 1 ? middleOf(tile >> 1) : margin + (tile >> 1) * scale + (wall >> 1))
    : middleOf;
  const startShade = shades[middleOf(Math.floor(note.start / cells[0])) * width + middleOf(note.start % cells[0])];
  if (scale >= LEAST_MARKED_SCALE && !(startShade & HUE_BITS)) return undefined;

  const [columns, rows] = cells.map((size) => (wall ? 2 * size + 1 : size));
  const tiles = new Uint8Array(columns * rows);
  for (let tile = 0, y = 0; y < rows; y++) {
    for (let x = 0, row = pixelOf(y) * width; x < columns; x++, tile++) {
      const shade = shades[row + pixelOf(x)];
      const bare = shade === WHITE && (!wall || x & y & 1);
      tiles[tile] = shade < WALL_TONE ? BLOCK : bare ? note.paper : OPEN;
    }
  }
  const tileOf = (cell: number) =>
    wall ? (2 * Math.floor(cell / cells[0]) + 1) * columns + 2 * (cell % cells[0]) + 1 : cell;
  const map = {
    width: columns,
    height: rows,
    tiles,
    start: tileOf(note.start),
    goals: note.goals.map(tileOf),
    seed: note.seed,
  };
  return wall ? thinMaze(map) : blockMaze(map);
}
