import { expect, test } from 'vitest';
import { AutoQuality } from '../../src/render/quality.ts';

/** Runs a machine whose frames take so many milliseconds at each quality, and lists the qualities that it went through. */
function qualitiesOn(costs, first = 'medium', seconds = 60) {
  const autoQuality = new AutoQuality(first);
  const history = [first];
  for (let time = 0; time < seconds * 1000; time += costs[autoQuality.quality]) {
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

test('a quality that was too slow is tried again, ever more seldom', () => {
  const tries = (seconds) =>
    qualitiesOn({ low: 16.7, medium: 16.7, high: 33 }, 'medium', seconds).filter((one) => one === 'high');
  expect([20, 60, 600].map((seconds) => tries(seconds).length)).toEqual([1, 2, 5]);
});

test('a display capped at 30 frames a second does not cost quality', () => {
  expect(qualitiesOn({ low: 33.3, medium: 33.3, high: 33.3 }).at(-1)).toBe('high');
  expect(qualitiesOn({ low: 33.3, medium: 33.3, high: 66.7 }, 'medium', 30).at(-1)).toBe('medium');
});

test('a machine that manages 30 frames a second only at low stays there', () => {
  expect(qualitiesOn({ low: 33.3, medium: 66.7, high: 100 })).toEqual(['medium', 'low']);
});

test('quality recovers after a slow spell', () => {
  const autoQuality = new AutoQuality('medium');
  for (let frame = 0; frame < 100; frame++) autoQuality.record(80);
  expect(autoQuality.quality).toBe('low');
  for (let frame = 0; frame < 60 * 60; frame++) autoQuality.record(16.7);
  expect(autoQuality.quality).toBe('high');
});

test('a spell in a hidden tab does not count as slowness', () => {
  const autoQuality = new AutoQuality('high');
  for (let frame = 0; frame < 600; frame++) autoQuality.record(frame % 100 ? 16.7 : 30_000);
  expect(autoQuality.quality).toBe('high');
});
