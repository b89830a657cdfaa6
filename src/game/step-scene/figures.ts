import type { Ink } from '../../space/step-view/inks.ts';
import type { Figure } from '../../space/step-view/step-view.ts';
import type { Landmark } from '../level.ts';
import type { Creature } from '../state.ts';

type Part = Figure[number];

/** A part with a level base and top, each given by its half width and height, centred on `x`. */
function slab(ink: Ink, baseHalf: number, base: number, topHalf: number, top: number, x = 0): Part {
  return [ink, x - baseHalf, base, x + baseHalf, base, x + topHalf, top, x - topHalf, top];
}

function diamond(ink: Ink, half: number, base: number, top: number, x = 0): Part {
  const waist = (base + top) / 2;
  return [ink, x, base, x + half, waist, x, top, x - half, waist];
}

/** A part and its mirror image. */
function pair([ink, ...corners]: Part): Part[] {
  return [
    [ink, ...corners],
    [ink, ...corners.map((value, i) => (i % 2 ? value : -value))],
  ];
}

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
  pebble: [diamond('grey', 0.04, 0, 0.06)],
  thread: [diamond('gold', 0.07, 0.02, 0.09)],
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

function hunter({ mood }: Creature, sway: number): Figure {
  if (mood === 'sleeping') {
    return [
      slab('red', 0.36, 0, 0.2, 0.26),
      ...pair(['white', 0.1, 0.24, 0.18, 0.24, 0.26, 0.42, 0.2, 0.36]),
      ...pair(slab('dark', 0.04, 0.14, 0.04, 0.16, 0.08)),
    ];
  }
  const gape = mood === 'roaring' || mood === 'chasing' ? 0.14 : 0.03;
  return [
    slab('red', 0.06, Math.max(0, sway), 0.08, 0.3, 0.14),
    slab('red', 0.06, Math.max(0, -sway), 0.08, 0.3, -0.14),
    slab('red', 0.2, 0.26, 0.34, 0.62),
    ...pair(['white', 0.08, 0.76, 0.16, 0.72, 0.3, 0.96, 0.18, 0.86]),
    slab('red', 0.2, 0.6, 0.15, 0.78),
    slab('dark', 0.08, 0.58 - gape, 0.12, 0.6),
    ...pair(['gold', 0.03, 0.66, 0.11, 0.67, 0.13, 0.73, 0.04, 0.69]),
  ];
}

function warden({ mood, seconds }: Creature, sway: number): Figure {
  const lantern = mood === 'ringing' ? 0.62 + 0.04 * Math.sin(12 * seconds) : 0.34 + sway / 2;
  return [
    slab('violet', 0.22, 0, 0.1, 0.62),
    diamond('violet', 0.14, 0.52, 0.9),
    diamond('dark', 0.07, 0.6, 0.78),
    ['violet', 0.08, 0.56, 0.1, 0.48, 0.3, lantern + 0.14, 0.3, lantern + 0.18],
    slab('gold', 0.06, lantern, 0.04, lantern + 0.14, 0.3),
  ];
}

function rat(_: Creature, sway: number): Figure {
  return [
    ['pink', 0.1, 0.03, 0.1, 0.06, 0.3, 0.12 + sway, 0.3, 0.1 + sway],
    slab('grey', 0.14, 0, 0.07, 0.14),
    ...pair(diamond('pink', 0.04, 0.12, 0.21, 0.07)),
    ...pair(diamond('dark', 0.015, 0.07, 0.11, 0.035)),
  ];
}

/** A creature as it stands now, in its mood and its stride. */
export function figureOf(creature: Creature): Figure {
  return { hunter, warden, rat }[creature.kind](creature, 0.05 * Math.sin(7 * creature.travelled));
}
