import { Grid } from '../../grid/grid.ts';
import type { Point } from '../../grid/lattice.ts';
import { linkOpenCells } from '../../maze/blocks.ts';
import { ABSENT, BLOCK, Maze, OPEN } from '../../maze/maze.ts';
import { MazeError } from '../../options/maze-error.ts';
import { cheapestWay } from '../../solve/cheapest.ts';
import { blobsOf, heightOf, middleOf, widthOf } from './blobs.ts';
import { chooseEnds, type Hints, MOST_GAPS, type Place, refuseUnknownEnds } from './ends.ts';
import type { Figure, Page } from './find-figures.ts';
import { type Passages, passagesOf } from './passages.ts';
import type { Candidate } from './tiles-to-maze.ts';

/** The size of the picture that the page was made from, and its pixels along the side of one of the page's. */
export interface Original {
  readonly width: number;
  readonly height: number;
  readonly factor: number;
}

const LEAST_PASSAGE = 3;
/** The main passages hold at least this share of the floor. */
const LEAST_SHARE = 0.6;

function refuse(problem: string): never {
  throw new MazeError(
    'bad-file',
    `${problem}; try a sharper picture of the maze alone, or give the size of its blocks (--pixels N)`,
  );
}

function placeOf({ width, origin, size }: Passages, at: number): Place {
  return {
    at,
    x: origin.x + (at % width) * size + (size >> 1) + 0.5,
    y: origin.y + Math.floor(at / width) * size + (size >> 1) + 0.5,
  };
}

/** Closes every floor but the largest: the pockets between the outline and the outer wall, and sealed rooms. */
function keepMainFloor({ width, tiles }: Passages, passage: number): void {
  const { blobs, labels } = blobsOf(
    tiles.map((tile) => +(tile === OPEN)),
    width,
    false,
  );
  const rooms = blobs.filter(({ area }) => area > passage * passage).sort((a, b) => b.area - a.area);
  const floor = rooms.reduce((sum, { area }) => sum + area, 0);
  if (!(rooms[0]?.area > LEAST_SHARE * floor)) refuse('the passages in the picture do not join up');
  if (rooms[0].area < 6 * passage * passage) refuse('no maze was found in the picture');
  for (let i = 0; i < tiles.length; i++) if (tiles[i] === OPEN && labels[i] !== rooms[0].label) tiles[i] = BLOCK;
}

/** The widest point of each stretch along which the floor meets the outside. */
function gapsOf(passages: Passages, passage: number): Place[] {
  const { width, tiles, clearance } = passages;
  const meets = tiles.map(
    (tile, at) => +(tile === OPEN && [1, -1, width, -width].some((step) => tiles[at + step] === ABSENT)),
  );
  const { blobs, labels } = blobsOf(meets, width, true);
  const widest = blobs.map(() => -1);
  labels.forEach((label, at) => {
    if (label > 0 && !(clearance[widest[label - 1]] >= clearance[at])) widest[label - 1] = at;
  });
  const places = widest.sort((a, b) => clearance[b] - clearance[a]).map((at) => placeOf(passages, at));
  // A speck or an arrow can split one gap in two.
  const apart = (a: Place, b: Place) => Math.hypot(a.x - b.x, a.y - b.y) > passage;
  return places
    .filter((place, i) => i > 4 * MOST_GAPS || places.slice(0, i).every((other) => apart(place, other)))
    .sort((a, b) => a.at - b.at);
}

/** The nearest open tile within `reach` pixels. */
function openNear(passages: Passages, { x, y }: Point, reach: number): Place | undefined {
  const { width, height, tiles, origin, size } = passages;
  const [column, row] = [Math.floor((x - origin.x) / size), Math.floor((y - origin.y) / size)];
  let [best, least] = [-1, reach / size + 0.5];
  const steps = Math.ceil(least);
  for (let down = Math.max(0, row - steps); down <= Math.min(height - 1, row + steps); down++) {
    for (let across = Math.max(0, column - steps); across <= Math.min(width - 1, column + steps); across++) {
      const away = Math.hypot(across - column, down - row);
      if (tiles[down * width + across] === OPEN && away < least) [best, least] = [down * width + across, away];
    }
  }
  return best < 0 ? undefined : placeOf(passages, best);
}

/** Whether the outline is an ellipse: it covers the ellipse in its box, and little else. */
function isRound(passages: Passages, figure: Figure): boolean {
  const middle = middleOf(figure);
  let [inside, astray] = [0, 0];
  passages.tiles.forEach((tile, at) => {
    const { x, y } = placeOf(passages, at);
    inside += +(tile !== ABSENT);
    astray += +(
      Math.hypot((x - middle.x) / widthOf(figure), (y - middle.y) / heightOf(figure)) < 0.5 !==
      (tile !== ABSENT)
    );
  });
  return astray < 0.12 * inside;
}

