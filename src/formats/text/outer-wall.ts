import { isBlank, type Line, refuseLine } from './lines.ts';

/** What stands between the cells of a table, or of spaced-out text. */
export const SEPARATORS = /[\s,;"']/g;
/** Titles and headers above or below a maze are at most this many lines. */
const MOST_CAPTIONS = 40;

/** The rows from a maze's top wall to its bottom wall. */
export interface WalledRows {
  readonly first: number;
  readonly last: number;
  readonly wall: string;
}

export const symbolsOf = (line: Line) => [...line.text.replace(SEPARATORS, '').toUpperCase()];

/** The symbol that a line is made of, apart from a gap or two. */
function wallOf(line: Line): string | undefined {
  const symbols = symbolsOf({ ...line, text: line.text.trim().slice(0, 4000) });
  const [[wall, all] = []] = [...Map.groupBy(symbols, (symbol) => symbol)].sort((a, b) => b[1].length - a[1].length);
  return all && all.length >= 3 && symbols.length - all.length <= Math.min(2, all.length / 2) ? wall : undefined;
}

/** Finds an outer wall: a line of one symbol, then rows that begin and end with it, then another such line. */
export function findWalledRows(lines: readonly Line[]): WalledRows | undefined {
  const drawn = [...lines.keys()].filter((i) => !isBlank(lines[i]));
  const lengthOf = (i: number) =>
    [
      ...lines[i].text
        .split(/[,;]/)
        .map((field) => field.trim())
        .join(),
    ].length;
  for (const first of drawn.slice(0, MOST_CAPTIONS)) {
    const wall = wallOf(lines[first]);
    // Bars and box-drawing are thin walls.
    if (!wall || /[|\u2500-\u257f]/.test(wall)) continue;
    const last = drawn
      .slice(-MOST_CAPTIONS)
      .findLast((i) => wallOf(lines[i]) === wall && Math.abs(lengthOf(i) - lengthOf(first)) <= 2);
    const rows = drawn
      .filter((i) => i > first && i < (last ?? 0))
      .map((i) => lines[i].text.replace(SEPARATORS, '').toUpperCase());
    const sides = rows.reduce((sum, row) => sum + +row.startsWith(wall) + +row.endsWith(wall), 0);
    if (last !== undefined && rows.length > 0 && sides >= Math.max(2 * rows.length - 2, 1.5 * rows.length))
      return { first, last, wall };
  }
  return undefined;
}

/** Refuses a second maze, which shows as a blank line between two outer walls. */
export function checkOneMaze(lines: readonly Line[]): void {
  const isWall = (line: Line) => /^\s*[+o┌└][-+o─┬┴┐┘ ]+$/.test(line.text) || /^[^.0|]$/u.test(wallOf(line) ?? '');
  const drawn = [...lines.keys()].filter((i) => !isBlank(lines[i]));
  const breaks = [...drawn.keys()].filter((i) => drawn[i] > drawn[i - 1] + 1);
  if (breaks.length > drawn.length / 3) return;
  const second = breaks.find((i) => isWall(lines[drawn[i - 1]]) && isWall(lines[drawn[i]]));
  if (second) refuseLine(lines[drawn[second]], 'a second maze begins here; keep one maze in a file');
}
