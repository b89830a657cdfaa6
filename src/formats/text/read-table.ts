import Papa from 'papaparse';
import type { Maze } from '../../maze/maze.ts';
import { quote } from '../../options/maze-error.ts';
import type { ParseOptions } from '../options.ts';
import { isBlank, type Line, refuseLine, unindent } from './lines.ts';
import { readSymbolRows } from './read-blocks.ts';

const DELIMITERS = [',', ';', '\t', '|'];

/** The separator of a CSV or TSV file: one that stands between the symbols of its first row. */
export function delimiterOf(lines: readonly Line[], options: ParseOptions): string | undefined {
  const first = lines[0].text.trim();
  const named = `${options.wall ?? ''}${options.floor ?? ''}`;
  return DELIMITERS.find((delimiter) => first.includes(delimiter) && !named.includes(delimiter));
}

function symbolOf(field: string, line: Line, column: number): string {
  // Spreadsheets and data frames add quotes and decimal places.
  const symbol =
    field.length === 1 ? field : field.trim().replace(/^["'](.*)["']$|^([01])([.,]0+)?(e[+-]?0+)?$/i, '$1$2');
  if (symbol.length <= 1) return symbol || ' ';
  return refuseLine(line, `field ${column + 1} is ${quote(field)}, and a cell must be one symbol`, 'bad-file');
}

/** Reads a table with one symbol in each field. Where no symbol stands for floor, an empty field does. */
export function readTable(lines: readonly Line[], delimiter: string, options: ParseOptions): Maze {
  const parser = new Papa.Parser({ delimiter, newline: '\n' });
  const symbols = lines.map((line) => {
    const fields: string[] = parser.parse(line.text, 0, false).data[0] ?? [];
    return { number: line.number, text: fields.map((field, column) => symbolOf(field, line, column)).join('') };
  });
  const rows = unindent(symbols.filter((row) => !isBlank(row)));
  const gappy = rows.find(({ text }) => text.trimEnd().includes(' '));
  if (gappy && !options.floor?.includes(' ') && rows.some(({ text }) => /[.0]/.test(text))) {
    const column = gappy.text.indexOf(' ') + 1 + (gappy.indent ?? 0);
    refuseLine(gappy, `field ${column} is empty; fill it in, or count it as floor with the floor option (--floor " ")`);
  }
  if (rows.length === 0) refuseLine(lines[0], 'the table has no cells', 'bad-file');
  return readSymbolRows(rows, options);
}
