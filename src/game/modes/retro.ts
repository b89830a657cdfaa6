import { requireSquare } from '../../maze/guards.ts';
import type { ModeDefinition } from './definition.ts';
import { mazeOptionsOf } from './definition.ts';

const ROOMS = 8;

export const RETRO: ModeDefinition = {
  name: 'Retro',
  help: 'One step at a time, in flat colour',
  options: ['seed', 'width', 'height', 'difficulty', 'loops', 'walls', 'creatures', 'wizard'],
  checkMaze: (maze) => requireSquare(maze, 'mode "retro"', { flat: true }),
  plan: (play, ready) => ({
    title: 'Retro',
    source: { maze: { width: ROOMS, height: ROOMS, walls: 'block', ...mazeOptionsOf(play), algorithm: 'shuffle' } },
    rules: { steps: true },
    gems: ready ? 0 : 3,
  }),
  adjustable: true,
  retroView: true,
};
