import { descriptorOf, formatOfSource } from '../../formats/list.ts';
import { readyToDecode, refuseDamaged } from '../../formats/picture/size.ts';
import { sourceOf } from '../../formats/source.ts';

/** Only an image element can render a drawing. */
async function renderDrawing(bytes: Uint8Array): Promise<ImageBitmap> {
  const src = URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: 'image/svg+xml' }));
  const image = Object.assign(new Image(), { src });
  await image.decode().finally(() => URL.revokeObjectURL(src));
  return createImageBitmap(image);
}

/** A file's picture, turned the way that its camera says, or nothing if the file is not a picture that we read. */
export async function pictureIn(file: Blob): Promise<ImageBitmap | undefined> {
  const bytes = await file.bytes();
  const format = formatOfSource(sourceOf(bytes));
  if (format !== 'png' && descriptorOf(format).read.needs !== 'pixels') return undefined;
  const ready = readyToDecode(bytes);
  return (format === 'svg' ? renderDrawing(ready) : createImageBitmap(file)).catch(refuseDamaged);
}
