import type { ModeDefinition } from './definition.ts';
import { mazeOptionsOf } from './definition.ts';

export const CLASSIC: ModeDefinition = {
  name: 'Classic',
  help: 'Brick, a parachute and a mouse',
  options: ['seed', 'width', 'height', 'difficulty'],
  plan: (play) => ({
    title: 'Classic',
    source: { maze: { ...mazeOptionsOf(play), algorithm: 'path-first' } },
    rules: { bounce: true, showsSolution: true },
  }),
  adjustable: true,
  headset: true,
};
