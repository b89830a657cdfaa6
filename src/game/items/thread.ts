import * as v from 'valibot';
import { placeOf } from '../level/places.ts';
import { routeOnward } from '../player/onward.ts';
import { emit } from '../rules/game.ts';
import { index } from '../save/fields.ts';
import { diamond } from '../step-scene/shapes.ts';
import type { ItemDefinition } from './definition.ts';
import { itemLesson } from './definition.ts';

declare module '../state.ts' {
  interface AddedState {
    /** The cells that a thread shows, nearest first. */
    thread: number[];
  }
}

const CELLS = 10;
const FIGURE = [diamond('gold', 0.07, 0.02, 0.09)];

export const THREAD: ItemDefinition = {
  name: 'Thread',
  help: 'Shows the next ten cells of the best route.',
  uses: 3,
  icon: 'M3 19c6 0 2-7 8-7 4 0 3 5 6 5 5 0 5-12-1-12-2 0-3 1-4 2',
  fields: ({ maze }) => ({ thread: v.optional(v.array(index(maze.cellCount)), []) }),
  use(game) {
    game.state.thread = routeOnward(game).slice(0, CELLS + 1);
    emit(game, 'thread');
    return true;
  },
  sprites: ({ level, state }) => state.thread.map((cell) => ({ ...placeOf(level.maze.grid, cell), figure: FIGURE })),
  captions: { thread: 'The thread unwinds' },
  lessons: [itemLesson('thread', 'thread', 36, 'Lost? A thread shows the way.')],
};
