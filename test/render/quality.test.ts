import { expect, test } from 'vitest';
import { Governor } from '../../src/render/quality.ts';

/** Runs a machine whose frames take so many milliseconds at each quality, and lists the qualities that it went through. */
function qualitiesOn(costs, first = 'medium') {
  const governor = new Governor(first);
  const history = [first];
  for (let time = 0; time < 60_000; time += costs[governor.quality]) {
    governor.record(costs[governor.quality]);
    if (history.at(-1) !== governor.quality) history.push(governor.quality);
  }
  return history;
}

test('a fast machine rises to high', () => {
  expect(qualitiesOn({ low: 16.7, medium: 16.7, high: 16.7 })).toEqual(['medium', 'high']);
});

test('a slow machine falls to low, however slow', () => {
  expect(qualitiesOn({ low: 300, medium: 2000, high: 4000 }, 'high')).toEqual(['high', 'medium', 'low']);
});

test('a quality that was too slow is not tried again', () => {
  expect(qualitiesOn({ low: 16.7, medium: 16.7, high: 33 })).toEqual(['medium', 'high', 'medium']);
});

test('a spell in a hidden tab does not count as slowness', () => {
  const governor = new Governor('high');
  for (let frame = 0; frame < 600; frame++) governor.record(frame % 100 ? 16.7 : 30_000);
  expect(governor.quality).toBe('high');
});
