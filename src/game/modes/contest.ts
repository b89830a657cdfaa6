import type { Maze } from '../../maze/maze.ts';
import { toPlain } from '../../maze/plain.ts';
import { optionsToText } from '../../options/as-text.ts';
import type { Recipe } from '../floors/recipe.ts';
import { checksumOf } from '../save/checksum.ts';
import { modeOf } from './modes.ts';
import type { Play } from './play.ts';

/** A hash (FNV-1a) of a maze's size, walls and ends. */
function hashOf(maze: Maze): string {
  const { linkBits, fill } = toPlain(maze);
  let hash = 0x811c9dc5;
  for (const numbers of [[maze.width, maze.start], maze.goals, linkBits, fill]) {
    for (let i = 0; i < numbers.length; i++) hash = Math.imul(hash ^ numbers[i], 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

/**
 * The name of the group of runs whose scores are compared, from the options that a run began with. By default they
 * have the same mode, options and ready maze, with any seed and theme.
 */
export function contestOf(start: Play, ready?: Maze, recipe?: Recipe | null): string {
  const { mode, seed, theme, card, floor = 1, depth = 1, ...options } = start;
  const { contest } = modeOf(start);
  // A ghost may bring another floor than its date has now.
  if (contest) return [mode, contest(start), ...(recipe ? [checksumOf(JSON.stringify(recipe.source))] : [])].join('.');
  const from = Math.max(floor, depth);
  const parts = optionsToText({ ...options, from: from > 1 && from, maze: ready && hashOf(ready) })
    .filter(([, value]) => value !== 'false')
    .map(([name, value]) => `${name}=${value}`);
  return [mode, ...parts.sort()].join('.');
}
