import { dungeon } from '../../dungeon/dungeon.ts';
import { generate } from '../../generate/generate.ts';
import { DIRECTIONS } from '../../grid/directions.ts';
import { moveGoal, moveStart, toggleBlock } from '../../maze/edit.ts';
import { checkOpenCell } from '../../maze/guards.ts';
import type { Maze } from '../../maze/maze.ts';
import { OPEN } from '../../maze/maze.ts';
import { MazeError } from '../../options/maze-error.ts';
import { randomStream } from '../../random/seed.ts';
import type { Furnished, Layout } from '../furnish/furnish.ts';
import { furnish, layOut } from '../furnish/furnish.ts';
import { landmarksAt } from '../furnish/landmarks.ts';
import { withLinks } from '../furnish/shortcuts.ts';
import type { Edge, Rules } from '../level/level.ts';
import { PLAIN_RULES } from '../level/level.ts';
import { edgeOf, placeOf } from '../level/places.ts';
import { TWISTS } from '../twists/twists.ts';
import { landmarkCells } from './legs.ts';
import type { MazeCall, Recipe } from './recipe.ts';

export type Walls = Pick<Recipe, 'source' | 'niches' | 'loops'>;
export type Fixtures = Pick<Recipe, 'start' | 'goal' | 'lowWalls' | 'portcullises' | 'keys' | 'decoy'>;

export function mazeFrom(source: MazeCall): Maze {
  return 'maze' in source ? generate(source.maze) : dungeon(source.dungeon);
}

export const wallNumber = ({ cell, side }: Edge): number => cell * DIRECTIONS + side;

/** The edge of a wall between two open cells. A link may hold any number, so others are refused. */
function edgeAt(maze: Maze, wall: number): Edge {
  const [cell, side] = [Math.floor(wall / DIRECTIONS), wall % DIRECTIONS];
  const { grid, fill } = maze;
  if (fill[cell] === OPEN && side < grid.sideCount(cell) && fill[grid.neighbor(cell, side)] === OPEN)
    return edgeOf(grid, cell, side);
  throw new MazeError('bad-link', `this floor has no wall ${wall} between two cells`);
}

/** A generated maze with its niches dug and its loops opened. */
export function alter(maze: Maze, { niches, loops }: Omit<Walls, 'source'>): Maze {
  return withLinks(
    niches.reduce(toggleBlock, maze),
    loops.map((wall) => edgeAt(maze, wall)),
  );
}

export function layoutFrom(altered: Maze, fixtures: Fixtures): Layout {
  const maze = moveGoal(moveStart(altered, fixtures.start), fixtures.goal);
  return layOut(maze, {
    lowWalls: fixtures.lowWalls.map((wall) => edgeAt(maze, wall)),
    portcullises: fixtures.portcullises.map((wall, i) => ({ ...edgeAt(maze, wall), group: i % 2 })),
    keys: fixtures.keys.map((cell) => ({
      ...placeOf(maze.grid, checkOpenCell(maze, cell, 'key')),
      doors: [],
      decoy: fixtures.decoy,
    })),
  });
}

/** The maze of a recipe, with all that is in it. */
export function furnishRecipe(recipe: Omit<Recipe, 'par'>): Furnished {
  const generated = mazeFrom(recipe.source);
  const layout = layoutFrom(alter(generated, recipe), recipe);
  const { gems, pads, creatures, pressure } = recipe;
  const furnished = furnish(layout, { gems, pads, creatures, pressure }, randomStream(generated.seed ?? 0, 'things'));
  return { ...furnished, landmarks: landmarksAt(layout.maze, landmarkCells(layout)) };
}

export function rulesOf({ embersPerLook, pressure, twist }: Omit<Recipe, 'par'>): Rules {
  return {
    ...PLAIN_RULES,
    tiring: true,
    dropSeconds: null,
    embersPerLook,
    pressure,
    ...(twist && TWISTS[twist].rules),
  };
}
