import { expect, test } from 'vitest';
import * as library from '../../src/index.ts';
import catalogue from '../fixtures/seed-catalogue.json' with { type: 'json' };
import { digestOf } from '../seed-digest.ts';

// People keep seeds. A digest that changes is a fault in the code: add to the catalogue, and never update it.
test.each(catalogue)('$make with $options is the maze that it has always been', async (entry) => {
  expect(await digestOf(library, entry)).toBe(entry.digest);
});
