import { buildLevel } from '../../game/build/build-level.ts';
import { buffersOf, toPlainLevel } from '../../game/level.ts';
import type { Play } from '../../game/options.ts';
import { fromPlain, type PlainMaze } from '../../maze/plain.ts';
import { serveJob } from '../../ui/job.ts';

export interface LevelJob {
  readonly play: Play;
  readonly maze?: PlainMaze;
}

serveJob(({ play, maze }: LevelJob) => toPlainLevel(buildLevel(play, maze && fromPlain(maze))), buffersOf);
