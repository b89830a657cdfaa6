import { expect, test } from 'vitest';
import { AutoQuality } from '../../src/render/quality.ts';

/** Runs a machine whose frames take so many milliseconds at each quality, and lists the qualities that it went through. */
function qualitiesOn(costs, first = 'medium') {
  const autoQuality = new AutoQuality(first);
  const history = [first];
  for (let time = 0; time < 60_000; time += costs[autoQuality.quality]) {
    autoQuality.record(costs[autoQuality.quality]);
    if (history.at(-1) !== autoQuality.quality) history.push(autoQuality.quality);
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
  const autoQuality = new AutoQuality('high');
  for (let frame = 0; frame < 600; frame++) autoQuality.record(frame % 100 ? 16.7 : 30_000);
  expect(autoQuality.quality).toBe('high');
});
