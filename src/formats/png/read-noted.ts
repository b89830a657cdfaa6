import * as v from 'valibot';
import { ABSENT, BLOCK, OPEN } from '../../maze/maze.ts';
import { MazeError } from '../../options/maze-error.ts';
import { GREEN, HUE_BITS, RED, WHITE } from '../picture/shades.ts';
import type { Reading } from '../source.ts';
import { blockMaze, thinMaze } from '../tile-map.ts';
import { count, whole } from '../whole-numbers.ts';
import type { PngFile } from './decode.ts';
import { type LayoutNote, NOTE_KEYWORD } from './layout-note.ts';

const NOTE = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.literal(1),
    flat: v.boolean(),
    storeys: v.optional(count),
    unreadable: v.optional(v.picklist(['bridges', 'tubes', 'a black solution'])),
    top: v.optional(whole),
    masked: v.optional(v.array(whole)),
    pixels: v.strictTuple([count, count]),
    cells: v.strictTuple([count, count]),
    margin: v.pipe(v.number(), v.safeInteger()),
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

/** The cells whose middles have a hue. */
function cellsWith(hue: number, count: number, shadeOf: (cell: number) => number): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < count; cell++) if ((shadeOf(cell) & HUE_BITS) === hue) cells.push(cell);
  return cells;
}

/** Reads a picture that `toPng` wrote, by its note. Gives nothing where it has none, or has been changed too much since. */
export function readNoted(file: PngFile): Reading | undefined {
  const parsed = v.safeParse(NOTE, file.text[NOTE_KEYWORD]);
  if (!parsed.success) return undefined;
  const note: LayoutNote = parsed.output;
  if (note.unreadable) {
    throw new MazeError(
      'unsupported',
      `a picture of a maze with ${note.unreadable} cannot be read; save this maze as JSON`,
    );
  }
  if (!note.flat && note.storeys === 1) return undefined;
  if (!note.flat)
    throw new MazeError(
      'unsupported',
      'a picture that may have several storeys cannot be read; save this maze as JSON',
    );
  const picture = file.shadesOn(255);
  const { cells, margin, scale, wall, top = 0, masked = [] } = note;
  const [width, height, shades] = [picture.width, picture.height - top, picture.shades.subarray(top * picture.width)];
  const fits = (size: number, axis: number) =>
    size + axis * top === note.pixels[axis] && size === 2 * margin + cells[axis] * scale + wall;
  const marked = [note.start, ...note.goals];
  if (
    ![width, height].every(fits) ||
    wall >= scale ||
    2 * margin < -wall ||
    marked.some((cell) => cell >= cells[0] * cells[1])
  )
    return undefined;

  const middleOf = (cell: number) => margin + cell * scale + ((scale + wall) >> 1);
  const pixelOf = wall
    ? (tile: number) => (tile & 1 ? middleOf(tile >> 1) : margin + (tile >> 1) * scale + (wall >> 1))
    : middleOf;
  const shadeOf = (cell: number) => shades[middleOf(Math.floor(cell / cells[0])) * width + middleOf(cell % cells[0])];
  let { start, goals } = note;
  if (scale >= LEAST_MARKED_SCALE) {
    // Marks that have been repainted win over the note. A goal's cross hides a start in the same cell.
    const [greens, reds] = [GREEN, RED].map((hue) => cellsWith(hue, cells[0] * cells[1], shadeOf));
    if (greens.length > 1 || reds.length === 0 || (greens.length === 0 && !reds.includes(start))) return undefined;
    start = greens[0] ?? start;
    if (reds.length !== goals.length || new Set(reds).difference(new Set(goals)).size > 0) goals = reds;
  }

  const [columns, rows] = cells.map((size) => (wall ? 2 * size + 1 : size));
  const tiles = new Uint8Array(columns * rows);
  for (let tile = 0, y = 0; y < rows; y++) {
    for (let x = 0, row = Math.min(pixelOf(y), height - 1) * width; x < columns; x++, tile++) {
      const shade = shades[row + Math.min(pixelOf(x), width - 1)];
      const bare = shade === WHITE && (!wall || x & y & 1);
      tiles[tile] = shade < WALL_TONE ? BLOCK : bare ? note.paper : OPEN;
    }
  }
  const tileOf = (cell: number) =>
    wall ? (2 * Math.floor(cell / cells[0]) + 1) * columns + 2 * (cell % cells[0]) + 1 : cell;
  for (let i = 0, cell = 0; i < masked.length; i += 2) {
    const end = Math.min(masked[i + 1], cells[0] * cells[1]);
    for (cell = Math.max(cell, masked[i]); cell < end; cell++) tiles[tileOf(cell)] = ABSENT;
  }
  const map = {
    width: columns,
    height: rows,
    tiles,
    start: tileOf(start),
    goals: goals.map(tileOf),
    seed: start === note.start && goals === note.goals ? note.seed : undefined,
  };
  const pointOf = (x: number, y: number) => ({
    x: margin + (x + 0.5) * scale + wall / 2,
    y: top + margin + (y + 0.5) * scale + wall / 2,
  });
  return { maze: wall ? thinMaze(map) : blockMaze(map), picture: { gridded: true, passage: 0.6 * scale, pointOf } };
}
