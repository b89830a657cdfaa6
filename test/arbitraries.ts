import * as fc from 'fast-check';
import { GENERAL_ALGORITHMS } from '../src/generate/options.ts';
import { fromTiles } from '../src/index.ts';

const side = (min) => fc.integer({ min, max: 12 });

export const anySize = fc.oneof(
  fc.record({ shape: fc.constantFrom('square', 'hex'), width: side(1), height: side(1) }),
  fc.record({ shape: fc.constant('triangle'), width: side(2), height: side(1) }),
  fc.record({ shape: fc.constant('polar'), rings: fc.integer({ min: 2, max: 8 }) }),
);

/** Random tiles, from nearly empty to mostly wall, with at least one floor. */
export const anyTiles = (largest) =>
  fc
    .tuple(fc.integer({ min: 1, max: largest }), fc.integer({ min: 1, max: largest }), fc.integer({ min: 2, max: 24 }))
    .chain(([width, height, oneIn]) =>
      fc
        .array(fc.noBias(fc.integer({ min: 1, max: oneIn })), { minLength: width * height, maxLength: width * height })
        .map((draws) => ({ width, height, tiles: Uint8Array.from(draws, (draw) => Number(draw === 1)) })),
    )
    .filter(({ tiles }) => tiles.includes(0));

export const anyBlockMap = (largest) => anyTiles(largest).map((tiles) => fromTiles(tiles));

/** Options for any shape, storeys and general algorithm. */
export const anyOptions = fc
  .tuple(
    anySize,
    fc.constantFrom({}, {}, { storeys: 2 }, { storeys: 3, shafts: 0.3 }, { storeys: 3, shafts: 1 }),
    fc.record({ algorithm: fc.constantFrom(...GENERAL_ALGORITHMS), seed: fc.nat() }),
  )
  .map((parts) => Object.assign({}, ...parts));

export const openCells = (maze) => [...Array(maze.cellCount).keys()].filter((cell) => maze.isOpen(cell));
