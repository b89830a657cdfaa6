import { FLOORS, floorOf } from '../floors.ts';
import { MAX_HEARTS } from '../tuning.ts';
import type { ModeDefinition } from './definition.ts';

export const DESCENT: ModeDefinition = {
  name: 'Descent',
  help: 'Eight floors, three hearts',
  options: ['seed', 'floor'],
  plan({ seed, floor: number = 1 }) {
    const floor = floorOf(seed, number);
    return { title: `Floor ${number}: ${floor.name}`, source: { floor } };
  },
  hearts: MAX_HEARTS,
  next: (play) => ({ ...play, floor: (play.floor ?? 1) + 1 }),
  wins: ({ floor }) => floor === FLOORS.length,
  saved: true,
};
