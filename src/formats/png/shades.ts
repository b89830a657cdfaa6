import type { PngFile } from './chunks.ts';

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
export const HUE_BITS = 3;
export const WHITE = 255 - HUE_BITS;

/** Tone is midway between brightness and the strongest channel: a red line is light beside black, and dark beside white. */
function shadeOf(red: number, green: number, blue: number, alpha: number, backdrop: number): number {
  const solid = (((77 * red + 150 * green + 29 * blue) >> 8) + Math.max(red, green, blue)) >> 1;
  const tone = (solid * alpha + backdrop * (255 - alpha)) / 255;
  const hue = green - Math.max(red, blue) > 60 ? GREEN : red - Math.max(green, blue) > 110 ? RED : 0;
  return (tone & WHITE) | (alpha > 127 ? hue : 0);
}

/** The colour that a `tRNS` chunk makes transparent, in a picture with no palette. */
function keyOf({ transparency = new Uint8Array() }: PngFile): number[] {
  return [0, 2, 4].map((at) => (at + 1 < transparency.length ? transparency[at] * 256 + transparency[at + 1] : -1));
}

/** The shade of each value that a picture of one channel can hold. */
function shadeTable(file: PngFile, backdrop: number): Uint8Array {
  const { palette, transparency, depth } = file;
  const [key] = keyOf(file);
  return new Uint8Array(2 ** depth).map((_, value, all) => {
    if (palette) {
      const [red = 0, green = 0, blue = 0] = palette.subarray(3 * value, 3 * value + 3);
      return shadeOf(red, green, blue, transparency?.[value] ?? 255, backdrop);
    }
    const grey = Math.round((value * 255) / (all.length - 1));
    return shadeOf(grey, grey, grey, value === key ? 0 : 255, backdrop);
  });
}

/** Rows of one bit a pixel, the usual form of a large maze, eight pixels at a time: several times faster than singly. */
function unpackBits({ width, height, passes: [{ data, rowBytes }] }: PngFile, table: Uint8Array): Uint8Array {
  const nibbles = new DataView(new Uint8Array(64).map((_, i) => table[((i >> 2) >> (3 - (i & 3))) & 1]).buffer);
  // A row's last byte spills into the next row, which is written after it.
  const view = new DataView(new ArrayBuffer(width * height + 8));
  for (let from = 0, y = 0; y < height; y++) {
    for (let to = y * width, end = from + rowBytes; from < end; from++, to += 8) {
      view.setInt32(to, nibbles.getInt32(4 * (data[from] >> 4), true), true);
      view.setInt32(to + 4, nibbles.getInt32(4 * (data[from] & 15), true), true);
    }
  }
  return new Uint8Array(view.buffer, 0, width * height);
}

/** Reduces any kind of PNG to shades. `backdrop` is the tone that shows through transparent pixels. */
export function shadesOf(file: PngFile, backdrop: number): Shades {
  const { width, height, depth, channels } = file;
  const table = channels === 1 ? shadeTable(file, backdrop) : undefined;
  if (table && depth === 1 && file.passes.length === 1)
    return { width, height, shades: unpackBits(file, table), possible: table };
  const shades = new Uint8Array(width * height);
  const key = keyOf(file);
  const excess = depth - 8;
  const greenAt = channels > 2 ? 1 : 0;
  const largest = 2 ** depth - 1;
  for (const pass of file.passes) {
    const { data, stepX } = pass;
    for (let y = 0; y < pass.height; y++) {
      let to = (pass.y + y * pass.stepY) * width + pass.x;
      if (table && depth < 8) {
        const row = y * pass.rowBytes;
        for (let bit = 0, end = pass.width * depth; bit < end; bit += depth, to += stepX) {
          shades[to] = table[(data[row + (bit >> 3)] >> (8 - depth - (bit & 7))) & largest];
        }
        continue;
      }
      const end = (y + 1) * pass.width * channels;
      for (let at = y * pass.width * channels; at < end; at += channels, to += stepX) {
        if (table) {
          shades[to] = table[data[at]];
          continue;
        }
        const red = data[at];
        const green = data[at + greenAt];
        const blue = data[at + 2 * greenAt];
        const keyed = red === key[0] && green === key[1] && blue === key[2];
        const alpha = channels === 3 ? (keyed ? 0 : largest) : data[at + channels - 1];
        shades[to] = shadeOf(red >> excess, green >> excess, blue >> excess, alpha >> excess, backdrop);
      }
    }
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

/** Replaces each shade by its entry in a table, four at a time. The shades are used up. */
export function recode({ shades }: Shades, table: Uint8Array): Uint8Array {
  const words = new Int32Array(shades.buffer, 0, shades.length >> 2);
  for (let i = 0; i < words.length; i++) {
    const word = words[i];
    words[i] =
      table[word & 255] |
      (table[(word >> 8) & 255] << 8) |
      (table[(word >> 16) & 255] << 16) |
      (table[word >>> 24] << 24);
  }
  for (let i = 4 * words.length; i < shades.length; i++) shades[i] = table[shades[i]];
  return shades;
}
