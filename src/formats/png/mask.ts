import { encode, hasPngSignature } from 'fast-png';
import { checkOptions, type Tiles } from '../../options/declare.ts';
import { MazeError } from '../../options/maze-error.ts';
import { checkFileSize } from '../limits.ts';
import { MASK_OPTIONS } from '../options.ts';
import { decodePng } from './chunks.ts';
import { recode, shadesOf, survey, WHITE } from './shades.ts';

/** Any PNG as a `mask` for `generate`: the maze fills its dark parts, or a light shape on a transparent ground. */
export function parseMask(bytes: Uint8Array, options: { invert?: boolean } = {}): Tiles {
  checkOptions(MASK_OPTIONS, options);
  if (!(bytes instanceof Uint8Array) || !hasPngSignature(bytes)) {
    throw new MazeError('bad-file', 'a mask must be the bytes of a PNG picture');
  }
  checkFileSize(bytes.length);
  const file = decodePng(bytes);
  const onWhite = shadesOf(file, 255);
  const plain = survey(onWhite).contrast === 0;
  const picture = plain ? shadesOf(file, 0) : onWhite;
  const { threshold, contrast } = survey(picture);
  const filled = (shade: number) => contrast === 0 || (shade & WHITE) < threshold !== plain;
  const outside = new Uint8Array(256).map((_, shade) => +(filled(shade) === Boolean(options.invert)));
  return { width: file.width, height: file.height, tiles: recode(picture, outside) };
}

/** A mask as a PNG, black where the maze goes, from which `parseMask` gives it back. */
export function maskToPng({ width, height, tiles }: Tiles): Uint8Array {
  return encode({ width, height, data: tiles.map((tile) => tile * 255), channels: 1, depth: 8 });
}
