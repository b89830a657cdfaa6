import { generateWithCarves } from '../../generate/generate.ts';
import type { GenerateOptions } from '../../generate/options.ts';
import { fromPlain, type PlainMaze, toPlain } from '../../maze/plain.ts';
import { analyze } from '../../solve/analyze.ts';
import { serveJob } from '../../ui/job.ts';
import type { Recipe } from '../model/design.ts';
import { make } from './make.ts';

export type MazeOrder = { make: Recipe } | { analyze: PlainMaze } | { carves: GenerateOptions };

serveJob((order: MazeOrder, report) => {
  if ('analyze' in order) return analyze(fromPlain(order.analyze));
  report('Carving', 0.2);
  return 'make' in order ? toPlain(make(order.make)) : generateWithCarves(order.carves).carves;
});
