import type { Point } from '../../grid/lattice.ts';
import { BLOCK, type Maze, OPEN, type Walls } from '../../maze/maze.ts';
import type { Tiles } from '../../options/declare.ts';
import { MazeError } from '../../options/maze-error.ts';
import { solve } from '../../solve/solve.ts';
import { blockMaze, thinMaze } from '../tile-map.ts';
import { chooseEnds, type Hints, type Place } from './ends.ts';

/** A square grid as it was read from a picture. With thin walls, the walls and posts are tiles too. */
export interface TileGrid extends Tiles {
  readonly walls: Walls;
  /** The distance from one passage to the next, in pixels. */
  readonly pitch: number;
  /** The middle of a tile in the picture. */
  pointOf(x: number, y: number): Point;
}

/** One way to read a picture. */
export interface Candidate {
  readonly maze: Maze;
  readonly gridded: boolean;
  readonly passage: number;
  /** From 0, if the picture shows both ends and a route joins them, to 2, if wall and floor may well be swapped. */
  readonly doubt: number;
  /** How many of its ends the picture does not show, and whether a route joins them. */
  readonly guessed: number;
  readonly joined: boolean;
  pointOf(x: number, y: number): Point;
  /** The cells of a way between the ends that keeps to the middle of the passages, where there is no grid. */
  readonly way?: number[];
}

/** A grid this large cannot fit by chance, so it is not solved just to check it. */
const MOST_CHECKED_TILES = 250_000;

/** The tiles round the edge of a rectangle, clockwise from its top left. */
function ringOf(width: number, left: number, top: number, right: number, bottom: number): number[] {
  const ring: number[] = [];
  for (let x = left; x < right; x++) ring.push(top * width + x);
  for (let y = top; y < bottom; y++) ring.push(y * width + right);
  for (let x = right; x > left; x--) ring.push(bottom * width + x);
  for (let y = bottom; y > top; y--) ring.push(y * width + left);
  return ring;
}

const borderOf = ({ width, height }: Tiles) => ringOf(width, 0, 0, width - 1, height - 1);

/** Whether most of the border is wall. */
export function isWalled(grid: Tiles): boolean {
  const border = borderOf(grid);
  return 3 * border.filter((tile) => grid.tiles[tile] === OPEN).length < border.length;
}

/** The box round the tiles of one value, as its first and last columns and rows. */
export function boundsOf({ width, tiles }: Tiles, value: number): [number, number, number, number] {
  const [top, bottom] = [tiles.indexOf(value), tiles.lastIndexOf(value)].map((tile) => Math.floor(tile / width));
  let [left, right] = [width, 0];
  for (let y = top; y <= bottom && (left > 0 || right < width - 1); y++) {
    const row = tiles.subarray(y * width, (y + 1) * width);
    if (!row.includes(value)) continue;
    left = Math.min(left, row.indexOf(value));
    right = Math.max(right, row.lastIndexOf(value));
  }
  return [left, top, right, bottom];
}

/** Whether the outermost floor runs all the way round, as the paper inside a frame does, or a wall taken for floor. */
function hasOuterCorridor(grid: Tiles): boolean {
  const ring = ringOf(grid.width, ...boundsOf(grid, OPEN));
  const closed = ring.filter((tile) => grid.tiles[tile] !== OPEN).length;
  return ring.length > 16 && (closed === 0 || (closed <= 2 && ring.length > 60));
}

/** The first tile of each open stretch of the border, in reading order. */
function gapsOf(grid: TileGrid): number[] {
  if (!isWalled(grid)) return [];
  const isOpen = (tile: number | undefined) => grid.tiles[tile ?? 0] === OPEN;
  const border = borderOf(grid);
  const isPost = (tile: number) =>
    grid.walls === 'thin' && ((tile % grid.width) + Math.floor(tile / grid.width)) % 2 === 0;
  const firsts = border.flatMap((tile, i) => {
    if (!isOpen(tile) || isOpen(border.at(i - 1))) return [];
    return [isPost(tile) ? border[(i + 1) % border.length] : tile];
  });
  return firsts.sort((a, b) => a - b);
}

/** The open cell at a point. Each step goes to the nearest of the tiles around, which finds it under any perspective. */
function tileAt(grid: TileGrid, point: Point): number | undefined {
  const { width, height, tiles } = grid;
  const stride = grid.walls === 'thin' ? 2 : 1;
  const away = ([x, y]: number[]) => Math.hypot(grid.pointOf(x, y).x - point.x, grid.pointOf(x, y).y - point.y);
  const around = ([x, y]: number[]) =>
    [0, -stride, stride]
      .flatMap((dx) => [0, -stride, stride].map((dy) => [x + dx, y + dy]))
      .filter(([column, row]) => column >= 0 && row >= 0 && column < width && row < height)
      .sort((a, b) => away(a) - away(b));
  let nearest = [stride - 1, stride - 1];
  for (let [next] = around(nearest); away(next) < away(nearest); [next] = around(nearest)) nearest = next;
  const open = around(nearest).find(([x, y]) => tiles[y * width + x] === OPEN);
  return open && away(open) <= grid.pitch * (stride === 2 ? 0.75 : 0.36) ? open[1] * width + open[0] : undefined;
}

/** Gives the middle of a cell of the grid's maze. */
export function cellPoints(grid: TileGrid): TileGrid['pointOf'] {
  return grid.walls === 'thin' ? (x, y) => grid.pointOf(2 * x + 1, 2 * y + 1) : grid.pointOf;
}

/** Settles the ends of a grid, and makes its maze. */
export function candidateOf(grid: TileGrid, hints: Hints): Candidate {
  const { width, height, tiles, walls, pitch } = grid;
  if (!tiles.includes(OPEN) || !tiles.includes(BLOCK)) throw new MazeError('bad-file', 'the picture has no maze in it');
  const placeOf = (at: number): Place => ({ at, ...grid.pointOf(at % width, Math.floor(at / width)) });
  const locate = (point: Point) => {
    const tile = tileAt(grid, point);
    return tile === undefined ? undefined : placeOf(tile);
  };
  const [start, goal] = chooseEnds({ pitch, gaps: gapsOf(grid).map(placeOf), locate }, hints);
  const map = { width, height, tiles, start: start?.at, goals: goal ? [goal.at] : [] };
  const maze = walls === 'thin' ? thinMaze(map) : blockMaze(map);
  const joined = tiles.length > MOST_CHECKED_TILES || solve(maze) !== null;
  return {
    maze,
    gridded: true,
    passage: pitch / 2,
    doubt: hasOuterCorridor(grid) ? 2 : +!(start && goal && joined),
    guessed: [start, goal].filter((end) => !end).length,
    joined,
    pointOf: cellPoints(grid),
  };
}
