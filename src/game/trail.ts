import type { Spot } from './level.ts';
import type { Trail } from './state.ts';

/** As many as fit in a ghost link. */
const TRAIL_SAMPLES = 420;
const FIRST_INTERVAL = 8;

export function newTrail({ x, y, z }: Spot): Trail {
  return { interval: FIRST_INTERVAL, samples: [{ x, y, z }] };
}

/** Takes a sample when one is due. A full trail drops every other sample, so a run of any length fits. */
export function extendTrail(trail: Trail, ticks: number, { x, y, z }: Spot): void {
  if (ticks % trail.interval !== 0) return;
  trail.samples.push({ x, y, z });
  if (trail.samples.length <= TRAIL_SAMPLES) return;
  trail.samples = trail.samples.filter((_, i) => i % 2 === 0);
  trail.interval *= 2;
}
