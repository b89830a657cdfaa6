import { generateWithCarves } from '../../generate/generate.ts';
import type { GenerateOptions } from '../../generate/options.ts';
import { fromPlain, type PlainMaze, toPlain } from '../../maze/plain.ts';
import { analyze } from '../../solve/analyze.ts';
import { serveJob } from '../../ui/job.ts';
import type { MazeRecipe } from '../model/design.ts';
import { make } from './make.ts';

export type MazeRequest = { make: MazeRecipe } | { analyze: PlainMaze } | { carves: GenerateOptions };

serveJob((request: MazeRequest, report) => {
  if ('analyze' in request) return analyze(fromPlain(request.analyze));
  report('Carving', 0.2);
  return 'make' in request ? toPlain(make(request.make)) : generateWithCarves(request.carves).carves;
});
