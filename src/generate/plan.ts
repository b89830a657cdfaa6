import { checkGridSize, type GridSize } from '../grid/grid.ts';
import type { Walls } from '../maze/maze.ts';
import { grouped } from '../options/counts.ts';
import { checkOptions, type TilesLike } from '../options/declare.ts';
import { checkCellCount } from '../options/limits.ts';
import { conflict, MazeError } from '../options/maze-error.ts';
import { sizeForMask } from './mask.ts';
import { type Algorithm, GENERAL_ALGORITHMS, GENERATE_OPTIONS, type GenerateOptions } from './options.ts';
import { checkStoreyWalk, walksAtRandom } from './walk-limits.ts';

/** Options that were found to go together, with their defaults filled in. */
export interface Plan {
  /** The grid to carve: rooms, or for `path-first` its blocks and side walls. */
  readonly size: GridSize;
  readonly algorithm: Algorithm;
  readonly walls: Walls;
  readonly shafts: number;
  readonly bias: number;
  readonly loops: number;
  readonly weave: number;
  readonly difficulty: number | undefined;
  readonly mask: TilesLike | undefined;
  readonly picture: TilesLike | undefined;
  readonly start: GenerateOptions['start'];
  readonly goal: GenerateOptions['goal'];
}

const PATH_FIRST_SIZE = 8;
const PATH_FIRST_LEAST = 3;
const RINGS_FOR_A_SHAPE = 18;
const PICTURE_CELLS = 4_000_000;
/** A picture fixes the route, and each of these would change it. */
const NOT_WITH_PICTURE = ['mask', 'algorithm', 'loops', 'weave', 'difficulty', 'start', 'goal'] as const;
/** A random walk needs time in the square of the longest side, and Aldous–Broder's must visit every cell. */
const RANDOM_WALK_SIDE = 10_000;
const ALDOUS_BRODER_CELLS = 2_000_000;
/** Each bridge takes about a kilobyte. */
const WOVEN_CELLS = 4_000_000;

function checkTogether(options: GenerateOptions, { shape, storeys }: GridSize, algorithm: Algorithm): void {
  if (shape === 'polar' && (options.width !== undefined || options.height !== undefined)) {
    conflict('a polar maze takes rings for its size, not width and height');
  }
  if (shape !== 'polar' && options.rings !== undefined) conflict(`rings needs shape "polar", not "${shape}"`);
  if (shape !== 'square' && options.walls === 'block') conflict(`walls "block" needs shape "square", not "${shape}"`);
  if (storeys === 1 && options.shafts !== undefined) conflict('shafts needs storeys to be 2 or more');
  if (algorithm !== 'growing-tree' && options.bias !== undefined) {
    conflict(`bias needs algorithm "growing-tree", not "${algorithm}"`);
  }
  if (algorithm === 'path-first' && options.walls === 'thin') {
    conflict('algorithm "path-first" always makes blocks, so it cannot take walls "thin"');
  }
  if (options.weave) {
    if (shape !== 'square') conflict(`weave needs shape "square", not "${shape}"`);
    if (storeys > 1) conflict(`weave needs one storey, not ${storeys}`);
    if (options.walls === 'block') conflict('weave needs walls "thin", not "block"');
    if (algorithm === 'path-first') conflict('algorithm "path-first" always makes blocks, so it cannot take weave');
  }
  const end = options.start ? 'start' : options.goal && 'goal';
  if (end && options.difficulty) conflict(`difficulty chooses the ends, so it cannot take ${end}`);
  if (end && algorithm === 'path-first') conflict(`algorithm "path-first" chooses the ends, so it cannot take ${end}`);
  if (options.picture) {
    if (shape !== 'square' || storeys > 1) conflict('picture needs shape "square" and one storey');
    const other = NOT_WITH_PICTURE.find((name) => options[name]);
    if (other) conflict(`picture lays out the route, so it cannot take ${other}`);
  }
  const unusual =
    (shape !== 'square' && `shape "${shape}"`) || (storeys > 1 && 'storeys') || (options.mask && 'a mask');
  if (unusual && !GENERAL_ALGORITHMS.some((general) => general === algorithm)) {
    conflict(`algorithm "${algorithm}" cannot take ${unusual}; these can: ${GENERAL_ALGORITHMS.join(', ')}`);
  }
}

