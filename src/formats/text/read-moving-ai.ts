import type { Maze } from '../../maze/maze.ts';
import { checkCellCount } from '../../options/limits.ts';
import type { ParseOptions } from '../options.ts';
import { isBlank, type Line, refuseLine, unindent } from './lines.ts';
import { readRows } from './read-blocks.ts';

/** `G` is ground and `S` swamp here, not marks. Water cannot be entered from land, so it counts as wall. */
const TERRAIN = { wall: '@OTW', floor: '.GS' };

/** The index of the `type octile` line that begins a Moving AI map, or −1. A title may come before it. */
export function movingAiHeader(lines: readonly Line[]): number {
  return lines.slice(0, 20).findIndex(({ text }) => /^\s*type\s+octile\s*$/i.test(text));
}

/** Reads a Moving AI benchmark map, from its header on. */
export function readMovingAi(lines: readonly Line[], options: ParseOptions): Maze {
  const [type, ...rest] = lines.filter((line) => !isBlank(line));
  const header = rest.slice(0, 3).map(({ text }) => text.trim().toLowerCase().split(/\s+/));
  const [width, height] = ['width', 'height'].map((name) => Number(header.find(([key]) => key === name)?.[1]));
  if (!(width >= 1 && height >= 1) || header[2]?.[0] !== 'map') {
    refuseLine(type, 'a Moving AI map needs "height H", "width W" and "map" lines after this one', 'bad-file');
  }
  checkCellCount(width * height, `a map of ${width} by ${height}`);
  const rows = unindent(rest.slice(3));
  if (rows.length !== height) {
    refuseLine(rest[rest.length - 1], `the map has ${rows.length} rows, and its header says ${height}`, 'bad-file');
  }
  const maze = readRows(rows, TERRAIN, options);
  if (maze.width === width) return maze;
  return refuseLine(rows[0], `the map has ${maze.width} columns, and its header says ${width}`, 'bad-file');
}
