import type { Maze } from '../../maze/maze.ts';
import { OPEN } from '../../maze/maze.ts';
import { MazeError } from '../../options/maze-error.ts';
import { type ParseOptions, refuseOptions } from '../options.ts';
import type { Reading, Source } from '../source.ts';
import { blockMaze, thinMaze } from '../tile-map.ts';
import { decodePng } from './chunks.ts';
import { findGrid, type Sampling } from './find-grid.ts';
import { readNoted } from './read-noted.ts';
import { GREEN, HUE_BITS, RED, recode, type Shades, shadesOf, survey, WHITE } from './shades.ts';

const LEAST_CONTRAST = 24;

interface Patch {
  readonly hue: number;
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

/** The middle and size of all the pixels of a hue, unless they are spread too widely to be one mark. */
function patchOf({ width, height, shades }: Shades, hue: number): Patch[] {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let at = 0, y = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if ((shades[at] & HUE_BITS) !== hue) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  const size = Math.max(right - left, bottom - top) + 1;
  return size * 3 <= Math.max(width, height) ? [{ hue, x: (left + right) / 2, y: (top + bottom) / 2, size }] : [];
}

/** The tile that a patch marks, if it is no larger than a cell. */
function tileUnder(patch: Patch | undefined, { xs, ys, walls }: Sampling): number | undefined {
  const pitch = ((xs[xs.length - 1] - xs[0]) / Math.max(1, xs.length - 1)) * (walls === 'thin' ? 2 : 1);
  if (!patch || patch.size > pitch + 1) return undefined;
  const nearest = (samples: readonly number[], at: number) =>
    samples.reduce((best, sample, i) => (Math.abs(sample - at) < Math.abs(samples[best] - at) ? i : best), 0);
  return nearest(ys, patch.y) * xs.length + nearest(xs, patch.x);
}

function readUnnoted(picture: Shades, options: ParseOptions): Maze {
  const { width, height } = picture;
  const { used, threshold, contrast } = survey(picture);
  const patches = [GREEN, RED]
    .filter((hue) => used.some((present, shade) => present && (shade & HUE_BITS) === hue))
    .flatMap((hue) => patchOf(picture, hue));
  const patchWith = (hue: number) => patches.find((patch) => patch.hue === hue);
  const inks = used.map(
    (_, shade) => +((shade & WHITE) < threshold !== Boolean(options.invert) && !patchWith(shade & HUE_BITS)),
  );
  const ink = recode(picture, inks);
  if (contrast < LEAST_CONTRAST || !ink.includes(1)) {
    throw new MazeError('bad-file', 'the picture is all one shade; a maze needs dark walls on a light ground');
  }

  const sampling = findGrid({ width, height, tiles: ink }, options.pixels);
  const { xs, ys } = sampling;
  const whole = xs.length === width && ys.length === height;
  const tiles = whole ? ink : new Uint8Array(xs.length * ys.length);
  for (let tile = 0, y = 0; y < ys.length && !whole; y++) {
    for (let x = 0; x < xs.length; x++) tiles[tile++] = ink[ys[y] * width + xs[x]];
  }
  const [start, goal] = [GREEN, RED]
    .map((hue) => tileUnder(patchWith(hue), sampling))
    .map((tile) => (tiles[tile ?? -1] === OPEN ? tile : undefined));
  const map = { width: xs.length, height: ys.length, tiles, start, goals: goal === undefined ? [] : [goal] };
  return sampling.walls === 'thin' ? thinMaze(map) : blockMaze(map);
}

/** Reads a picture of a square maze, dark on light. One green spot marks the start, and one red spot the goal. */
export function readPng({ bytes }: Source, options: ParseOptions): Reading {
  refuseOptions(options, ['invert', 'pixels'], 'a picture');
  const file = decodePng(bytes);
  const picture = shadesOf(file, options.invert ? 0 : 255);
  const noted = options.invert || options.pixels ? undefined : readNoted(picture, file.texts);
  return { maze: noted ?? readUnnoted(picture, options) };
}
