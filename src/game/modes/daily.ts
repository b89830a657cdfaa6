import { MazeError, quote } from '../../options/maze-error.ts';
import { dailyFloor } from '../floors/cards.ts';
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
  plan: ({ seed }) => ({ title: `Daily ${seed}`, source: { floor: dailyFloor(String(seed)) } }),
  headset: true,
  saved: true,
  contest: ({ seed }) => String(seed),
  ghosts: true,
};
