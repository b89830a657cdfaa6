import { clamp } from '../../options/clamp.ts';
import { SPRIGS } from '../../space/mesh/ornaments.ts';
import { randomAt } from '../../space/mesh/scatter.ts';
import { blotches, grain } from './noise.ts';
import type { Leaf, Rgb, TexturePainter } from './texture-painter.ts';

/** Leaves, blades or pebbles strewn over a ground colour. Their lengths are shares of the texture. */
export interface Strewn {
  readonly pattern: 'strewn';
  readonly ground: Rgb;
  readonly colours: readonly Rgb[];
  readonly count: number;
  readonly length: number;
  readonly width: number;
  /** How much darker the deepest are than the highest, from 0 to 1. */
  readonly depth: number;
  readonly gloss?: number;
}

/** The cut-out pictures that ornaments use. */
export interface Sprigs {
  readonly pattern: 'sprigs';
  readonly colours: readonly Rgb[];
  readonly petals: readonly Rgb[];
}

export function paintStrewn(
  painter: TexturePainter,
  { ground, colours, count, length, width, depth, gloss = 0 }: Strewn,
): void {
  painter.each((texel, u, v) => {
    const fine = grain(u * 4, v * 4);
    painter.paint(texel, ground, 1 + (blotches(u, v) * 0.5 + fine * 0.7) * (0.1 + depth));
    painter.heights[texel] = (1 - depth) * (0.7 + blotches(u * 2, v * 2) * 0.6 + fine * 0.1);
    painter.polish(texel, gloss);
  });
  const random = randomAt({ x: count, y: 0 });
  for (let i = 0; i < count; i++) {
    const [u, v, scale] = [random(), random(), 0.65 + random() * 0.7];
    const level = random() * 0.7 + 0.15 + blotches(u * 2, v * 2) * 0.8;
    painter.stamp({
      u,
      v,
      angle: random() * 2 * Math.PI,
      length: length * scale,
      width: width * scale,
      colour: colours[Math.floor(random() * colours.length)],
      shade: 1.08 - depth * (1 - level) * 0.8,
      height: 0.8 - depth * (1 - level) * 0.8,
    });
  }
}

export function paintSprigs(painter: TexturePainter, { colours, petals }: Sprigs): void {
  // Empty texels are green too, so that distant foliage does not blend toward black.
  painter.each((texel) => painter.paint(texel, colours[0], 0.9));
  const random = randomAt({ x: 1, y: 1 });
  const spread = (size: number) => (random() - 0.5) * size;
  const upward = Math.PI / 2;
  /** Adds a leaf to one picture, whose corners are 0 and 1. */
  const add = (sprig: (typeof SPRIGS)[number], [x, y, angle, length, width]: number[], extra?: Partial<Leaf>) => {
    const index = SPRIGS.indexOf(sprig);
    painter.stamp({
      u: ((index & 1) + x) / 2,
      v: ((index >> 1) + y) / 2,
      angle,
      length: length / 2,
      width: width / 2,
      colour: colours[Math.floor(random() * colours.length)],
      shade: 0.8 + random() * 0.35,
      height: 0.2 + random() * 0.4,
      ...extra,
    });
  };
  for (let i = 0; i < 34; i++) {
    const [bearing, reach] = [upward + spread(2), random() * 0.55];
    const [x, y] = [0.5 + Math.cos(bearing) * reach * 0.5, 0.16 + Math.sin(bearing) * reach];
    add('leaves', [x, y, bearing + spread(1.8), 0.24, 0.12]);
  }
  for (let i = 0; i < 46; i++) {
    const aside = spread(0.4);
    add('grass', [0.5 + aside, 0.02, upward - aside * 1.2 + spread(0.3), 0.35 + random() * 0.55, 0.035]);
  }
  for (let strand = 0; strand < 7; strand++) {
    const end = 0.1 + Math.abs(strand - 3) * 0.13 + random() * 0.2;
    for (let [x, y] = [0.2 + strand * 0.1, 0.95]; y > end; y -= 0.016) {
      x = clamp(x + spread(0.035), 0.14, 0.86);
      add('ivy', [x, y, -upward + spread(3), 0.075, 0.055]);
    }
  }
  for (let i = 0; i < 20; i++) {
    const [x, angle, length] = [0.5 + spread(0.3), upward + spread(0.7), 0.4 + random() * 0.42];
    add('flowers', [x, 0.02, angle, length, i < 9 ? 0.025 : 0.06]);
    for (let petal = 0; petal < 6 && i < 9; petal++) {
      const head = [x + Math.cos(angle) * length, Math.sin(angle) * length, petal * 1.05, 0.1, 0.07];
      add('flowers', head, { colour: petals[i % petals.length], height: 0.8 });
    }
  }
}
