import { DOWN, EAST, firstDirection, NORTH, UP } from '../../grid/directions.ts';
import { checkGridSize, Grid } from '../../grid/grid.ts';
import { bothEnds } from '../../grid/woven.ts';
import { cellsOfTiles, linkOpenCells } from '../../maze/blocks.ts';
import { hasRoomForBridge, withBridges } from '../../maze/bridges.ts';
import { mazeOf } from '../../maze/dungeon.ts';
import type { Layers } from '../../maze/layers.ts';
import { type Maze, type MazeParts, OPEN } from '../../maze/maze.ts';
import { quote } from '../../options/maze-error.ts';
import { checkFileSize } from '../limits.ts';
import { type ParseOptions, refuseOptions } from '../options.ts';
import type { Reading, Source } from '../source.ts';
import { layersOf } from './layers.ts';
import { BLOCK_SYMBOLS, DUNGEON_SYMBOLS, LADDER_UP, rowSpan, SOLID_PAIRS } from './layout.ts';
import { parseJson } from './parse-json.ts';
import { checkFields, type DungeonFields, damaged, type MazeFile } from './schema.ts';

type Cells = Pick<MazeParts, 'fill' | 'linkBits'>;

/** A thin-walled cell's code is its link bits, or this plus its fill. */
const SOLID = 256;
const HEX_DIGITS = '0123456789abcdef';
const digitOf = new Int16Array(128).fill(-SOLID).map((none, code) => {
  const digit = HEX_DIGITS.indexOf(String.fromCharCode(code).toLowerCase());
  return digit < 0 ? none : digit;
});

function thinCode(row: string, at: number): number {
  const bits = digitOf[row.charCodeAt(at)] * 16 + digitOf[row.charCodeAt(at + 1)];
  if (bits >= 0) return bits;
  const fill = SOLID_PAIRS.indexOf(row.slice(at, at + 2));
  return fill > 0 ? SOLID + fill : -1;
}

/** Each cell's index among the symbols, or without symbols its thin-wall code. */
function cellCodes(grid: Grid, rows: readonly string[], symbols?: string): Uint16Array {
  const codes = new Uint16Array(grid.cellCount);
  const size = symbols ? 1 : 2;
  rows.forEach((row, y) => {
    const [first, end] = rowSpan(grid, y);
    const length = (end - first) * size;
    if (row.length !== length) damaged(`cells.${y}`, `has ${row.length} characters, not ${length}`);
    for (let cell = first, at = 0; cell < end; cell++, at += size) {
      const code = symbols ? symbols.indexOf(row[at]) : thinCode(row, at);
      if (code < 0) damaged(`cells.${y}`, `has the unknown symbol ${quote(row.slice(at, at + size))}`);
      codes[cell] = code;
    }
  });
  return codes;
}

function checkLinks(grid: Grid, { linkBits, fill }: Cells, directions: number): void {
  for (let cell = 0; cell < linkBits.length; cell++) {
    for (let rest = linkBits[cell] & directions; rest; rest &= rest - 1) {
      const direction = firstDirection(rest);
      const next = grid.neighbor(cell, direction);
      if (next >= 0 && fill[next] === OPEN && linkBits[next] & (1 << grid.back(cell, direction))) continue;
      const { x, y, storey } = grid.pointOf(cell);
      damaged(`cells.${storey * grid.height + y}`, `has a link at column ${x} that nothing links back to`);
    }
  }
}

/** The cells with their bridges. A bridge's own links say which way it runs, and the way beneath is always open. */
function wovenCells(grid: Grid, cells: Cells, places: NonNullable<MazeFile['bridges']>): Cells & { grid: Grid } {
  const taken = new Set<number>();
  const bridges = places.map(([x, y], i) => {
    const cell = grid.cellAt(x, y);
    const northSouth = cells.linkBits[cell] === bothEnds(NORTH);
    const straight = northSouth || cells.linkBits[cell] === bothEnds(EAST);
    if (!straight || taken.has(cell) || !hasRoomForBridge(grid, cells.fill, cell, (next) => taken.has(next))) {
      damaged(`bridges.${i}`, `is at ${x},${y}, which is not a straight corridor with room for a bridge`);
    }
    taken.add(cell);
    return { cell, northSouth };
  });
  return withBridges({ grid, ...cells }, bridges);
}

