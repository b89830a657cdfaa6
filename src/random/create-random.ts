import { checkValue, type Seed } from '../options/declare.ts';
import { MazeError, quote } from '../options/maze-error.ts';
import { Random, type RandomState } from './random.ts';
import { randomStream, settleSeed } from './seed.ts';

const SEED = { kind: 'seed', help: 'An integer or any text' } as const;

/** The stream of a seed, which is the same in every engine and release. Given a `state()`, it goes on from there. */
export function createRandom(seed?: Seed | RandomState): Random {
  if (typeof seed !== 'object' || !Array.isArray(seed)) {
    if (seed !== undefined) checkValue('seed', SEED, seed);
    return randomStream(settleSeed(typeof seed === 'object' ? undefined : seed), 'game');
  }
  if (seed.length === 4 && seed.every((part) => (part | 0) === part)) return new Random(seed);
  throw new MazeError('bad-option', `a saved state is the four integers that state() gave, not ${quote(seed)}`);
}
