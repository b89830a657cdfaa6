import { encode, hasPngSignature } from 'fast-png';
import type { Mask } from '../../generate/mask.ts';
import { checkOptions, type OptionsOf, type Tiles } from '../../options/declare.ts';
import { MazeError } from '../../options/maze-error.ts';
import { checkFileSize } from '../limits.ts';
import { MASK_OPTIONS } from '../options.ts';
import { isPixels, type Pixels, recode, type Shades, shadesOfPixels, survey, WHITE } from '../picture/shades.ts';
import { decodePng } from '../png/decode.ts';

/** Ink is an outline where it encloses this much of its own area. A solid shape's holes, such as eyes, are smaller. */
const LEAST_ENCLOSED = 0.7;
/** A tone this far from the paper's is a colour. */
const TINT = 10;
const OUTSIDE = 2;

/** Marks the blank tiles that the picture's edge can reach, a run at a time. */
function markOutside({ width, height, tiles }: Tiles): void {
  const waiting: number[] = [];
  for (let x = 0; x < width; x++) waiting.push(x, (height - 1) * width + x);
  for (let y = 0; y < height; y++) waiting.push(y * width, y * width + width - 1);
  for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
    if (tiles[at] !== 1) continue;
    const row = at - (at % width);
    let [from, to] = [at, at + 1];
    while (from > row && tiles[from - 1] === 1) from--;
    while (to < row + width && tiles[to] === 1) to++;
    tiles.fill(OUTSIDE, from, to);
    for (const step of [-width, width]) {
      for (let next = from + step; next < to + step; next++) {
        if (tiles[next] === 1 && (next === from + step || tiles[next - 1] !== 1)) waiting.push(next);
      }
    }
  }
}

/** Fills what the ink encloses, where the ink is only an outline or the inside has a colour of its own. */
function fillOutlines({ width, height, shades }: Shades, tiles: Uint8Array): Uint8Array {
  markOutside({ width, height, tiles });
  const paper = shades[tiles.indexOf(OUTSIDE)];
  let [ink, enclosed, coloured] = [0, 0, 0];
  for (let i = 0; i < tiles.length; i++) {
    if (tiles[i] === 0) ink++;
    if (tiles[i] !== 1) continue;
    enclosed++;
    coloured += +(Math.abs(shades[i] - paper) > TINT);
  }
  const filled = paper !== undefined && (enclosed > LEAST_ENCLOSED * ink || 2 * coloured > enclosed);
  return recode(tiles, Uint8Array.of(0, +!filled, 1));
}

/** A PNG or decoded pixels as a `mask` or `picture` for `generate`: the dark parts, or a light shape on a transparent ground. */
export function parseMask(source: Uint8Array | Pixels, options: OptionsOf<typeof MASK_OPTIONS> = {}): Mask {
  checkOptions(MASK_OPTIONS, options);
  if (!isPixels(source) && !(source instanceof Uint8Array && hasPngSignature(source))) {
    throw new MazeError('bad-file', 'a mask must be the bytes of a PNG picture, or { width, height, data }');
  }
  if (!isPixels(source)) checkFileSize(source.length);
  const shadesOn = isPixels(source)
    ? (backdrop: number) => shadesOfPixels(source, backdrop)
    : decodePng(source).shadesOn;
  const onWhite = shadesOn(255);
  const plain = survey(onWhite).contrast === 0;
  const picture = plain ? shadesOn(0) : onWhite;
  const { threshold, contrast } = survey(picture);
  const inked = (shade: number) => contrast === 0 || (shade & WHITE) < threshold !== plain;
  const blank = new Uint8Array(256).map((_, shade) => +(inked(shade) === Boolean(options.invert)));
  const tiles = recode(picture.shades, blank);
  const { width, height } = picture;
  return {
    width,
    height,
    tiles: options.hollow ? tiles : fillOutlines(picture, tiles),
    proportional: !options.stretch,
  };
}

/** A mask as a PNG of one bit a pixel, black where the maze goes, from which `parseMask` with `hollow` gives it back. */
export function maskToPng({ width, height, tiles }: Tiles): Uint8Array {
  const rowBytes = Math.ceil(width / 8);
  const data = new Uint8Array(rowBytes * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) data[y * rowBytes + (x >> 3)] |= tiles[y * width + x] << (7 - (x & 7));
  }
  return encode({ width, height, data, channels: 1, depth: 1 }, { zlib: { level: 9 } });
}