function thinCells(grid: Grid, rows: readonly string[], bridges: MazeFile['bridges']): Cells & { grid: Grid } {
  const codes = cellCodes(grid, rows);
  const cells = { fill: new Uint8Array(codes.length), linkBits: new Uint8Array(codes.length) };
  for (let cell = 0; cell < codes.length; cell++) {
    if (codes[cell] < SOLID) cells.linkBits[cell] = codes[cell];
    else cells.fill[cell] = codes[cell] - SOLID;
  }
  const woven = bridges ? wovenCells(grid, cells, bridges) : { grid, ...cells };
  checkLinks(woven.grid, woven, 0xff);
  return woven;
}

function blockCells(grid: Grid, rows: readonly string[]): Cells {
  const codes = cellCodes(grid, rows, BLOCK_SYMBOLS);
  const fill = new Uint8Array(codes).map((code) => (code === LADDER_UP ? OPEN : code));
  const linkBits = linkOpenCells(grid, fill);
  for (let cell = codes.indexOf(LADDER_UP); cell >= 0; cell = codes.indexOf(LADDER_UP, cell + 1)) {
    linkBits[cell] |= 1 << UP;
    linkBits[cell + grid.cellsPerStorey] |= 1 << DOWN;
  }
  checkLinks(grid, { fill, linkBits }, 1 << UP);
  return { fill, linkBits };
}

function dungeonCells(grid: Grid, rows: readonly string[], fields: DungeonFields): Cells & Layers {
  const tileCodes = new Uint8Array(cellCodes(grid, rows, DUNGEON_SYMBOLS));
  return { ...cellsOfTiles(grid, tileCodes), ...layersOf(grid, tileCodes, fields) };
}

/** The size is checked against the rows first, so that a small file cannot claim a great deal of memory. */
function gridOf(file: MazeFile): Grid {
  const { shape, height, storeys, walls, cells } = file;
  if (walls === 'block' && shape !== 'square') damaged('walls', `cannot be "block" for shape "${shape}"`);
  if (file.dungeon && (walls !== 'block' || storeys > 1)) damaged('dungeon', 'needs block walls and one storey');
  if (file.bridges && (shape !== 'square' || walls !== 'thin' || storeys > 1)) {
    damaged('bridges', 'needs square cells, thin walls and one storey');
  }
  const size = { shape, width: file.width, height, storeys };
  const cellCount = checkGridSize(size);
  if (cells.length !== height * storeys) damaged('cells', `has ${cells.length} rows, not ${height * storeys}`);
  if (cells.reduce((sum, row) => sum + row.length, 0) < cellCount) damaged('cells', 'has rows that are too short');
  return new Grid(size);
}

function endsOf(file: MazeFile, grid: Grid, fill: Uint8Array): Pick<MazeParts, 'start' | 'goals' | 'openings'> {
  const openCell = (field: string, place: number[]) => {
    const cell = grid.cellAt(place[0], place[1], place[2]);
    return cell >= 0 && fill[cell] === OPEN ? cell : damaged(field, `is at ${place}, which is not an open cell`);
  };
  const openings = file.openings.map(({ at, side }, i) => {
    const cell = openCell(`openings.${i}`, at);
    const leadsOut = side < grid.sideCount(cell) && !grid.isCrossing(cell) && fill[grid.neighbor(cell, side)] !== OPEN;
    return leadsOut ? { cell, side } : damaged(`openings.${i}`, 'is not in an outer wall');
  });
  const goals = file.goals.map((place, i) => openCell(`goals.${i}`, place));
  return { start: openCell('start', file.start), goals, openings };
}

function mazeIn(file: MazeFile): Maze {
  const grid = gridOf(file);
  const blocks = () => (file.dungeon ? dungeonCells(grid, file.cells, file.dungeon) : blockCells(grid, file.cells));
  const cells = file.walls === 'thin' ? thinCells(grid, file.cells, file.bridges) : { grid, ...blocks() };
  return mazeOf({ walls: file.walls, seed: file.seed, ...cells, ...endsOf(file, cells.grid, cells.fill) });
}

/** The maze or dungeon that `toJson` wrote. Everything is checked, so the text need not be trusted. */
export function fromJson(text: string): Maze {
  checkFileSize(text.length);
  return mazeIn(checkFields(parseJson(text)));
}

export function readJson(source: Source, options: ParseOptions): Reading {
  refuseOptions(options, [], 'JSON');
  const file = checkFields(parseJson(source.text().trim()));
  return { maze: mazeIn(file), title: file.title };
}
