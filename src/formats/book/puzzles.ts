import { generate } from '../../generate/generate.ts';
import type { Mask } from '../../generate/mask.ts';
import type { GenerateOptions } from '../../generate/options.ts';
import { Grid } from '../../grid/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Seed } from '../../options/declare.ts';
import { randomStream } from '../../random/seed.ts';
import { ICONS } from '../drawing/icons.ts';
import { type Look, lookOf } from '../drawing/look.ts';
import { shapeMask } from '../masks/drawn-mask.ts';
import { MASK_SHAPES, type ShapeName } from '../masks/shapes.ts';
import type { Box } from './margins.ts';
import { BOOK_OPTIONS, BOOK_SHAPES, type BookPlan, type BookShape } from './options.ts';

export interface Puzzle {
  readonly maze: Maze;
  readonly level: number;
  readonly shape: BookShape;
  readonly look: Look;
}

/** In points, a cell's width at the start of level 1 and at the end of level 5, in a box of `USUAL_BOX` square points. */
const [LARGEST_CELL, SMALLEST_CELL] = [32, 12.5];
const USUAL_BOX = 180_000;
const LEAST_CELLS = 6;
/** Fewer cells across than these would not show a shape. */
const LEAST_FOR = { mask: 18, picture: 26 };
/** A picture's route is long whatever its size, so a book that chooses its own kinds saves them for this level. */
const FIRST_PICTURE_LEVEL = 3;
/** The shapes that can be told with few cells. A book uses them first. */
const PLAIN_SHAPES: readonly ShapeName[] = ['heart', 'house', 'star', 'crown'];
/** Those that can be told when drawn in blocks of four cells. */
const PICTURE_SHAPES: readonly ShapeName[] = [...PLAIN_SHAPES, 'tree', 'moon', 'butterfly', 'rocket'];
/** A picture needs finer cells: this share of the usual, down to so many points. */
const [PICTURE_CELL, SMALLEST_PICTURE_CELL] = [0.55, 9];
const [ARROWS_SHARE, ICONS_SHARE] = [0.1, 0.2];
const WEAVE = 0.7;

/** The options for a kind of maze that fills a box `across` by `down` cells. */
function optionsFor(shape: BookShape, across: number, down: number, level: number, mask: () => Mask): GenerateOptions {
  const short = Math.min(across, down);
  // Size sets most of a level. The easiest ends of a small maze would leave nearly all of it unused.
  const difficulty = Math.min(5, level + 1);
  if (shape === 'polar') return { shape, rings: Math.max(4, Math.round(short / 1.95)), difficulty };
  if (shape === 'mask') {
    const outline = mask();
    const scale = Math.max(1.5, LEAST_FOR.mask / short) * Math.min(across / outline.width, down / outline.height);
    return { mask: outline, width: Math.round(outline.width * scale), difficulty };
  }
  if (shape === 'picture') {
    const [width, height] = [across, down].map(
      (cells) => 2 * Math.round((cells * Math.max(1, LEAST_FOR.picture / short)) / 2),
    );
    return { picture: mask(), width, height };
  }
  const cells = shape === 'weave' ? 'square' : shape;
  const extentOf = (size: number) => new Grid({ shape: cells, width: size, height: size, storeys: 1 }).extent;
  const [small, large] = [extentOf(4), extentOf(8)];
  const fitting = (axis: 'x' | 'y', room: number) =>
    Math.max(
      LEAST_CELLS,
      Math.round(4 + (4 * (room * (shape === 'triangle' ? 1.25 : 1) - small[axis])) / (large[axis] - small[axis])),
    );
  const size = { width: fitting('x', across), height: fitting('y', down) };
  return { shape: cells, ...size, difficulty, weave: shape === 'weave' ? WEAVE : undefined };
}

/** The look of a maze in a book. Pure black prints more sharply than the ink of a screen, which takes four plates. */
export function bookLook({ options }: BookPlan, maze: Pick<Maze, 'walls' | 'bridges'>, round = false): Look {
  const woven = maze.bridges.length > 0;
  const plain = !options.blackAndWhite && !options.background;
  const given = { ...options, ink: options.ink ?? (plain ? 'black' : undefined) };
  const corners = options.corners ?? (round ? 'round' : 'square');
  const ends = options.ends ?? BOOK_OPTIONS.ends.default;
  return lookOf(maze, { ...given, corners, ends, look: woven ? 'tubes' : options.look });
}

/** A book's mazes, each larger and no easier than the last of its kind, and no two alike. Each fills a box. */
export function puzzlesOf(plan: BookPlan, seed: Seed, box: Pick<Box, 'width' | 'height'>): Puzzle[] {
  const { count, levels, shapes = BOOK_SHAPES } = plan;
  const random = randomStream(seed, 'book');
  const detailed = MASK_SHAPES.filter((name) => name !== 'circle' && !PLAIN_SHAPES.includes(name));
  const inTurn = (...lists: (readonly ShapeName[])[]) => {
    const masks = lists.flatMap((names) => random.shuffle([...names])).map(shapeMask);
    let used = 0;
    return () => masks[used++ % masks.length];
  };
  const [nextMask, nextPicture] = [inTurn(PLAIN_SHAPES, detailed), inTurn(PICTURE_SHAPES)];
  // The marks at the ends take room at both ends of the box's longer side.
  const kept = 1 - (ICONS[plan.options.ends ?? 'arrows'] ? ICONS_SHARE : ARROWS_SHARE);
  const [width, height] = box.width > box.height ? [kept * box.width, box.height] : [box.width, kept * box.height];
  const seen = new Set<string>();
  const span = levels[1] - levels[0] + 1;
  return Array.from({ length: count }, (_, i) => {
    const level = levels[0] + Math.min(span - 1, Math.floor((span * i) / Math.max(1, count - 1)));
    const through = (levels[0] - 1 + (span * (i + 0.5)) / count) / 5;
    const cell =
      LARGEST_CELL * (SMALLEST_CELL / LARGEST_CELL) ** through * ((box.width * box.height) / USUAL_BOX) ** 0.2;
    const next = shapes[i % shapes.length];
    const shape = next === 'picture' && !plan.shapes && level < FIRST_PICTURE_LEVEL ? 'square' : next;
    const size = shape === 'picture' ? Math.max(SMALLEST_PICTURE_CELL, PICTURE_CELL * cell) : cell;
    const options = optionsFor(shape, width / size, height / size, level, shape === 'mask' ? nextMask : nextPicture);
    const round =
      shape === 'weave' || (shape !== 'mask' && (Math.floor(i / shapes.length) + (i % shapes.length)) % 2 === 1);
    for (;;) {
      const maze = generate({ ...options, seed: random.state().join() + random.bits() });
      const walls = `${shape} ${maze.linkBits.join()}`;
      if (seen.has(walls)) continue;
      seen.add(walls);
      return { maze, level, shape, look: bookLook(plan, maze, round) };
    }
  });
}
