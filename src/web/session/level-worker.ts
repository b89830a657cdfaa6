import { buildLevel } from '../../game/build/build-level.ts';
import { buffersOf, type PlainLevel, toPlainLevel } from '../../game/level.ts';
import type { Play } from '../../game/options.ts';
import { fromPlain, type PlainMaze } from '../../maze/plain.ts';

export interface LevelOrder {
  readonly play: Play;
  readonly maze?: PlainMaze;
}

export type LevelReply = { readonly level: PlainLevel } | { readonly refusal: string };

self.onmessage = ({ data: { play, maze } }: MessageEvent<LevelOrder>) => {
  try {
    const level = toPlainLevel(buildLevel(play, maze && fromPlain(maze)));
    self.postMessage({ level } satisfies LevelReply, { transfer: buffersOf(level) });
  } catch (error) {
    self.postMessage({ refusal: error instanceof Error ? error.message : String(error) } satisfies LevelReply);
  }
};
