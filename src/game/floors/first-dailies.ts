import { generate } from '../../generate/generate.ts';
import type { GenerateOptions } from '../../generate/options.ts';
import { randomStream } from '../../random/seed.ts';
import type { Furnished, Furnishing } from '../furnish/furnish.ts';
import { furnish, layOut, placeLowWalls } from '../furnish/furnish.ts';
import type { Level, Rules } from '../level/level.ts';
import type { ThemeName } from '../modes/play.ts';
import { dayOf } from './cards.ts';

// A ghost link of version 1 names only its date, so these floors and the way that they are drawn must never change.

interface FirstDaily extends Required<Pick<Furnishing, 'gems' | 'creatures'>>, Pick<Furnishing, 'lowWalls' | 'pads'> {
  readonly theme: ThemeName;
  readonly maze: GenerateOptions;
  /** The fewest and most steps of the best route. */
  readonly steps: readonly [number, number];
}

const FIRST_DAILIES: readonly FirstDaily[] = [
  { theme: 'ruins', maze: { width: 21, height: 19, loops: 0.5 }, steps: [86, 112], gems: 3, creatures: ['hunter'] },
  {
    theme: 'hive',
    maze: { shape: 'hex', width: 20, height: 20, loops: 0.5 },
    steps: [74, 96],
    gems: 4,
    creatures: ['hunter', 'rat'],
  },
  {
    theme: 'ramparts',
    maze: { width: 31, height: 27, loops: 0.25 },
    steps: [126, 160],
    gems: 4,
    lowWalls: 16,
    pads: 5,
    creatures: ['hunter', 'warden'],
  },
  {
    theme: 'tower',
    maze: { shape: 'polar', rings: 7, storeys: 3, shafts: 0.025, loops: 0.4 },
    steps: [98, 135],
    gems: 4,
    creatures: ['hunter', 'rat'],
  },
];

export const FIRST_DAILY_RULES: Partial<Rules> = { tiring: true, dropSeconds: 10 };

/** The floor on which a ghost link of version 1 was run. */
export function firstDaily(date: string): Furnished & Pick<Level, 'theme'> {
  const floor = FIRST_DAILIES[dayOf(date) % FIRST_DAILIES.length];
  const random = randomStream(date, 'daily 1');
  for (;;) {
    const maze = generate({ ...floor.maze, seed: random.bits() >>> 0 });
    const layout = layOut(maze, { lowWalls: placeLowWalls(maze, floor.lowWalls ?? 0, random) });
    const steps = layout.best.length - 1;
    if (steps < floor.steps[0] || steps > floor.steps[1]) continue;
    const furnished = furnish(layout, floor, random);
    const whole = furnished.lairs.length === floor.creatures.length && furnished.gems.length === floor.gems;
    if (whole) return { ...furnished, theme: floor.theme };
  }
}
