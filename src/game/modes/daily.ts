import { MazeError, quote } from '../../options/maze-error.ts';
import { dailyFloor } from '../floors.ts';
import type { ModeDefinition } from './definition.ts';
import { isDate } from './play.ts';

export const DAILY: ModeDefinition = {
  name: 'Daily',
  help: 'One maze a day, the same for everyone',
  options: ['date'],
  settle({ date = new Date().toISOString().slice(0, 10) }) {
    if (isDate(date)) return { date, seed: date };
    throw new MazeError('bad-option', `date must be a day written as 2027-01-31, not ${quote(date)}`);
  },
  plan({ seed }) {
    const floor = dailyFloor(String(seed));
    return { title: `Daily ${seed}: ${floor.name}`, source: { floor } };
  },
  saved: true,
  contest: ({ seed }) => String(seed),
  ghosts: true,
};
