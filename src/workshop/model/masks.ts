import { parseMask } from '../../formats/masks/picture-mask.ts';
import { type Mask, sizeForMask } from '../../generate/mask.ts';
import { SHAPES } from '../../grid/grid.ts';
import { MazeError, quote } from '../../options/maze-error.ts';
import type { Design, Fields } from './design.ts';
import { pictureIn } from './pictures.ts';

const LONGEST_SIDE = 400;
const LEAST_RINGS = 20;

/** Words in heavy letters. The fonts are fetched when they are first needed. */
export async function letteringMask(text: string, font: Uint8Array | undefined): Promise<Mask> {
  return (await import('../../formats/masks/text-mask.ts')).textMask(text, { font });
}

/** Any picture that the browser can show. */
export async function pictureMask(file: File): Promise<Mask> {
  const image =
    (await pictureIn(file)) ??
    (await createImageBitmap(file).catch((cause) => {
      throw new MazeError('bad-file', `${quote(file.name)} is not a picture that this browser can show`, { cause });
    }));
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = new OffscreenCanvas(width, height).getContext('2d');
  if (!context) throw new MazeError('unsupported', 'this browser cannot draw a mask');
  context.drawImage(image, 0, 0, width, height);
  return parseMask(context.getImageData(0, 0, width, height));
}

export function invertedMask(mask: Mask): Mask {
  return { ...mask, tiles: mask.tiles.map((tile) => 1 - tile) };
}

/** A design's fields, with a size at which its mask keeps its detail and fills the grid. */
export function sizedFields({ mask, hidden, fields }: Pick<Design, 'mask' | 'hidden' | 'fields'>): Fields {
  const shape = SHAPES.find((each) => each === fields.shape) ?? 'square';
  if (!mask) return fields;
  if (shape === 'polar') return { ...fields, rings: String(Math.max(Number(fields.rings) || 0, LEAST_RINGS)) };
  const [width, height] = sizeForMask(mask, hidden ? 'picture' : 'mask', shape).map(String);
  return { ...fields, width, height };
}
