import type { PlainMaze } from '../../maze/plain.ts';
import type { Plot } from '../../space/mesh/chunks.ts';
import type { BakedChunk, ChunkSource } from './bake-chunk.ts';

/** The first message to a worker. */
export type WorkerSetup = Omit<ChunkSource, 'maze'> & { readonly maze: PlainMaze };

/** Every later message. The worker answers them in order, but for `reveal`, which has no answer. */
export type WorkerRequest =
  | { readonly kind: 'reveal'; readonly cell: number }
  | { readonly kind: 'chunk'; readonly plot: Plot; readonly ornate: boolean }
  | { readonly kind: 'plan'; readonly plot: Plot; readonly size: number };

export type WorkerReply =
  { readonly kind: 'chunk'; readonly chunk: BakedChunk } | { readonly kind: 'plan'; readonly plan: Uint8Array };
