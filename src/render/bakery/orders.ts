import type { PlainMaze } from '../../maze/plain.ts';
import type { Plot } from '../../space/mesh/chunks.ts';
import type { PaintedSurfaces } from '../textures/paint-surfaces.ts';
import type { BakedChunk, Site } from './bake-chunk.ts';

/** What the page asks of the worker. The worker answers in order, and `site` and `reveal` have no answer. */
export type Order =
  | { readonly kind: 'site'; readonly site: Omit<Site, 'maze'>; readonly maze: PlainMaze }
  | { readonly kind: 'reveal'; readonly cell: number }
  | { readonly kind: 'surfaces'; readonly size: number }
  | { readonly kind: 'chunk'; readonly plot: Plot; readonly dressed: boolean }
  | { readonly kind: 'plan'; readonly plot: Plot; readonly size: number };

export type Delivery =
  | { readonly kind: 'progress'; readonly fraction: number }
  | { readonly kind: 'surfaces'; readonly surfaces: PaintedSurfaces }
  | { readonly kind: 'chunk'; readonly chunk: BakedChunk }
  | { readonly kind: 'plan'; readonly plan: Uint8Array };
