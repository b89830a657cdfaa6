import type { Figure } from '../../space/step-view/step-view.ts';
import { CREATURES } from '../creatures/creatures.ts';
import type { Landmark } from '../level/level.ts';
import type { Creature } from '../state.ts';
import { diamond, pair, slab } from './shapes.ts';

export const FIGURES = {
  exit: [
    slab('green', 0.3, 0, 0.3, 0.68),
    slab('green', 0.3, 0.68, 0.12, 0.88),
    slab('white', 0.2, 0, 0.2, 0.64),
    slab('white', 0.2, 0.64, 0.08, 0.78),
  ],
  gem: [slab('cyan', 0, 0.14, 0.15, 0.34), slab('white', 0.15, 0.34, 0.08, 0.42)],
  key: [
    slab('gold', 0.02, 0.14, 0.02, 0.4),
    slab('gold', 0.05, 0.16, 0.05, 0.21, 0.06),
    diamond('gold', 0.1, 0.36, 0.56),
    diamond('dark', 0.04, 0.42, 0.5),
  ],
  pad: [slab('grey', 0.1, 0, 0.1, 0.05), slab('violet', 0.3, 0.05, 0.26, 0.1)],
  ember: [diamond('red', 0.04, 0.01, 0.07)],
  trace: [diamond('cyan', 0.09, 0.01, 0.1)],
  ghost: [
    slab('white', 0.16, 0.12, 0.1, 0.55),
    diamond('white', 0.11, 0.48, 0.72),
    ...pair(diamond('dark', 0.02, 0.57, 0.63, 0.04)),
  ],
  exitBeam: [slab('green', 0.1, 0, 0.03, 9)],
  pinBeam: [slab('pink', 0.06, 0, 0.02, 7)],
  homeBeam: [slab('gold', 0.1, -1, 0.03, 9)],
} satisfies Record<string, Figure>;

export const LANDMARK_FIGURES: Record<Landmark['kind'], Figure> = {
  spire: [slab('grey', 0.35, 0, 0.3, 2), slab('red', 0.45, 2, 0, 4)],
  dome: [slab('grey', 0.5, 0, 0.5, 2), slab('gold', 0.7, 2, 0.6, 2.6), slab('gold', 0.6, 2.6, 0.15, 3.1)],
  banner: [slab('grey', 0.05, 0, 0.05, 4), ['violet', 0, 2.9, 1.5, 3.3, 1.5, 3.5, 0, 3.9]],
  tree: [slab('wood', 0.15, 0, 0.12, 1.6), slab('green', 0.9, 1.5, 0.3, 2.7), slab('green', 0.65, 2.6, 0, 3.8)],
};

/** A creature as it stands now, in its mood and its stride. */
export function figureOf(creature: Creature): Figure {
  return CREATURES[creature.kind].figure(creature, 0.05 * Math.sin(7 * creature.travelled));
}
