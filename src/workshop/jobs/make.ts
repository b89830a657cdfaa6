import { dungeon } from '../../dungeon/dungeon.ts';
import { chunk } from '../../generate/chunk.ts';
import { generate } from '../../generate/generate.ts';
import type { Maze } from '../../maze/maze.ts';
import type { MazeRecipe } from '../model/design.ts';

export function make(recipe: MazeRecipe, seed = recipe.options.seed): Maze {
  if (recipe.kind === 'chunk') return chunk({ ...recipe.options, seed });
  return recipe.kind === 'maze' ? generate({ ...recipe.options, seed }) : dungeon({ ...recipe.options, seed });
}
