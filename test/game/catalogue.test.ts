import { expect, test } from 'vitest';
import expected from '../fixtures/level-digests.json' with { type: 'json' };
import { levelDigests } from './catalogue.ts';

// A Daily must be the same floor for everyone. Retuning the floors changes these digests, and ghost links survive that.
test('seeds and dates give the same floors every time', () => {
  expect(levelDigests()).toEqual(expected);
});