/** A maze with a cell for each pixel of the original picture. */
function pixelMaze(passages: Passages, { width, height, factor }: Original, start: number, goal: number): Maze {
  const tileAlong = (pixel: number, origin: number, count: number) => {
    const tile = Math.floor((Math.floor(pixel / factor) - origin) / passages.size);
    return tile < count ? tile : -1;
  };
  const columns = Int32Array.from({ length: width }, (_, x) => tileAlong(x, passages.origin.x, passages.width));
  const fill = new Uint8Array(width * height).fill(ABSENT);
  for (let y = 0; y < height; y++) {
    const row = tileAlong(y, passages.origin.y, passages.height);
    for (let x = 0; x < width && row >= 0; x++) {
      if (columns[x] >= 0) fill[y * width + x] = passages.tiles[row * passages.width + columns[x]];
    }
  }
  const grid = new Grid({ shape: 'square', width, height, storeys: 1 });
  return new Maze({
    grid,
    walls: 'block',
    fill,
    linkBits: linkOpenCells(grid, fill),
    start,
    goals: [goal],
    openings: [],
  });
}

/** The cheapest way through the tiles, where a step costs more the nearer it is to a wall. */
function centredWay(passages: Passages, passage: number, from: Place, to: Place): Point[] {
  const { width, height, tiles, clearance } = passages;
  const grid = new Grid({ shape: 'square', width, height, storeys: 1 });
  const cost = (next: number) => 1 + Math.round((passage / clearance[next]) ** 3);
  const way = cheapestWay({ grid, linkBits: linkOpenCells(grid, tiles) }, from.at, [to.at], { cost });
  return joined(way.map((at) => placeOf(passages, at)));
}

/** Whether a way crosses a line too faint to count as ink, which may be a wall all the same. */
function crossesFaintLine(page: Page, way: readonly Point[], passage: number): boolean {
  const isFaint = (x: number, y: number) =>
    page.darkness[Math.floor(y) * page.width + Math.floor(x)] >= 0.6 * page.threshold;
  const bearings = Array.from({ length: 8 }, (_, i) => [Math.cos((i * Math.PI) / 8), Math.sin((i * Math.PI) / 8)]);
  const reaches = [-0.4, -0.27, -0.13, 0.13, 0.27, 0.4].map((share) => share * passage);
  return way.some(
    ({ x, y }) =>
      isFaint(x, y) && bearings.some(([dx, dy]) => reaches.every((reach) => isFaint(x + reach * dx, y + reach * dy))),
  );
}

/** Every pixel of a way whose points lie in one row or column with the next. */
function joined(points: readonly Point[]): Point[] {
  return points.flatMap((to, i) => {
    const from = points[i - 1];
    if (!from) return [to];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    return Array.from({ length: Math.abs(dx + dy) }, (_, step) => ({
      x: from.x + Math.sign(dx) * (step + 1),
      y: from.y + Math.sign(dy) * (step + 1),
    }));
  });
}

/** Reads a maze of any shape as the free pixels inside its outline. */
export function readPassages(page: Page, figure: Figure, hints: Hints, original: Original): Candidate {
  const { passage } = figure;
  if (passage < LEAST_PASSAGE) refuse('the picture fits no square grid, and its passages are too narrow to follow');
  const passages = passagesOf(page, figure, hints.marks);
  keepMainFloor(passages, passage / passages.size);
  const gaps = gapsOf(passages, passage);
  if (gaps.length > MOST_GAPS) refuse('no maze with a whole outer wall was found in the picture');
  const centre =
    gaps.length === 1 && isRound(passages, figure) ? openNear(passages, middleOf(figure), passage) : undefined;
  const locate = (point: Point) => openNear(passages, point, 0.3 * passage);
  const [start, goal] = chooseEnds({ pitch: passage + figure.wall, gaps, centre, locate }, hints);
  if (!start || !goal) refuseUnknownEnds();

  const way = centredWay(passages, passage, start, goal);
  if (crossesFaintLine(page, way, passage))
    refuse('some lines in the picture are too faint to tell whether they are walls');
  if (way.length < 3 * passage && !(hints.start || hints.goal)) refuse('no maze was found in the picture');

  const { factor, width, height } = original;
  const pixelOf = ({ x, y }: Point) => ({
    x: Math.min(width - 1, Math.floor(x * factor)),
    y: Math.min(height - 1, Math.floor(y * factor)),
  });
  const cellOf = ({ x, y }: Point) => y * width + x;
  const pointOf = (x: number, y: number) => ({ x: (x + 0.5) / factor, y: (y + 0.5) / factor });
  return {
    maze: pixelMaze(passages, original, cellOf(pixelOf(start)), cellOf(pixelOf(goal))),
    gridded: false,
    passage,
    doubt: 0,
    guessed: 0,
    joined: true,
    pointOf,
    way: joined(way.map(pixelOf)).map(cellOf),
  };
}
