import { planDungeon } from '../../dungeon/plan.ts';
import { planMaze } from '../../generate/plan.ts';
import { checkGridSize } from '../../grid/grid.ts';
import { checkMaze } from '../../maze/guards.ts';
import type { Maze } from '../../maze/maze.ts';
import { grouped } from '../../options/counts.ts';
import { checkOptions } from '../../options/declare.ts';
import { MazeError, quote } from '../../options/maze-error.ts';
import { settleSeed } from '../../random/seed.ts';
import type { MazeSource } from './definition.ts';
import { DESCENT } from './descent.ts';
import { MODE_DEFINITIONS } from './modes.ts';
import type { Mode, Play, PlayOptions } from './play.ts';
import { DRESSING_OPTIONS, MODES, PLAY_OPTIONS } from './play.ts';

/** The most cells that can be played in, wall blocks included. */
const PLAY_CELL_LIMIT = 4096 * 4096;

/** With a ready maze, the seed only places things in it. */
const READY_MAZE_OPTIONS = ['seed', ...DRESSING_OPTIONS];

function countCells(source: MazeSource): number {
  if ('floor' in source) return 0;
  if ('dungeon' in source) {
    const { width, height } = planDungeon(source.dungeon);
    return width * height;
  }
  const { size, walls, algorithm } = planMaze(source.maze);
  // The two side walls of a path-first maze are free, so that 4096x4096 can be asked for in every mode.
  if (algorithm === 'path-first') return size.width * (size.height - 2);
  return walls === 'block' ? (2 * size.width + 1) * (2 * size.height + 1) * size.storeys : checkGridSize(size);
}

function checkTaken(mode: Mode, names: readonly string[], ready: boolean): void {
  if (ready && !MODE_DEFINITIONS[mode].checkMaze) {
    const able = MODES.filter((other) => MODE_DEFINITIONS[other].checkMaze).toSorted();
    throw new MazeError(
      'conflicting-options',
      `a ready maze needs mode ${able.map(quote).join(' or ')}, not "${mode}"`,
    );
  }
  const taken = MODE_DEFINITIONS[mode].options.filter((name) => !ready || READY_MAZE_OPTIONS.includes(name));
  const stray = names.find((name) => !taken.includes(name));
  if (stray === undefined) return;
  const where = ready ? 'with a ready maze' : `in mode "${mode}"`;
  throw new MazeError('conflicting-options', `${stray} means nothing ${where}, which takes ${taken.join(', ')}`);
}

/**
 * Checks options, alone and together and with any ready maze, without building anything. With no mode it is a Descent,
 * unless a maze is given or described.
 */
export function settlePlay(options: PlayOptions, maze?: Maze): Play {
  checkOptions(PLAY_OPTIONS, options);
  if (maze !== undefined) checkMaze(maze);
  // A play that was settled from a date carries that as its seed, and may be settled again.
  const derived = (name: string) => name === 'mode' || (name === 'seed' && options.seed === options.date);
  const entries = Object.entries(options).filter(([name, value]) => value !== undefined && !derived(name));
  const names = entries.map(([name]) => name);
  const described = maze || names.some((name) => !DESCENT.options.includes(name));
  const mode = options.mode ?? (described ? 'custom' : 'descent');
  checkTaken(mode, names, maze !== undefined);

  const definition = MODE_DEFINITIONS[mode];
  const given: PlayOptions = Object.fromEntries(entries);
  const settled = definition.settle?.(given) ?? given;
  const play = { ...settled, mode, seed: settleSeed(settled.seed ?? maze?.seed) };
  if (maze) definition.checkMaze?.(maze);
  const cells = maze?.cellCount ?? countCells(definition.plan(play).source);
  if (cells <= PLAY_CELL_LIMIT) return play;
  throw new MazeError(
    'too-large',
    `this maze has ${grouped(cells)} cells, and the game takes at most ${grouped(PLAY_CELL_LIMIT)} (4096x4096)`,
  );
}
