import { dungeon } from '../../dungeon/dungeon.ts';
import { generate } from '../../generate/generate.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Recipe } from '../model/design.ts';

export function make(recipe: Recipe, seed = recipe.options.seed): Maze {
  return recipe.kind === 'maze' ? generate({ ...recipe.options, seed }) : dungeon({ ...recipe.options, seed });
}