function checkSize({ size, algorithm, walls, shafts, weave, picture }: Plan): void {
  const { width, height, storeys } = size;
  const cells = checkGridSize(size);
  if (walls === 'block' && algorithm !== 'path-first') {
    checkCellCount((2 * width + 1) * (2 * height + 1) * storeys, `width ${width} by height ${height} in blocks`);
  }
  if (weave > 0 && cells > WOVEN_CELLS) {
    throw new MazeError('too-large', `weave takes at most ${grouped(WOVEN_CELLS)} cells, not ${grouped(cells)}`);
  }
  if (picture && (Math.min(width, height) < 2 || cells > PICTURE_CELLS)) {
    const sizes = `from 2x2 to ${grouped(PICTURE_CELLS)} cells, not ${width}x${height}`;
    throw new MazeError(cells > PICTURE_CELLS ? 'too-large' : 'too-small', `picture takes ${sizes}`);
  }
  const tooLarge = (limit: string, found: number) => {
    throw new MazeError('too-large', `algorithm "${algorithm}" takes at most ${limit}, not ${grouped(found)}`);
  };
  if (algorithm === 'aldous-broder' && cells > ALDOUS_BRODER_CELLS) {
    tooLarge(`${grouped(ALDOUS_BRODER_CELLS)} cells ("wilson" makes the same kind of maze)`, cells);
  }
  if (!walksAtRandom(algorithm)) return;
  if (Math.max(width, height) > RANDOM_WALK_SIDE) {
    tooLarge(`a width or height of ${grouped(RANDOM_WALK_SIDE)}`, Math.max(width, height));
  }
  checkStoreyWalk(algorithm, size, cells, shafts);
}

/** Checks `generate`'s options, alone and together, without making anything. */
export function planMaze(options: GenerateOptions): Plan {
  checkOptions(GENERATE_OPTIONS, options);
  const declared = GENERATE_OPTIONS;
  const { shape = declared.shape.default, algorithm = declared.algorithm.default } = options;
  const pathFirst = algorithm === 'path-first';
  const outline = options.mask ?? options.picture;
  const usual = pathFirst ? PATH_FIRST_SIZE : declared.width.default;
  const [width, rows] = outline?.proportional
    ? sizeForMask(outline, options.mask ? 'mask' : 'picture', shape, options.width, options.height)
    : [options.width ?? usual, options.height ?? usual];
  const rings = options.rings ?? (outline?.proportional ? RINGS_FOR_A_SHAPE : declared.rings.default);
  const height = shape === 'polar' ? rings : rows + (pathFirst ? 2 : 0);
  const plan = {
    size: { shape, width, height, storeys: options.storeys ?? declared.storeys.default },
    algorithm,
    walls: options.walls ?? (pathFirst ? 'block' : declared.walls.default),
    shafts: options.shafts ?? declared.shafts.default,
    bias: options.bias ?? declared.bias.default,
    loops: options.loops ?? declared.loops.default,
    weave: options.weave ?? declared.weave.default,
    difficulty: options.difficulty,
    mask: options.mask,
    picture: options.picture,
    start: options.start,
    goal: options.goal,
  };
  checkTogether(options, plan.size, algorithm);
  if (pathFirst && Math.min(width, rows) < PATH_FIRST_LEAST) {
    throw new MazeError(
      'too-small',
      `algorithm "path-first" needs a width and height of at least ${PATH_FIRST_LEAST}, not ${width}x${rows}`,
    );
  }
  checkSize(plan);
  return plan;
}
