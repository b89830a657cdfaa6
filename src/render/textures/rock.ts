import { blotches, grain } from './noise.ts';
import type { Rgb, TexturePainter } from './texture-painter.ts';

/** Living rock, in `beds` warped layers to a texture, with cracks across them. */
export interface Rock {
  readonly pattern: 'rock';
  readonly colours: readonly Rgb[];
  readonly beds: number;
  readonly gloss: number;
  /** The colour of the specks that shine in it. */
  readonly ore?: Rgb;
}

export function paintRock(painter: TexturePainter, { colours, beds, gloss, ore }: Rock): void {
  painter.each((texel, u, v) => {
    const [broad, middling] = [blotches(u, v), blotches(u * 2 + 0.37, v * 3 + 0.61)];
    const [rough, fine] = [blotches(u * 5 + 0.2, v * 7), grain(u * 2, v * 2)];
    const depth = (v + 1) * beds + broad * 3.4 + middling * 0.9 + rough * 0.35;
    const [bed, ledge] = [Math.floor(depth) % beds, depth % 1];
    const crack = Math.max(0, 1 - Math.abs(blotches(u * 2 + bed * 0.29, v + bed * 0.53) + rough * 0.12) * 60);
    const lip = Math.min(1, ledge * 9);
    const height =
      0.25 + lip * (0.55 - ledge * 0.35) + Math.abs(middling) * 1.1 + rough * 0.45 + fine * 0.05 - crack * 0.4;
    painter.heights[texel] = Math.max(0, Math.min(1, height));
    const tone = (0.95 + middling * 0.7 + rough * 0.3 + fine * 0.18) * (0.8 + 0.2 * lip) * (1 - crack * 0.45);
    painter.paint(texel, colours[bed % colours.length], tone);
    const shines = ore !== undefined && middling > 0.19 && fine > 0.24;
    if (shines) painter.paint(texel, ore, 1);
    painter.polish(texel, gloss * (1 + broad * 2), shines ? 0.9 : 0);
  });
}
