import { Unzlib } from 'fflate';
import PNG from 'png-js';
import { recode, type Shades, shadesOfPixels, tableOf } from '../picture/shades.ts';
import { checkPictureSize, refuseDamaged } from '../picture/size.ts';

export interface PngFile {
  readonly text: PNG['text'];
  /** The picture over a backdrop of some tone. */
  shadesOn(backdrop: number): Shades;
}

const INDEXED = 3;
/** The bit depths that each colour type may have. */
const DEPTHS: Record<number, number[]> = { 0: [1, 2, 4, 8, 16], 2: [8, 16], 3: [1, 2, 4, 8], 4: [8, 16], 6: [8, 16] };
/** Each interlacing pass's first column and row, and its steps across and down. */
const PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
/** Deflate grows data at most a thousandfold, so a slice of this size cannot take much memory. */
const SLICE = 16_384;
/** The checksum of zlib, whose sums stay small integers over a run of this many bytes. */
const ADLER_PRIME = 65_521;
const ADLER_RUN = 2048;

/** The decoder inflates whatever it is given, pads what is missing and checks no sum, so the data is checked first. */
function checkData({ width, height, pixelBitlength, interlaceMethod, imgData }: PNG): void {
  const expected = (interlaceMethod ? PASSES : [[0, 0, 1, 1]])
    .map(([x, y, across, down]) => [Math.ceil((width - x) / across), Math.ceil((height - y) / down)])
    .reduce(
      (sum, [columns, rows]) => sum + (columns > 0 ? rows * (1 + Math.ceil((columns * pixelBitlength) / 8)) : 0),
      0,
    );
  let size = 0;
  let sums = [1, 0];
  const stream = new Unzlib((part) => {
    size += part.length;
    for (let first = 0; first < part.length; first += ADLER_RUN) {
      let [a, b] = sums;
      for (let i = first, end = Math.min(part.length, first + ADLER_RUN); i < end; i++) {
        a += part[i];
        b += a;
      }
      sums = [a % ADLER_PRIME, b % ADLER_PRIME];
    }
  });
  for (let at = 0; at < imgData.length && size <= expected; at += SLICE) {
    stream.push(imgData.subarray(at, at + SLICE), at + SLICE >= imgData.length);
  }
  if (size !== expected) throw new Error(`it has ${size > expected ? 'more' : 'fewer'} pixels than its header says`);
  const stored = new DataView(imgData.buffer).getUint32(imgData.length - 4);
  if (stored !== sums[1] * 0x10000 + sums[0]) throw new Error('its checksum is wrong');
}

/** Rows of one bit a pixel, the usual form of a large maze, eight pixels at a time: several times faster than singly. */
function unpackBits({ width, height }: PNG, rows: Uint8Array, table: Uint8Array): Uint8Array {
  const nibbles = new DataView(new Uint8Array(64).map((_, i) => table[((i >> 2) >> (3 - (i & 3))) & 1]).buffer);
  // A row's last byte spills into the next row, which is written after it.
  const view = new DataView(new ArrayBuffer(width * height + 8));
  for (let from = 0, y = 0; y < height; y++) {
    for (let to = y * width, end = from + Math.ceil(width / 8); from < end; from++, to += 8) {
      view.setInt32(to, nibbles.getInt32(4 * (rows[from] >> 4), true), true);
      view.setInt32(to + 4, nibbles.getInt32(4 * (rows[from] & 15), true), true);
    }
  }
  return new Uint8Array(view.buffer, 0, width * height);
}

function shadesOf(png: PNG, rows: Uint8Array, backdrop: number): Shades {
  const expand = (source: Uint8Array, width: number, height: number) => {
    const data = new Uint8Array(4 * width * height);
    png.copyToImageData(data, source);
    return shadesOfPixels({ width, height, data }, backdrop);
  };
  const { width, height, pixelBitlength } = png;
  // Pictures of one bit or one byte a pixel go through a table, which takes a fifth of the memory.
  if (pixelBitlength === 8) {
    const everyByte = tableOf((value) => value);
    return { width, height, shades: recode(rows, expand(everyByte, 256, 1).shades) };
  }
  if (pixelBitlength > 1) return expand(rows, width, height);
  const grey = (bit: number) => [255 * bit, 255 * bit, 255 * bit, png.transparency.grayscale === bit ? 0 : 255];
  const data = png.colorType === INDEXED ? png.decodePalette() : Uint8Array.from([0, 1].flatMap(grey));
  const possible = shadesOfPixels({ width: 2, height: 1, data }, backdrop).shades;
  return { width, height, shades: unpackBits(png, rows, possible), possible };
}

/** Decodes any PNG, in no more memory than its header calls for. A header over the limit is refused at once. */
export function decodePng(bytes: Uint8Array): PngFile {
  try {
    const png = new PNG(bytes);
    checkPictureSize(png.width, png.height);
    if (!DEPTHS[png.colorType]?.includes(png.bits)) throw new Error('its header makes no sense');
    checkData(png);
    const rows = png.decodePixelsSync();
    return { text: png.text, shadesOn: (backdrop) => shadesOf(png, rows, backdrop) };
  } catch (cause) {
    return refuseDamaged(cause);
  }
}
