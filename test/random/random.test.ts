import { expect, test } from 'vitest';
import { Random } from '../../src/random/random.ts';
import { randomStream } from '../../src/random/seed.ts';

const draws = (random) => Array.from({ length: 8 }, () => random.bits());

test('a stream goes on identically from its saved state', () => {
  const random = randomStream('save', 'play');
  draws(random);
  const restored = new Random(JSON.parse(JSON.stringify(random.state())));
  expect(draws(restored)).toEqual(draws(random));
});

test('one seed gives another stream for each purpose', () => {
  expect(draws(randomStream(1, 'layout'))).not.toEqual(draws(randomStream(1, 'play')));
});

test('the first draws of neighbouring seeds are evenly spread', () => {
  const counts = Array(10).fill(0);
  for (let seed = 0; seed < 10_000; seed++) counts[randomStream(seed, 'layout').below(10)]++;
  expect(Math.min(...counts)).toBeGreaterThan(900);
  expect(Math.max(...counts)).toBeLessThan(1100);
});
