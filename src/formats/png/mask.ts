import { encode, hasPngSignature } from 'fast-png';
import { checkOptions, type Tiles } from '../../options/declare.ts';
import { MazeError } from '../../options/maze-error.ts';
import { checkFileSize } from '../limits.ts';
import { MASK_OPTIONS } from '../options.ts';
import { isPixels, type Pixels, recode, shadesOfPixels, survey, WHITE } from '../picture/shades.ts';
import { decodePng } from './decode.ts';

/** A PNG or decoded pixels as a `mask` for `generate`: the maze fills the dark parts, or a light shape on a transparent ground. */
export function parseMask(source: Uint8Array | Pixels, options: { invert?: boolean } = {}): Tiles {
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
  const filled = (shade: number) => contrast === 0 || (shade & WHITE) < threshold !== plain;
  const outside = new Uint8Array(256).map((_, shade) => +(filled(shade) === Boolean(options.invert)));
  return { width: picture.width, height: picture.height, tiles: recode(picture.shades, outside) };
}

/** A mask as a PNG, black where the maze goes, from which `parseMask` gives it back. */
export function maskToPng({ width, height, tiles }: Tiles): Uint8Array {
  return encode({ width, height, data: tiles.map((tile) => tile * 255), channels: 1, depth: 8 });
}
