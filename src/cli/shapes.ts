import { existsSync } from 'node:fs';
import { formatOfSource } from '../formats/list.ts';
import { MASK_SHAPES } from '../formats/masks/shapes.ts';
import { FONT_OPTION, MASK_OPTIONS } from '../formats/options.ts';
import { sourceOf } from '../formats/source.ts';
import type { Mask } from '../generate/mask.ts';
import { MazeError, quote } from '../options/maze-error.ts';
import { suggestion } from '../options/suggest.ts';
import { type Flags, optionsIn } from './flags.ts';
import { readBytes } from './input.ts';

/** The workshop's copied command holds a small picture in this form, so that it needs no file. */
const INLINE = 'data:';

async function pictureMask(source: string, flags: Flags): Promise<Mask> {
  const { parseMask } = await import('../formats/masks/picture-mask.ts');
  const bytes = source.startsWith(INLINE)
    ? Buffer.from(source.slice(INLINE.length), 'base64url')
    : await readBytes(source);
  const isPng = formatOfSource(sourceOf(bytes)) === 'png';
  const picture = isPng ? bytes : await (await import('./pictures.ts')).decodePicture(bytes);
  return parseMask(picture, optionsIn(MASK_OPTIONS, flags));
}

/** The shape that `--mask` or `--mask-text` gives, or the same for `picture`. A file wins over a built-in shape of its name. */
export async function readShape(name: 'mask' | 'picture', flags: Flags): Promise<Mask | undefined> {
  const [source, text] = [flags[name], flags[`${name}Text`]].map((value) => value?.toString());
  if (source !== undefined && text !== undefined) {
    throw new MazeError('conflicting-options', `give --${name} or --${name}-text, not both`);
  }
  const isName = source !== undefined && /^[a-z]+$/.test(source) && !existsSync(source);
  if (source !== undefined && !isName) return pictureMask(source, flags);
  if (source === undefined && text === undefined) return undefined;
  const unused = Object.keys(MASK_OPTIONS).find((option) => flags[option]);
  if (unused) throw new MazeError('conflicting-options', `${unused} needs a ${name} from a picture file`);
  if (text !== undefined)
    return (await import('../formats/masks/text-mask.ts')).textMask(text, optionsIn(FONT_OPTION, flags));
  const shape = MASK_SHAPES.find((each) => each === source);
  if (shape) return (await import('../formats/masks/drawn-mask.ts')).shapeMask(shape);
  const choices = `a picture file or one of ${MASK_SHAPES.join(', ')}`;
  throw new MazeError(
    'bad-option',
    `${name} must be ${choices}, not ${quote(source)}${suggestion(source, MASK_SHAPES)}`,
  );
}
