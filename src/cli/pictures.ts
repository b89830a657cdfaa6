import { type Canvas, createCanvas, loadImage } from '@napi-rs/canvas';
import { drawRoute } from '../formats/picture/route.ts';
import type { Pixels } from '../formats/picture/shades.ts';
import { checkPictureSize, readyToDecode, refuseDamaged } from '../formats/picture/size.ts';
import type { PictureFit } from '../formats/source.ts';

// The canvas library is 30 MB, so this file is imported only when a picture needs it.

/** A picture of any format, turned the way that its camera says. */
async function canvasOf(bytes: Uint8Array): Promise<Canvas> {
  const image = await loadImage(readyToDecode(bytes)).catch(refuseDamaged);
  checkPictureSize(image.width, image.height);
  const canvas = createCanvas(image.width, image.height);
  canvas.getContext('2d').drawImage(image, 0, 0);
  return canvas;
}

export async function decodePicture(bytes: Uint8Array): Promise<Pixels> {
  const canvas = await canvasOf(bytes);
  return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
}

/** The picture as a PNG, with a route drawn on it. */
export async function drawOnPicture(bytes: Uint8Array, fit: PictureFit, pixels: number[][]): Promise<Uint8Array> {
  const canvas = await canvasOf(bytes);
  drawRoute(canvas.getContext('2d'), fit, pixels);
  return canvas.encode('png');
}
