import { expect, test } from 'vitest';
import expected from '../fixtures/level-digests.json' with { type: 'json' };
import { levelDigests } from './catalogue.ts';

// A ghost link names only its date, so a change to a released Daily needs a new version of the ghost format.
test('seeds and dates give the floors that they always have', () => {
  expect(levelDigests()).toEqual(expected);
});
