import { TEXTURE_SPAN } from '../../space/mesh/mesh-builder.ts';

/** An sRGB colour, as 0xrrggbb. */
export type Rgb = number;

/** How deep a height of 0 lies below a height of 1, in world units. */
export const RELIEF = 0.022;

/** A pointed oval, with lengths as shares of the texture. It grows from `u`, `v`, and its height rises to its tip. */
export interface Leaf {
  readonly u: number;
  readonly v: number;
  readonly angle: number;
  readonly length: number;
  readonly width: number;
  readonly colour: Rgb;
  readonly shade: number;
  readonly height: number;
}

/** A square texture being painted, which repeats at its edges. */
export class TexturePainter {
  readonly size: number;
  /** Colour, and height or (for a cut-out) cover. */
  readonly colours: Uint8ClampedArray;
  /** The normal's two slopes, gloss and glow. */
  readonly finish: Uint8ClampedArray;
  readonly heights: Float32Array;

  constructor(size: number, colours: Uint8ClampedArray, finish: Uint8ClampedArray) {
    this.size = size;
    this.colours = colours;
    this.finish = finish;
    this.heights = new Float32Array(size * size);
  }

  each(paint: (texel: number, u: number, v: number) => void): void {
    const { size } = this;
    for (let y = 0; y < size; y++) {
      for (let x = 0; x < size; x++) paint(y * size + x, (x + 0.5) / size, (y + 0.5) / size);
    }
  }

  /** Lays a colour, lightened or darkened by `shade`, over a share of what is there. */
  paint(texel: number, colour: Rgb, shade: number, cover = 1): void {
    const { colours } = this;
    const at = texel * 4;
    colours[at] += ((colour >> 16) * shade - colours[at]) * cover;
    colours[at + 1] += (((colour >> 8) & 255) * shade - colours[at + 1]) * cover;
    colours[at + 2] += ((colour & 255) * shade - colours[at + 2]) * cover;
  }

  polish(texel: number, gloss: number, glow = 0): void {
    this.finish[texel * 4 + 2] = gloss * 255;
    this.finish[texel * 4 + 3] = glow * 255;
  }

  /** Paints a leaf wherever it is higher than what is there. */
  stamp({ u, v, angle, length, width, colour, shade, height }: Leaf): void {
    const { size, heights } = this;
    const [cos, sin, long] = [Math.cos(angle), Math.sin(angle), length * size];
    const half = Math.max(0.6, (width * size) / 2);
    const [x0, y0] = [u * size, v * size];
    const [left, right] = [x0 + Math.min(0, cos * long) - half, x0 + Math.max(0, cos * long) + half];
    const [top, bottom] = [y0 + Math.min(0, sin * long) - half, y0 + Math.max(0, sin * long) + half];
    for (let y = Math.floor(top); y <= bottom; y++) {
      for (let x = Math.floor(left); x <= right; x++) {
        const along = ((x - x0) * cos + (y - y0) * sin) / long;
        const aside = ((y - y0) * cos - (x - x0) * sin) / half;
        if (Math.abs(aside) > 4 * along * (1 - along)) continue;
        const texel = ((y + size) % size) * size + ((x + size) % size);
        const here = height + along * 0.2 - Math.abs(aside) * 0.07;
        if (here < heights[texel]) continue;
        heights[texel] = here;
        this.paint(texel, colour, shade * (0.8 + 0.3 * along + (aside > 0 ? 0.07 : 0)));
      }
    }
  }

  /** Turns heights into normals, and stores them beside the colours. */
  emboss(cutOut: boolean): void {
    const { size, heights, colours, finish } = this;
    const steepness = (RELIEF * size) / TEXTURE_SPAN / 2;
    for (let texel = 0; texel < heights.length; texel++) {
      const x = texel % size;
      const row = texel - x;
      const across = (heights[row + ((x + size - 1) % size)] - heights[row + ((x + 1) % size)]) * steepness;
      const up =
        (heights[(texel + heights.length - size) % heights.length] - heights[(texel + size) % heights.length]) *
        steepness;
      const scale = cutOut ? 0 : 127 / Math.sqrt(1 + across * across + up * up);
      finish[texel * 4] = 128 + across * scale;
      finish[texel * 4 + 1] = 128 + up * scale;
      colours[texel * 4 + 3] = cutOut ? Math.sign(heights[texel]) * 255 : heights[texel] * 255;
    }
  }
}
