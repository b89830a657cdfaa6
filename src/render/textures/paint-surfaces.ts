import { SURFACES, type Surface } from '../../space/mesh/mesh-builder.ts';
import { paintSprigs, paintStrewn, type Sprigs, type Strewn } from './greenery.ts';
import { noiseBytes } from './noise.ts';
import { paintRock, type Rock } from './rock.ts';
import { type Cobbles, type Comb, type Courses, paintCobbles, paintComb, paintCourses } from './stonework.ts';
import { TexturePainter } from './texture-painter.ts';

/** How to paint one surface. */
export type SurfaceRecipe = Courses | Cobbles | Comb | Rock | Strewn | Sprigs;

/** A theme's textures, with a layer for each of `SURFACES`. They stay as data, and so outlive a lost context. */
export interface PaintedSurfaces {
  readonly size: number;
  readonly colours: Uint8Array;
  readonly finish: Uint8Array;
  readonly noise: Uint8Array;
}

function paint(painter: TexturePainter, recipe: SurfaceRecipe): void {
  if (recipe.pattern === 'courses') paintCourses(painter, recipe);
  else if (recipe.pattern === 'cobbles') paintCobbles(painter, recipe);
  else if (recipe.pattern === 'comb') paintComb(painter, recipe);
  else if (recipe.pattern === 'rock') paintRock(painter, recipe);
  else if (recipe.pattern === 'strewn') paintStrewn(painter, recipe);
  else paintSprigs(painter, recipe);
  painter.emboss(recipe.pattern === 'sprigs');
}

export interface PaintOrder {
  readonly recipes: Readonly<Record<Surface, SurfaceRecipe>>;
  readonly size: number;
  /** Whether to paint the foliage, which only ornaments use. */
  readonly ornate: boolean;
}

export function paintSurfaces(
  { recipes, size, ornate }: PaintOrder,
  onProgress: (fraction: number) => void,
): PaintedSurfaces {
  const layer = size * size * 4;
  const [colours, finish] = [0, 0].map(() => new Uint8Array(layer * SURFACES.length));
  SURFACES.forEach((surface, index) => {
    const layerOf = ({ buffer }: Uint8Array) => new Uint8ClampedArray(buffer, index * layer, layer);
    if (ornate || surface !== 'foliage')
      paint(new TexturePainter(size, layerOf(colours), layerOf(finish)), recipes[surface]);
    onProgress((index + 1) / SURFACES.length);
  });
  return { size, colours, finish, noise: noiseBytes() };
}
