import { MASK_OPTIONS } from '../../formats/options.ts';
import { generate } from '../../generate/generate.ts';
import { GENERATE_OPTIONS, type GenerateOptions } from '../../generate/options.ts';
import { planMaze } from '../../generate/plan.ts';
import { checkGridSize } from '../../grid/grid.ts';
import { MazeError } from '../../options/maze-error.ts';
import { settleSeed } from '../../random/seed.ts';
import { type Flags, optionsIn } from '../flags.ts';
import { SHAPE_FLAGS } from '../options.ts';
import { outputTargetOf, reportSeed, writeMade } from '../output.ts';

async function readShapes(flags: Flags): Promise<Pick<GenerateOptions, 'mask' | 'picture'>> {
  if (Object.keys(SHAPE_FLAGS).every((name) => flags[name] === undefined)) {
    const unused = Object.keys(MASK_OPTIONS).find((name) => flags[name]);
    if (unused) throw new MazeError('conflicting-options', `${unused} needs a mask`);
    return {};
  }
  const { readShape } = await import('../shapes.ts');
  return { mask: await readShape('mask', flags), picture: await readShape('picture', flags) };
}

export async function makeMazes(flags: Flags): Promise<void> {
  const given = optionsIn(GENERATE_OPTIONS, { ...flags, mask: undefined, picture: undefined });
  const options = { ...given, ...(await readShapes(flags)) };
  // A font may be for the lettering alone, in a format that has no words.
  const target = outputTargetOf(flags, flags.maskText !== undefined || flags.pictureText !== undefined ? ['font'] : []);
  const cells = checkGridSize(planMaze(options).size);
  const first = settleSeed(options.seed);
  await writeMade((seed) => generate({ ...options, seed }), first, cells, target);
  reportSeed(flags, first);
}
