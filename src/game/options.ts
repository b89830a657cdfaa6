import { planDungeon } from '../dungeon/dungeon.ts';
import { DUNGEON_OPTIONS } from '../dungeon/options.ts';
import { mapSize } from '../dungeon/site.ts';
import { GENERATE_OPTIONS, type GenerateOptions } from '../generate/options.ts';
import { planMaze } from '../generate/plan.ts';
import { checkGridSize } from '../grid/grid.ts';
import { checkMaze, requireSquare } from '../maze/guards.ts';
import type { Maze } from '../maze/maze.ts';
import { grouped } from '../options/counts.ts';
import { checkOptions, type OptionsOf, type Seed } from '../options/declare.ts';
import { MazeError, quote } from '../options/maze-error.ts';
import { settleSeed } from '../random/seed.ts';
import { THEMES } from './level.ts';

export const MODES = ['descent', 'daily', 'classic', 'retro', 'dungeon', 'custom'] as const;
export type Mode = (typeof MODES)[number];

/** The most cells that can be played in, wall blocks included. */
const PLAY_CELL_LIMIT = 4096 * 4096;
export const LAST_FLOOR = 1_000_000;

/** The declaration of everything that chooses a level. Each mode takes some of it. */
export const PLAY_OPTIONS = {
  mode: { kind: 'choice', choices: MODES, help: 'The kind of game' },
  ...GENERATE_OPTIONS,
  ...DUNGEON_OPTIONS,
  floor: { kind: 'integer', min: 1, max: LAST_FLOOR, default: 1, help: 'The floor that a Descent starts on' },
  date: { kind: 'text', help: "The Daily's date, as 2027-01-31; today in UTC if left out" },
  theme: { kind: 'choice', choices: THEMES, help: 'The look of the world' },
  creatures: { kind: 'flag', help: 'Add gems and creatures' },
  wizard: { kind: 'flag', help: 'Show the whole map and every secret door, with no score' },
} as const;

export type PlayOptions = OptionsOf<typeof PLAY_OPTIONS>;

/** Options that were found to go together, with the mode, seed and date filled in. Plain data. */
export type Play = PlayOptions & { mode: Mode; seed: Seed };

const TRIMMINGS = ['theme', 'creatures', 'wizard'];

/** The options that mean something in each mode. */
export const MODE_OPTIONS: Record<Mode, readonly string[]> = {
  descent: ['seed', 'floor'],
  daily: ['date'],
  classic: ['seed', 'width', 'height', 'difficulty'],
  retro: ['seed', 'width', 'height', 'difficulty', 'loops', 'walls', 'creatures', 'wizard'],
  dungeon: [...Object.keys(DUNGEON_OPTIONS), ...TRIMMINGS],
  custom: [...Object.keys(GENERATE_OPTIONS), ...TRIMMINGS],
};

/** With a ready maze, the seed only places things in it. */
const READY_MAZE_OPTIONS = ['seed', ...TRIMMINGS];
const RETRO_ROOMS = 8;
/** The Hunter comes only where there are loops, so asking for creatures asks for some. */
const LOOPS_FOR_CREATURES = 0.5;

/** What `generate` is asked for in Classic, Retro and Custom. */
export function mazeOptionsOf({ mode, theme, creatures, wizard, ...given }: Play): GenerateOptions {
  const options = creatures ? { loops: LOOPS_FOR_CREATURES, ...given } : given;
  if (mode === 'classic') return { ...options, algorithm: 'path-first' };
  if (mode !== 'retro') return options;
  return { width: RETRO_ROOMS, height: RETRO_ROOMS, walls: 'block', ...options, algorithm: 'shuffle' };
}

/** Whether text is a day of the calendar, as 2027-01-31. */
export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

function settleDaily(date = new Date().toISOString().slice(0, 10)): Play {
  if (isDate(date)) return { mode: 'daily', date, seed: date };
  throw new MazeError('bad-option', `date must be a day written as 2027-01-31, not ${quote(date)}`);
}

function countCells(play: Play): number {
  if (play.mode === 'dungeon') {
    const { columns, rows } = planDungeon({ seed: play.seed, slots: play.slots, exact: play.exact });
    const { width, height } = mapSize(columns, rows);
    return width * height;
  }
  const { size, walls, algorithm } = planMaze(mazeOptionsOf(play));
  // The two side walls of a path-first maze are free, so that 4096x4096 can be asked for in every mode.
  if (algorithm === 'path-first') return size.width * (size.height - 2);
  return walls === 'block' ? (2 * size.width + 1) * (2 * size.height + 1) * size.storeys : checkGridSize(size);
}

function checkTaken(mode: Mode, names: readonly string[], ready: boolean): void {
  if (ready && mode !== 'custom' && mode !== 'retro') {
    throw new MazeError('conflicting-options', `a ready maze needs mode "custom" or "retro", not "${mode}"`);
  }
  const taken = MODE_OPTIONS[mode].filter((name) => !ready || READY_MAZE_OPTIONS.includes(name));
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
  const entries = Object.entries(options).filter(([name, value]) => value !== undefined && name !== 'mode');
  const names = entries.map(([name]) => name);
  const described = maze || names.some((name) => !MODE_OPTIONS.descent.includes(name));
  const mode = options.mode ?? (described ? 'custom' : 'descent');
  // A settled Daily carries its date as its seed, and may be settled again.
  if (mode === 'daily' && options.seed !== undefined && options.seed === options.date) {
    return settlePlay({ ...options, seed: undefined }, maze);
  }
  checkTaken(mode, names, maze !== undefined);
  if (mode === 'daily') return settleDaily(options.date);

  const seed = options.exact
    ? planDungeon({ seed: options.seed, exact: true }).seed
    : settleSeed(options.seed ?? maze?.seed);
  const play = { ...Object.fromEntries(entries), mode, seed };
  if (mode === 'descent') return play;
  if (maze && mode === 'retro') requireSquare(maze, 'mode "retro"', { flat: true });
  const cells = maze?.cellCount ?? countCells(play);
  if (cells <= PLAY_CELL_LIMIT) return play;
  throw new MazeError(
    'too-large',
    `this maze has ${grouped(cells)} cells, and the game takes at most ${grouped(PLAY_CELL_LIMIT)} (4096x4096)`,
  );
}
