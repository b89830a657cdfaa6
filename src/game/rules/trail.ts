import type { Spot } from '../level/level.ts';
import type { Trail } from '../state.ts';
import type { Game } from './game.ts';

/** As many as fit in a ghost link. */
const TRAIL_SAMPLES = 280;
const FIRST_INTERVAL = 8;

export function newTrail({ x, y, z }: Spot): Trail {
  return { interval: FIRST_INTERVAL, samples: [{ x, y, z }] };
}

/** Takes a sample when one is due. A full trail drops every other sample, so a run of any length fits. */
function extendTrail(trail: Trail, ticks: number, { x, y, z }: Spot): void {
  if (ticks % trail.interval !== 0) return;
  trail.samples.push({ x, y, z });
  Object.assign(trail, thinned(trail));
}

/** A trail with no more samples than fit. */
export function thinned(trail: Trail): Trail {
  if (trail.samples.length <= TRAIL_SAMPLES) return trail;
  return thinned({ interval: 2 * trail.interval, samples: trail.samples.filter((_, i) => i % 2 === 0) });
}

/** Adds a tick to the clock, and to the trail. */
export function runClock({ state }: Game): void {
  extendTrail(state.trail, ++state.ticks, state.player.pose);
}
