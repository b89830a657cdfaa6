import type { ParseOptions } from '../options.ts';
import { blobsOf, encloses } from '../picture/blobs.ts';
import { isBlank, type Line, refuseLine } from './lines.ts';
import { SEPARATORS, symbolsOf, type WalledRows } from './outer-wall.ts';

// A maze in an outer wall explains its own symbols: the border's is wall, the commonest other is floor, and two lone
// symbols are the ends. They are rewritten as the usual ones. Whatever is left in doubt stays, for the reader to name.

const USUAL_WALLS = '#█X1';
const USUAL_FLOORS = '.0';
const USUAL_MARKS = /^[SEGF]$/i;
/** Of two lone symbols, the earlier here is the start. `?` stands for any other. */
const END_ORDER = [...'SP@A🟩🟢🐭🐁?EBGFTDX$.🟥🔴🏁🚩🧀'];

/** How often each symbol occurs, in the order of their first appearance. */
function countsOf(rows: readonly Line[]): Map<string, number> {
  const counts = new Int32Array(0x110000);
  const seen: number[] = [];
  for (const row of rows) {
    const text = row.text.toUpperCase();
    for (let i = 0; i < text.length; i++) {
      const code = text.codePointAt(i) ?? 0;
      if (code > 0xffff) i++;
      if (counts[code]++ === 0) seen.push(code);
    }
  }
  const all = seen.map((code) => [String.fromCodePoint(code), counts[code]] as const);
  return new Map(all.filter(([symbol]) => symbol.replace(SEPARATORS, '')));
}

/** Whether spaces are cells, and not just spacing between them. */
function hasSpaceFloor(rows: readonly Line[]): boolean {
  const spaced = !/\S\S/u.test(rows[0].text) || /[,;]/.test(rows[0].text);
  const cells = symbolsOf(rows[0]).length;
  return rows.some((row) => (spaced ? symbolsOf(row).length < cells : /\S +\S/.test(row.text)));
}

/**
 * Whether the symbols other than `wall` form one winding region that reaches every gap in the border, as passages do.
 * Scattered obstacles do not, nor do the walls of a maze that has lost its outer wall.
 */
function isOneRegion(rows: readonly Line[], wall: string): boolean {
  const cells = rows.map(symbolsOf);
  const width = cells[0].length;
  if (cells.some((row) => row.length !== width)) return false;
  const { blobs } = blobsOf(
    Uint8Array.from(cells.flat(), (symbol) => +(symbol !== wall)),
    width,
    false,
  );
  const largest = blobs.reduce((most, { area }) => Math.max(most, area), 0);
  const atBorder = blobs.filter((box) => !encloses({ left: 0, top: 0, right: width, bottom: rows.length }, box));
  if (atBorder.length > 1 || atBorder.some(({ area }) => area < largest)) return false;
  return largest > 0.4 * (width - 2) * (rows.length - 2) && largest >= 7;
}

/** Whether just inside the border there is another, of the other symbol. */
function isSecondBorder(rows: readonly Line[]): boolean {
  const inner = rows.slice(1, -1).map((row) => symbolsOf(row).slice(1, -1));
  const ring = inner.flatMap((row, y) => (y === 0 || y === inner.length - 1 ? row : [row[0], row[row.length - 1]]));
  return ring.filter((symbol) => symbol === '0').length <= 2;
}

function inEndOrder(a: string, b: string): number {
  const rank = (symbol: string) => END_ORDER.indexOf(END_ORDER.includes(symbol) ? symbol : '?');
  return rank(a) - rank(b) || (/^\d\d$/.test(a + b) ? Number(a) - Number(b) : 0);
}

/** The usual symbol for each of a maze's own that has a clear meaning. */
function meaningsIn(rows: readonly Line[], wall: string, options: ParseOptions): Map<string, string> {
  const counts = countsOf(rows);
  const meanings = new Map<string, string>();
  for (const symbol of options.wall?.toUpperCase() ?? '') meanings.set(symbol, '#');
  for (const symbol of options.floor?.toUpperCase() ?? '') if (symbol !== ' ') meanings.set(symbol, '.');
  if (!meanings.has(wall)) meanings.set(wall, '#');
  const rest = () => [...counts.keys()].filter((symbol) => !meanings.has(symbol));
  const common = rest().filter((symbol) => (counts.get(symbol) ?? 0) > 2);
  const spaces = hasSpaceFloor(rows);
  const hasFloor = spaces || options.floor || common.some((symbol) => USUAL_FLOORS.includes(symbol));
  if (!hasFloor && common.length === 1) meanings.set(common[0], '.');

  // A lone dot or X is an end only if the ends are not marked without it.
  const lone = rest().filter((symbol) => counts.get(symbol) === 1);
  const usual = (symbol: string) => (USUAL_WALLS + USUAL_FLOORS).includes(symbol);
  const floored = spaces || common.length > 0;
  const ends = lone.length === 2 && floored ? lone : lone.filter((symbol) => !usual(symbol));
  const otherMarks = rest().some((symbol) => USUAL_MARKS.test(symbol) && !ends.includes(symbol));
  if (ends.length === 2 && !otherMarks && !ends.every((symbol) => USUAL_MARKS.test(symbol))) {
    const [start, goal] = ends.toSorted(inEndOrder);
    meanings.set(start, 'S').set(goal, 'E');
  }
  return meanings;
}

/** The lines of a walled maze, in the usual symbols. The options' own symbols are rewritten too. */
export function inUsualSymbols(
  lines: readonly Line[],
  { first, last, wall }: WalledRows,
  options: ParseOptions,
): readonly Line[] {
  const rows = lines.slice(first, last + 1).filter((line) => !isBlank(line));
  // A border of dots or zeros is open ground, unless the ones inside it are plainly passages.
  const named = options.wall?.toUpperCase().includes(wall);
  if (!named && (options.invert || options.wall || /[.:]/.test(wall) || (wall === '0' && !isOneRegion(rows, wall))))
    return lines;
  if (!named && wall === '0' && isSecondBorder(rows)) {
    refuseLine(
      rows[0],
      'the border of 0 may be a wall or open ground; say which symbol is wall (--wall 0, or --wall 1)',
    );
  }
  const meanings = meaningsIn(rows, wall, options);
  if (USUAL_WALLS.includes(wall) && meanings.get(wall) === '#') meanings.delete(wall);
  if (meanings.size === 0) return lines;
  const rewritten = (text: string) =>
    Array.from(text, (symbol) => meanings.get(symbol.toUpperCase()) ?? symbol).join('');
  return lines.map((line, i) => (i < first || i > last ? line : { ...line, text: rewritten(line.text) }));
}

/** Without a wall of one symbol, the ends can still be told where they are all that the usual symbols leave. */
export function withLoneEnds(lines: readonly Line[], thin: boolean, options: ParseOptions): readonly Line[] {
  const known = `${thin ? 'OV' : USUAL_WALLS + USUAL_FLOORS}${options.wall ?? ''}${options.floor ?? ''}`.toUpperCase();
  const marks = [...countsOf(lines)].filter(([symbol]) => /[\p{L}\d@$]/u.test(symbol) && !known.includes(symbol));
  const symbols = marks.map(([symbol]) => symbol).sort(inEndOrder);
  if (marks.length !== 2 || marks.some(([, count]) => count > 1) || symbols.every((symbol) => USUAL_MARKS.test(symbol)))
    return lines;
  const rewritten = (text: string) =>
    Array.from(text, (symbol) => 'SE'[symbols.indexOf(symbol.toUpperCase())] ?? symbol).join('');
  return lines.map((line) => ({ ...line, text: rewritten(line.text) }));
}
