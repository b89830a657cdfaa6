import { UP } from '../../grid/directions.ts';
import { Grid } from '../../grid/grid.ts';
import { type Marks, settleEnds } from '../../maze/ends.ts';
import { Links } from '../../maze/links.ts';
import { ABSENT, BLOCK, type MazeParts, OPEN, type Opening } from '../../maze/maze.ts';
import { MazeError } from '../../options/maze-error.ts';
import { blockMaze, thinMaze } from '../tile-map.ts';
import type { Flattened } from './flatten.ts';
import { gidOf, gidOfWalls } from './tiles.ts';

/** How a map's tiles make cells. With `thin`, room x,y is tile 2x + 1, 2y + 1. */
export type Style = 'block' | 'thin' | 'hex';

/** Whether thin walls can still say all that the tiles do: an edit may have cleared a post or resized the map. */
export function fitsThinWalls({ width, height, storeys, ground }: Flattened): boolean {
  if (width < 3 || height < 3 || !(width & height & 1)) return false;
  for (let row = 0; row < height * storeys; row++) {
    if ((row % height) & 1) continue;
    for (let x = 0; x < width; x += 2) if (ground[row * width + x] !== gidOf('wall')) return false;
  }
  return true;
}

/** A side between hexagons has a wall if the tile on either side has one there. */
function hexStorey(width: number, height: number, gids: Uint8Array, fill: Uint8Array, marks: Marks): MazeParts {
  const grid = new Grid({ shape: 'hex', width, height, storeys: 1 });
  const links = new Links({ grid, linkBits: new Uint8Array(fill.length) });
  const openings: Opening[] = [];
  const isWalled = (cell: number, side: number) => Math.max(0, gids[cell] - gidOfWalls(0)) & (1 << side);
  for (let cell = 0; cell < fill.length; cell++) {
    for (let side = 0; side < 6 && fill[cell] === OPEN; side++) {
      if (isWalled(cell, side)) continue;
      const next = grid.neighbor(cell, side);
      const beyond = fill[next] ?? ABSENT;
      if (beyond === OPEN && !isWalled(next, grid.back(cell, side))) links.add(cell, side);
      else if (beyond === ABSENT && gids[cell] >= gidOfWalls(0)) openings.push({ cell, side });
    }
  }
  const ends = settleEnds(
    fill,
    openings.map(({ cell }) => cell),
    marks,
  );
  return { grid, walls: 'thin', fill, linkBits: links.linkBits, openings, ...ends };
}

function storeyOf(tiles: Flattened, style: Style, storey: number, ends: Marks): MazeParts {
  const { width, height } = tiles;
  const [first, end] = [storey * width * height, (storey + 1) * width * height];
  const gids = tiles.ground.subarray(first, end);
  const fills = new Uint8Array(256).fill(ABSENT, 0, 1);
  fills[gidOf('wall')] = BLOCK;
  fills[gidOf('rock')] = style === 'thin' ? ABSENT : BLOCK;
  const fill = gids.map((gid) => fills[gid]);
  const onStorey = (list: readonly number[] = []) =>
    list.filter((at) => at >= first && at < end).map((at) => at - first);
  const marks = { start: onStorey(ends.start === undefined ? [] : [ends.start]).at(0), goals: onStorey(ends.goals) };
  if (style === 'hex') return hexStorey(width, height, gids, fill, marks);
  return (style === 'thin' ? thinMaze : blockMaze)({ width, height, tiles: fill, ...marks });
}

/** Puts storeys on top of each other, and links them where a ladder leads up. */
function stack(tiles: Flattened, style: Style, storeys: readonly MazeParts[], ends: Marks): MazeParts {
  const { shape, width, height, cellCount } = storeys[0].grid;
  const grid = new Grid({ shape, width, height, storeys: storeys.length });
  const fill = new Uint8Array(grid.cellCount);
  const links = new Links({ grid, linkBits: fill });
  storeys.forEach((storey, i) => {
    fill.set(storey.fill, i * cellCount);
    links.linkBits.set(storey.linkBits, i * cellCount);
  });
  for (let cell = 0; cell < grid.cellCount; cell++) {
    const { x, y, storey } = grid.pointOf(cell);
    const [column, row] = style === 'thin' ? [2 * x + 1, 2 * y + 1] : [x, y];
    const mark = tiles.marks[(storey * tiles.height + row) * tiles.width + column];
    if (mark !== gidOf('ladder-up') && mark !== gidOf('ladder-both')) continue;
    if (fill[cell] === OPEN && fill[cell + cellCount] === OPEN) links.add(cell, UP);
    else throw new MazeError('bad-file', `the ladder at ${column},${row} of storey ${storey + 1} leads up to no floor`);
  }
  const levelOf = (tile: number) => Math.floor(tile / (tiles.width * tiles.height));
  const startLevel = levelOf(ends.start ?? 0);
  const goalLevels = ends.goals?.length ? [...new Set(ends.goals.map(levelOf))] : [storeys.length - 1];
  const start = storeys[startLevel].start + startLevel * cellCount;
  const goals = goalLevels.flatMap((level) => storeys[level].goals.map((cell) => cell + level * cellCount));
  const openings = storeys.flatMap((storey, i) =>
    storey.openings.map(({ cell, side }) => ({ cell: cell + i * cellCount, side })),
  );
  return { grid, walls: storeys[0].walls, fill, linkBits: links.linkBits, start, goals, openings };
}

/** The maze that a map's tiles make. Its ends are given as tiles. */
export function readCells(tiles: Flattened, style: Style, ends: Marks): MazeParts {
  const storeys = Array.from({ length: tiles.storeys }, (_, storey) => storeyOf(tiles, style, storey, ends));
  return storeys.length === 1 ? storeys[0] : stack(tiles, style, storeys, ends);
}
