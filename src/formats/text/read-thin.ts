import { ABSENT, BLOCK, Maze, OPEN } from '../../maze/maze.ts';
import { checkCellCount } from '../../options/limits.ts';
import { quote } from '../../options/maze-error.ts';
import { contestEnds } from '../contest/layout.ts';
import { greatestCommonDivisor } from '../divisor.ts';
import { type ParseOptions, refuseOptions } from '../options.ts';
import { thinMaze } from '../tile-map.ts';
import { isBlank, type Line, refuseLine, unindent, widthOf } from './lines.ts';
import {
  ABSENT_SYMBOL,
  BOX_POSTS,
  MARKS,
  MarkList,
  meaningsOf,
  ROUTE_SYMBOL,
  refuseSymbol,
  UNKNOWN,
} from './symbols.ts';

//   +---+---+    Lines of posts alternate with lines of rooms.
//   | S     |    The pitch is the distance between posts: here, 4.
//   +---+   +

const WALLS = `+o-|#█${BOX_POSTS}`;
/** The symbols that can only be posts. */
const POSTS = new RegExp(`[+oO${BOX_POSTS.replace(/[│─]/g, '')}]`, 'g');
const BOX_DRAWING = /[\u2500-\u257f]/;
const UPRIGHTS = new Set(`+oO|${BOX_POSTS.replace('─', '')}`);
const OUR_PITCH = 4;
const SAMPLED_LINES = 200;

/** Whether text has walls between its cells, as opposed to cells that are walls. */
export function hasThinWalls(lines: readonly Line[]): boolean {
  return lines.some(({ text }) => /[+oO]-|-[+oO]|\+ +\+/.test(text) || BOX_DRAWING.test(text));
}

/** The lines that each row of tiles is drawn on. A room may be several lines tall, or (left blank) none. */
function tileRows(lines: readonly Line[], boxes: boolean): Line[][] {
  const rows: Line[][] = [];
  for (const line of lines) {
    const postsDue = rows.length % 2 === 0;
    const posts = boxes || /^[:\s]*$/.test(line.text) ? postsDue : /[+oO-]/.test(line.text);
    if (posts === postsDue) rows.push([line]);
    else if (posts) rows.push([], [line]);
    else if (rows.length > 0) rows[rows.length - 1].push(line);
    else refuseLine(line, 'thin-wall text must begin with its top wall', 'bad-file');
  }
  if (rows.length < 3 || rows.length % 2 === 0) {
    refuseLine(lines[lines.length - 1], 'the maze stops here, without its bottom wall', 'bad-file');
  }
  return rows;
}

/** The commonest distance between posts, so that one stray post is an error and not a narrower cell. */
function pitchOf(lines: readonly Line[], boxes: boolean): number {
  if (lines.some(({ text }) => text.includes(ABSENT_SYMBOL.repeat(3)))) return OUR_PITCH;
  const gaps = new Map<number, number>();
  for (const { text } of lines.slice(0, SAMPLED_LINES)) {
    let last = -1;
    for (const { index } of text.matchAll(POSTS)) {
      if (last >= 0) gaps.set(index - last, (gaps.get(index - last) ?? 0) + 1);
      last = index;
    }
  }
  const common = [...gaps].reduce((best, gap) => (gap[1] > best[1] ? gap : best), [0, 0])[0];
  // Box-drawing hides the posts in straight walls, so there the pitch is what divides every gap.
  const divisor = [...gaps.keys()].reduce(greatestCommonDivisor, 0);
  if (boxes) return divisor % OUR_PITCH === 0 ? OUR_PITCH : Math.max(2, divisor);
  return common > 1
    ? common
    : refuseLine(lines[0], 'thin-wall text needs posts with room between them, as in +---+', 'bad-file');
}

/** A closed maze with posts of `o`, or of a contest's size with an open square at its centre. */
function isContest(maze: Maze, top: Line): boolean {
  if (maze.openings.length > 0 || maze.fill.some((fill) => fill !== OPEN)) return false;
  const { goals } = contestEnds(maze.width, maze.height);
  const hall = goals.every((goal) => maze.links(goal).filter((cell) => goals.includes(cell)).length === 2);
  return /^o/i.test(top.text) || (hall && maze.width === maze.height && maze.width % 16 === 0);
}

/** Reads `+--+`, `o---o` and box-drawing text, with cells of any width. */
export function readThin(source: readonly Line[], options: ParseOptions): Maze {
  refuseOptions(options, ['wall', 'floor'], 'thin-wall text');
  const lines = unindent(source.filter((line) => !isBlank(line)));
  const boxes = lines.some(({ text }) => BOX_DRAWING.test(text));
  const rows = tileRows(lines, boxes);
  const pitch = pitchOf(lines, boxes);
  const columns = Math.ceil((widthOf(rows[0]) - 1) / pitch);
  const width = 2 * columns + 1;
  checkCellCount(columns * (rows.length >> 1), `a maze of ${columns} by ${rows.length >> 1}`);
  const meanings = meaningsOf({ wall: WALLS, floor: ` .${ROUTE_SYMBOL}^v<>`, ...MARKS }, options);
  const tiles = new Uint8Array(width * rows.length);
  const marks = new MarkList(options);

  const readLine = (line: Line, y: number) => {
    const text = line.text.trimEnd();
    if (text.length > columns * pitch + 1) refuseLine(line, 'this line runs past the top wall', 'bad-file');
    if (y % 2 === 0 && text.length <= columns * pitch) refuseLine(line, 'this line of posts is cut short', 'bad-file');
    for (let column = 0; column < text.length; column++) {
      const meaning = meanings[text.charCodeAt(column)];
      if (meaning === OPEN) continue;
      const x = 2 * Math.floor(column / pitch) + (column % pitch ? 1 : 0);
      const inRoom = x & y & 1;
      if (meaning === UNKNOWN) refuseSymbol(line, column, x >> 1, y >> 1);
      if (meaning === BLOCK && x & 1 && UPRIGHTS.has(text[column])) {
        refuseLine(
          line,
          `the ${quote(text[column])} in column ${column + 1 + (line.indent ?? 0)} is out of line`,
          'bad-file',
        );
      }
      if (meaning === BLOCK || (meaning === ABSENT && inRoom)) tiles[y * width + x] = meaning;
      else if (meaning !== ABSENT) marks.add(meaning, y * width + x, line, x >> 1, y >> 1);
    }
  };
  rows.forEach((row, y) => {
    for (const line of row) readLine(line, y);
  });
  const maze = thinMaze({ width, height: rows.length, tiles, start: marks.start, goals: marks.goals });
  if (!isContest(maze, lines[0])) return maze;
  const { start, goals } = contestEnds(maze.width, maze.height);
  return new Maze({
    ...maze,
    start: marks.start === undefined ? start : maze.start,
    goals: marks.goals.length > 0 ? maze.goals : goals,
  });
}
