import { DUNGEON_OPTIONS } from '../../dungeon/options.ts';
import { planDungeon } from '../../dungeon/plan.ts';
import type { ModeDefinition } from './definition.ts';
import { DRESSING_OPTIONS } from './play.ts';

export const DUNGEON: ModeDefinition = {
  name: 'Dungeon',
  help: 'Rogue’s rooms and secret doors',
  options: [...Object.keys(DUNGEON_OPTIONS), ...DRESSING_OPTIONS],
  settle: (options) =>
    options.exact ? { ...options, seed: planDungeon({ seed: options.seed, exact: true }).seed } : options,
  plan: ({ mode, theme, creatures, wizard, ...dungeon }) => ({
    title: `Depth ${dungeon.depth ?? 1}`,
    source: { dungeon },
    gems: 3,
  }),
  next: (play) => ({ ...play, depth: (play.depth ?? 1) + 1 }),
  checkpoints: true,
  adjustable: true,
  headset: true,
};
