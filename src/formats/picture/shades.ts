/** Decoded pixels, as in `ImageData`: four bytes a pixel, for red, green, blue and alpha. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** Whether a value is `Pixels` with four bytes for each pixel. */
export function isPixels(value: unknown): value is Pixels {
  const { width, height, data } = Object(value);
  const bytes = data instanceof Uint8Array || data instanceof Uint8ClampedArray;
  return (
    bytes && Number.isInteger(width) && Number.isInteger(height) && width > 0 && data.length === 4 * width * height
  );
}

/** A picture of one byte a pixel: its tone in the upper six bits, and in the lower two a hue that may be a mark. */
export interface Shades {
  readonly width: number;
  readonly height: number;
  readonly shades: Uint8Array;
  /** The shades that it could have, where there are only two. */
  readonly possible?: Uint8Array;
}

export const GREEN = 1;
export const RED = 2;
export const BLUE = 3;
export const HUE_BITS = 3;
export const WHITE = 255 - HUE_BITS;

/** A hue is one channel well above both others. The margin shrinks with the light, so that a mark in shadow keeps its hue. */
function hueOf(red: number, green: number, blue: number): number {
  if (red - Math.max(green, blue) > Math.max(45, 0.44 * red)) return RED;
  if (green - Math.max(red, blue) > Math.max(24, 0.22 * green)) return GREEN;
  if (blue - Math.max(red, green) > Math.max(45, 0.32 * blue)) return BLUE;
  // Vivid yellow, orange and magenta count as red, and cyan as blue, so that no mark goes unnoticed.
  const strongest = Math.max(red, green, blue);
  if (strongest - Math.min(red, green, blue) < Math.max(100, 0.65 * strongest)) return 0;
  return red > 0.7 * strongest ? RED : BLUE;
}

/** Tone is midway between brightness and the strongest channel: a red line is light beside black, and dark beside white. */
function shadeOf(red: number, green: number, blue: number, alpha: number, backdrop: number): number {
  const solid = (((77 * red + 150 * green + 29 * blue) >> 8) + Math.max(red, green, blue)) >> 1;
  const tone = alpha === 255 ? solid : (solid * alpha + backdrop * (255 - alpha)) / 255;
  return (tone & WHITE) | (alpha > 127 ? hueOf(red, green, blue) : 0);
}

/** `backdrop` is the tone that shows through transparent pixels. */
export function shadesOfPixels({ width, height, data }: Pixels, backdrop: number): Shades {
  const shades = new Uint8Array(width * height);
  for (let i = 0, at = 0; i < shades.length; i++, at += 4) {
    shades[i] = shadeOf(data[at], data[at + 1], data[at + 2], data[at + 3], backdrop);
  }
  return { width, height, shades };
}

/** Which shades a picture has, and the tone midway between its darkest and lightest. */
export function survey({ shades, possible }: Shades): { used: Uint8Array; threshold: number; contrast: number } {
  const used = new Uint8Array(256);
  if (possible) for (const shade of possible) used[shade] = +shades.includes(shade);
  else for (let i = 0; i < shades.length; i++) used[shades[i]] = 1;
  const [darkest, lightest] = [used.indexOf(1) & WHITE, used.lastIndexOf(1) & WHITE];
  return { used, threshold: (darkest + lightest) / 2, contrast: lightest - darkest };
}

/** A table for `recode`. */
export function tableOf(entry: (value: number) => number): Uint8Array {
  return new Uint8Array(256).map((_, value) => entry(value));
}

/** Each shade's entry in a table. It takes four at a time, which is twice as fast. */
export function recode(source: Uint8Array, table: Uint8Array): Uint8Array {
  const codes = source.slice();
  const words = new Int32Array(codes.buffer, 0, codes.length >> 2);
  for (let i = 0; i < words.length; i++) {
    const word = words[i];
    words[i] =
      table[word & 255] |
      (table[(word >> 8) & 255] << 8) |
      (table[(word >> 16) & 255] << 16) |
      (table[word >>> 24] << 24);
  }
  for (let i = 4 * words.length; i < codes.length; i++) codes[i] = table[codes[i]];
  return codes;
}

/** A picture smaller by a whole factor. A pixel has the mean tone of those it replaces, and the hue of the middle one. */
export function shrunk(picture: Shades, factor: number): Shades {
  if (factor === 1) return picture;
  const [width, height] = [picture.width, picture.height].map((size) => Math.ceil(size / factor));
  const shades = new Uint8Array(width * height);
  const from = picture.shades;
  for (let at = 0, top = 0; top < picture.height; top += factor) {
    const rows = Math.min(factor, picture.height - top);
    for (let left = 0; left < picture.width; left += factor) {
      const columns = Math.min(factor, picture.width - left);
      const first = top * picture.width + left;
      let sum = 0;
      for (let y = 0; y < rows; y++)
        for (let x = 0; x < columns; x++) sum += from[first + y * picture.width + x] & WHITE;
      const hue = from[first + (rows >> 1) * picture.width + (columns >> 1)] & HUE_BITS;
      shades[at++] = ((sum / (rows * columns) + 2) & WHITE) | hue;
    }
  }
  return { width, height, shades };
}
