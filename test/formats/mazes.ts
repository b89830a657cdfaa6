import * as fc from 'fast-check';
import { dungeon, generate } from '../../src/index.ts';
import { anyBlockMap, anyOptions, anyTiles } from '../arbitraries.ts';

const side = fc.integer({ min: 1, max: 9 });

/** Where a mask's pieces cannot be seen at this size, the maze is made without it. */
function generated(options) {
  try {
    return generate(options);
  } catch {
    return generate({ ...options, mask: undefined });
  }
}

const extras = fc.record(
  { loops: fc.constantFrom(0.3, 1), difficulty: fc.integer({ min: 1, max: 5 }), mask: anyTiles(4) },
  { requiredKeys: [] },
);

export const anyDungeon = fc
  .record({ seed: fc.integer({ min: 1, max: 99_999 }), depth: fc.integer({ min: 1, max: 30 }), exact: fc.boolean() })
  .map((options) => dungeon({ ...options }));

const anyFlatGenerated = fc
  .tuple(fc.record({ width: side, height: side, walls: fc.constantFrom('thin', 'block'), seed: fc.nat() }), extras)
  .map(([size, more]) => generated({ ...size, ...more }));

/** Square mazes of one storey: the kind that text and pictures give back. */
export const anyFlatMaze = fc.oneof(
  { arbitrary: anyFlatGenerated, weight: 5 },
  { arbitrary: anyBlockMap(7), weight: 2 },
);

export const anyMaze = fc.oneof(
  anyFlatMaze,
  anyDungeon,
  fc.tuple(anyOptions, extras).map(([options, more]) => generated({ ...options, ...more })),
  fc.nat().map((seed) => generate({ width: 3, height: 4, storeys: 3, shafts: 0.4, walls: 'block', seed })),
);

/** What makes two mazes the same to someone walking them. */
export function layoutOf({ shape, width, height, storeys, walls, linkBits, fill, start, goals }) {
  return { shape, width, height, storeys, walls, links: linkBits.join(), fill: fill.join(''), start, goals };
}

export const openingsOf = (maze) => maze.openings.map(({ cell, side }) => `${cell}:${side}`).sort();
