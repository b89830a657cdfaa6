import { GENERATE_OPTIONS } from '../../generate/options.ts';
import { checkMaze } from '../../maze/guards.ts';
import type { ModeDefinition } from './definition.ts';
import { mazeOptionsOf } from './definition.ts';
import { DRESSING_OPTIONS } from './play.ts';

export const CUSTOM: ModeDefinition = {
  name: 'Custom',
  help: 'Any shape, size and look',
  options: [...Object.keys(GENERATE_OPTIONS), ...DRESSING_OPTIONS],
  checkMaze,
  plan: (play) => ({ title: 'Custom', source: { maze: mazeOptionsOf(play) }, rules: { wallTops: true } }),
  adjustable: true,
  setupFirst: true,
  headset: true,
};
