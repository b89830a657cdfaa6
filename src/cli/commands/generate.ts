import { formatOfSource } from '../../formats/list.ts';
import { MASK_OPTIONS } from '../../formats/options.ts';
import { generate } from '../../generate/generate.ts';
import { GENERATE_OPTIONS } from '../../generate/options.ts';
import { planMaze } from '../../generate/plan.ts';
import { checkGridSize } from '../../grid/grid.ts';
import type { Tiles } from '../../options/declare.ts';
import { MazeError } from '../../options/maze-error.ts';
import { settleSeed } from '../../random/seed.ts';
import { type Flags, optionsIn } from '../flags.ts';
import { destinationOf, reportSeed, writeMade } from '../output.ts';

async function readMask(flags: Flags): Promise<Tiles | undefined> {
  if (flags.mask === undefined) {
    if (flags.invert) throw new MazeError('conflicting-options', 'invert needs a mask');
    return undefined;
  }
  const [{ readBytes }, { parseMask }, { sourceOf }] = await Promise.all([
    import('../input.ts'),
    import('../../formats/masks/picture-mask.ts'),
    import('../../formats/source.ts'),
  ]);
  const bytes = await readBytes(String(flags.mask));
  const isPng = formatOfSource(sourceOf(bytes)) === 'png';
  return parseMask(
    isPng ? bytes : await (await import('../pictures.ts')).decodePicture(bytes),
    optionsIn(MASK_OPTIONS, flags),
  );
}

export async function makeMazes(flags: Flags): Promise<void> {
  const options = { ...optionsIn(GENERATE_OPTIONS, { ...flags, mask: undefined }), mask: await readMask(flags) };
  const cells = checkGridSize(planMaze(options).size);
  const first = settleSeed(options.seed);
  await writeMade((seed) => generate({ ...options, seed }), first, cells, destinationOf(flags));
  reportSeed(flags, first);
}
