import { firstDirection, SET_SIZE } from '../grid/directions.ts';
import type { CellPoint, Grid, Shape } from '../grid/grid.ts';
import type { Bridge } from '../grid/woven.ts';
import type { Seed } from '../options/declare.ts';
import { MazeError, quote } from '../options/maze-error.ts';
import { type Layers, type Lock, numberRooms, type Origin, type Passage, type Room } from './layers.ts';

/** What fills a cell: nothing, a block of wall, or (under a mask) no part of the maze at all. */
export const OPEN = 0;
export const BLOCK = 1;
export const ABSENT = 2;

/** `thin` walls lie between cells. `block` walls are solid cells, and open cells side by side are always linked. */
export type Walls = 'thin' | 'block';

/** A gap in the outer wall: one side of an open cell, with no part of the maze beyond it. */
export interface Opening {
  readonly cell: number;
  readonly side: number;
}

/** What a maze is made of. The maze takes the arrays over, and nothing changes them afterwards. */
export interface MazeParts extends Layers {
  readonly grid: Grid;
  readonly walls: Walls;
  /** For each cell, the set of directions that can be walked. Links go both ways, between open cells. */
  readonly linkBits: Uint8Array;
  /** For each cell, `OPEN`, `BLOCK` or `ABSENT`. */
  readonly fill: Uint8Array;
  readonly start: number;
  readonly goals: readonly number[];
  readonly openings: readonly Opening[];
  readonly seed?: Seed;
}

const NONE: readonly never[] = Object.freeze([]);

/** An immutable maze of any shape. A cell is an integer below `cellCount`. */
export class Maze implements MazeParts {
  readonly shape: Shape;
  /** In cells. For a polar maze, the cells in the outermost ring. */
  readonly width: number;
  /** In cells. For a polar maze, the rings. */
  readonly height: number;
  readonly storeys: number;
  readonly cellCount: number;
  readonly walls: Walls;
  /** The seed that makes this maze again, where one does. */
  readonly seed: Seed | undefined;
  readonly start: number;
  readonly goals: readonly number[];
  readonly openings: readonly Opening[];
  /** The squares of a woven maze that cross over a passage. The cell beneath each is `grid.otherLevel(cell)`. */
  readonly bridges: readonly Bridge[];
  /** Neighbours and geometry, for drawing a maze yourself. */
  readonly grid: Grid;
  readonly linkBits: Uint8Array;
  readonly fill: Uint8Array;
  // The layers. Where a maze lacks one, a list is empty and anything else is undefined.
  readonly tileCodes: Uint8Array | undefined;
  readonly rooms: readonly Room[];
  readonly caveNumbers: Uint32Array | undefined;
  readonly passages: readonly Passage[];
  readonly passageNumbers: Uint32Array | undefined;
  readonly locks: readonly Lock[];
  readonly origin: Origin | undefined;
  /** Made when first needed, since most callers never ask. */
  #roomNumbers: Uint32Array | undefined;

  constructor(parts: MazeParts) {
    const { grid } = parts;
    this.shape = grid.shape;
    this.width = grid.width;
    this.height = grid.height;
    this.storeys = grid.storeys;
    this.cellCount = grid.cellCount;
    this.walls = parts.walls;
    this.seed = parts.seed;
    this.start = parts.start;
    this.goals = Object.freeze(parts.goals.slice());
    this.openings = Object.freeze(parts.openings.map(({ cell, side }) => Object.freeze({ cell, side })));
    this.bridges = grid.bridges;
    this.grid = grid;
    this.linkBits = parts.linkBits;
    this.fill = parts.fill;
    this.tileCodes = parts.tileCodes;
    this.rooms = parts.rooms ?? NONE;
    this.caveNumbers = parts.caveNumbers;
    this.passages = parts.passages ?? NONE;
    this.passageNumbers = parts.passageNumbers;
    this.locks = parts.locks ?? NONE;
    this.origin = parts.origin;
    if (new.target === Maze) Object.freeze(this);
  }

  /** The cell at a column, row and storey. A place outside the maze is an error. */
  cellAt(x: number, y: number, storey = 0): number {
    const whole = Number.isInteger(x) && Number.isInteger(y) && Number.isInteger(storey);
    const cell = whole ? this.grid.cellAt(x, y, storey) : -1;
    if (cell >= 0) return cell;
    const tall = this.storeys > 1 || storey !== 0;
    const place = (tall ? [x, y, storey] : [x, y]).map(quote).join(',');
    const size = `${this.width}x${this.height}${tall ? `x${this.storeys}` : ''}`;
    throw new MazeError('bad-cell', `there is no cell at ${place} in this ${size} maze, which counts from 0`);
  }

  /** The column, row and storey of a cell. */
  pointOf(cell: number): CellPoint {
    return this.grid.pointOf(checkCell(this, cell));
  }

  /** Whether a cell can be stood in. */
  isOpen(cell: number): boolean {
    return this.fill[checkCell(this, cell)] === OPEN;
  }

  /** The cells one step away. */
  links(cell: number): number[] {
    const cells: number[] = [];
    for (let rest = this.linkBits[checkCell(this, cell)]; rest; rest &= rest - 1) {
      cells.push(this.grid.step(cell, firstDirection(rest)));
    }
    return cells;
  }

  /** The index in `rooms` of the room that holds a cell, or −1. Walls and doors count, but a cave holds only its floor. */
  roomIndexAt(cell: number): number {
    checkCell(this, cell);
    if (this.rooms.length === 0) return -1;
    this.#roomNumbers ??= numberRooms(this.width, this.cellCount, this);
    return this.#roomNumbers[cell] - 1;
  }

  /** The room that holds a cell, if one does. */
  roomAt(cell: number): Room | undefined {
    const index = this.roomIndexAt(cell);
    return index < 0 ? undefined : this.rooms[index];
  }

  /** Whether a step can be taken from a cell across a side, or `UP` or `DOWN`. For inner loops: it checks nothing. */
  hasLink(cell: number, direction: number): boolean {
    return (this.linkBits[cell] & (1 << direction)) !== 0;
  }

  /** How many steps can be taken from a cell: 1 in a dead end, and 3 or more at a junction. It checks nothing. */
  linkCount(cell: number): number {
    return SET_SIZE[this.linkBits[cell]];
  }

  /** Whether a side of a cell is closed: it has neither a link nor an opening. */
  hasWall(cell: number, side: number): boolean {
    checkSide(this, cell, side);
    if (this.linkBits[cell] & (1 << side)) return false;
    const { openings } = this;
    for (let i = 0; i < openings.length; i++) {
      if (openings[i].cell === cell && openings[i].side === side) return false;
    }
    return true;
  }
}

/** Returns a cell of the maze, and refuses any other value. */
export function checkCell(maze: Pick<Maze, 'cellCount'>, cell: number, name = 'cell'): number {
  if (Number.isInteger(cell) && cell >= 0 && cell < maze.cellCount) return cell;
  throw new MazeError(
    'bad-cell',
    `${name} must be a whole number from 0 to ${maze.cellCount - 1}, as cellAt(x, y) gives, not ${quote(cell)}`,
  );
}

/** Refuses anything but a cell of the maze and one of its sides. */
export function checkSide(maze: Maze, cell: number, side: number): void {
  const count = maze.grid.sideCount(checkCell(maze, cell));
  if (Number.isInteger(side) && side >= 0 && side < count) return;
  throw new MazeError('bad-cell', `side must be from 0 to ${count - 1}, not ${quote(side)}`);
}
