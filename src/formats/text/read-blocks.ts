import { BLOCK, type Maze, OPEN } from '../../maze/maze.ts';
import { checkCellCount } from '../../options/limits.ts';
import type { ParseOptions } from '../options.ts';
import { blockMaze } from '../tile-map.ts';
import { isBlank, type Line, refuseLine, unindent, widthOf } from './lines.ts';
import { type Alphabet, MARKS, MarkList, meaningsOf, ROUTE_SYMBOL, refuseSymbol, START, UNKNOWN } from './symbols.ts';

const PAD_HINT = 'the pad option (--pad wall or --pad floor) fills short rows';

/** Each symbol is a cell. `spaces` says that floors are spaces, so that a short row has only lost trailing ones. */
export function readRows(rows: readonly Line[], alphabet: Alphabet, options: ParseOptions, spaces = false): Maze {
  const width = widthOf(rows);
  checkCellCount(width * rows.length, `a maze of ${width} by ${rows.length}`);
  const meanings = meaningsOf(alphabet, options);
  const tiles = new Uint8Array(width * rows.length);
  const marks = new MarkList(options);
  const padding = options.pad ? { wall: BLOCK, floor: OPEN }[options.pad] : meanings[' '.charCodeAt(0)];
  const firstLength = rows[0].text.trimEnd().length;
  rows.forEach((row, y) => {
    const text = row.text.trimEnd();
    for (let x = 0, tile = y * width; x < text.length; x++, tile++) {
      const meaning = meanings[text.charCodeAt(x)];
      if (meaning < START) tiles[tile] = meaning;
      else if (meaning === UNKNOWN) refuseSymbol(row, x, x, y);
      else marks.add(meaning, tile, row, x, y);
    }
    if (text.length !== firstLength && !spaces && !options.pad) {
      refuseLine(row, `this row has ${text.length} cells and line ${rows[0].number} has ${firstLength}; ${PAD_HINT}`);
    }
    tiles.fill(padding, y * width + text.length, (y + 1) * width);
  });
  return blockMaze({ width, height: rows.length, tiles, start: marks.start, goals: marks.goals });
}

/** Rows whose symbols are spaced out, as in `# . #`, without the spacing. */
function closeUp(rows: Line[]): Line[] {
  const drawn = rows.filter((row) => !isBlank(row));
  const everyOther = drawn.length > 1 && drawn.every(({ text }) => !hasSymbolAtOddColumn(text));
  if (everyOther) return rows.map(({ number, text }) => ({ number, text: text.replace(/(.) ?/g, '$1') }));
  const aligned = drawn.every(({ text }) => /\S\s+\S/.test(text) && !/\S\S/.test(text)) && usesFloorSymbol(drawn);
  return aligned ? rows.map(({ number, text }) => ({ number, text: text.replace(/\s/g, '') })) : rows;
}

function hasSymbolAtOddColumn(text: string): boolean {
  for (let x = 1; x < text.length; x += 2) if (text[x].trim()) return true;
  return false;
}

function usesFloorSymbol(rows: readonly Line[]): boolean {
  return rows.some(({ text }) => /[.0]/.test(text));
}

/** Whether floors are spaces, and they reach the left or right side in most rows. */
export function hasOpenSides(lines: readonly Line[]): boolean {
  const rows = unindent(lines.filter((line) => !isBlank(line)));
  const width = widthOf(rows);
  const open = rows.filter(({ text }) => /[ SEGF]/i.test(text[0] + (text[width - 1] ?? ' ')));
  return 2 * open.length > rows.length && !usesFloorSymbol(rows);
}

/** Reads rows of block symbols, from text or from a table's fields. */
export function readSymbolRows(rows: readonly Line[], options: ParseOptions): Maze {
  // Some mazes are walled with asterisks, so they are our route's marks only beside our walls.
  const route = rows.some(({ text }) => /[#█]/.test(text)) ? ROUTE_SYMBOL : '';
  const spaces = !usesFloorSymbol(rows) || rows.some(({ text }) => text.trimEnd().includes(' '));
  const width = widthOf(rows);
  // Where floors are spaces and the sides are open, a blank line may be a row of floor.
  const mayBeRows = spaces && hasOpenSides(rows) && !rows.every((row, i) => isBlank(row) === (i % 2 === 1));
  const kept = rows.filter((row) => !isBlank(row) || (mayBeRows && (row.text.length === width || options.pad)));
  const unclear = mayBeRows && !options.pad && rows.find((row) => isBlank(row) && row.text.length !== width);
  if (unclear) refuseLine(unclear, 'this blank line may be a row of floor; delete it, or keep it with --pad floor');
  return readRows(kept, { wall: '#█X1', floor: ` .0${route}`, ...MARKS }, options, spaces);
}

/** Reads text in which each character is a cell. */
export function readBlocks(lines: readonly Line[], options: ParseOptions): Maze {
  return readSymbolRows(closeUp(unindent(lines)), options);
}
