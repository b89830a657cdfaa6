import type { Course } from '../../game/floors/recipe.ts';
import { buildLevel } from '../../game/level/build-level.ts';
import { buffersOf, toPlainLevel } from '../../game/level/level.ts';
import type { Play } from '../../game/modes/play.ts';
import { fromPlain, type PlainMaze } from '../../maze/plain.ts';
import { serveJob } from '../../ui/job.ts';

export interface LevelJob {
  readonly play: Play;
  readonly maze?: PlainMaze;
  readonly course?: Course;
}

serveJob(
  ({ play, maze, course }: LevelJob) => toPlainLevel(buildLevel(play, maze && fromPlain(maze), course)),
  buffersOf,
);
