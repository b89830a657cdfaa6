import { dungeon } from '../../dungeon/dungeon.ts';
import { DUNGEON_OPTIONS } from '../../dungeon/options.ts';
import { planDungeon } from '../../dungeon/plan.ts';
import { WRITE_OPTIONS } from '../../formats/list.ts';
import { ROGUE_NOTATION_OPTIONS, toRogueText } from '../../formats/rogue-notation.ts';
import { MazeError } from '../../options/maze-error.ts';
import { type Flags, optionsIn } from '../flags.ts';
import { outputTargetOf, reportSeed, writeMade } from '../output.ts';

export async function makeDungeons(flags: Flags): Promise<void> {
  const options = optionsIn(DUNGEON_OPTIONS, flags);
  const { seed: first, width, height } = planDungeon(options);
  if (flags.format === undefined && flags.count === undefined && (flags.output ?? '-') === '-') {
    const unused = Object.keys(WRITE_OPTIONS).find((name) => flags[name] !== undefined);
    if (unused) throw new MazeError('conflicting-options', `${unused} needs -o or --format: Rogue's notation has none`);
    process.stdout.write(toRogueText(dungeon({ ...options, seed: first }), optionsIn(ROGUE_NOTATION_OPTIONS, flags)));
  } else {
    if (flags.reveal)
      throw new MazeError('conflicting-options', "reveal is for Rogue's notation; files always show secret doors");
    await writeMade((seed) => dungeon({ ...options, seed }), first, width * height, outputTargetOf(flags));
  }
  reportSeed(flags, first);
}
