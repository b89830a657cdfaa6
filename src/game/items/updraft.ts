import { rise } from '../look/look.ts';
import type { ItemDefinition } from './definition.ts';
import { itemLesson } from './definition.ts';

const SECONDS = 6;

export const UPDRAFT: ItemDefinition = {
  name: 'Updraft',
  help: 'Lifts you for a look of six seconds, at no cost in embers.',
  uses: 1,
  icon: 'M12 21V4m-5 5 5-5 5 5M6 21v-6m12 6v-6',
  use(game) {
    rise(game, SECONDS);
    return true;
  },
  lessons: [itemLesson('updraft', 'look', 45, 'An updraft gives another look.')],
};
