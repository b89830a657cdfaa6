import type { GridSize } from '../grid/grid.ts';
import { grouped } from '../options/counts.ts';
import { MazeError } from '../options/maze-error.ts';
import { flood } from '../solve/flood.ts';
import type { Board } from './board.ts';

// To cross a maze, a random walk takes about as many steps as the maze has cells, times its *resistance*: the
// electrical resistance from end to end, were every link one ohm. That is small for a square, and large for a tall
// stack of storeys with few shafts or a mask of thin lines.

/** About three seconds of walking. */
const MOST_STEPS = 3e8;
/** Up to this resistance, the time is in step with the maze's size, however large that is. */
const USUAL_RESISTANCE = 30;

export function walksAtRandom(algorithm: string): boolean {
  return algorithm === 'wilson' || algorithm === 'aldous-broder';
}

function checkWalk(algorithm: string, cells: number, resistance: number, cause: string): void {
  if (resistance <= USUAL_RESISTANCE || cells * resistance <= MOST_STEPS) return;
  const steps = `about ${grouped(Math.round((cells * resistance) / 1e6))} million steps`;
  const limit = `the limit is ${MOST_STEPS / 1e6} million, and "kruskal" has none`;
  throw new MazeError('too-large', `algorithm "${algorithm}" would walk ${steps} to cross ${cause}; ${limit}`);
}

/** Refuses a stack of storeys that a random walk would take too long to climb. */
export function checkStoreyWalk(algorithm: string, size: GridSize, cells: number, shaftShare: number): void {
  const { shape, width, height, storeys } = size;
  const shafts = Math.max(1, Math.round((shaftShare * cells) / storeys));
  const length = shape === 'polar' ? 1 : Math.max(width / height, height / width);
  const ofStorey = (2 + length / (3 * shafts)) / shafts;
  checkWalk(algorithm, cells, (storeys - 1) * ofStorey, `${storeys} storeys with so few shafts`);
}

/** Refuses a mask that a random walk would take too long to cross. Each ring of a flood resists as its cells in parallel. */
export function checkMaskWalk(algorithm: string, { grid, touching, openCount }: Board): void {
  const first = touching.findIndex((directions) => directions !== 0);
  if (first < 0) return;
  const ringSizes = new Int32Array(openCount + 1);
  for (const ring of flood({ grid, linkBits: touching }, [first])) ringSizes[ring]++;
  let resistance = 0;
  for (let ring = 1; ringSizes[ring] > 0; ring++) resistance += 1 / ringSizes[ring];
  checkWalk(algorithm, openCount, resistance, 'the thin lines of this mask');
}
