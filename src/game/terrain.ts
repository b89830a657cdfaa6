import type { Barrier } from '../space/collision/barrier.ts';
import { LOW_WALL_HEIGHT } from '../space/collision/barrier.ts';
import { Obstacles } from '../space/collision/obstacles.ts';
import { Rays } from '../space/collision/rays.ts';
import { WALL_HEIGHT, wallInset } from '../space/dimensions.ts';
import type { Door, Edge, Level } from './level.ts';

const LEAF_INSET = 0.04;

type Site = Pick<Level, 'maze' | 'doors' | 'gates' | 'lowWalls'>;

/** What is worked out from a level to make play quick. It holds no state of the game. */
export class Terrain {
  readonly obstacles: Obstacles;
  readonly rays: Rays;
  private readonly site: Site;
  /** For a cell, the set of its sides that have a low wall. */
  private readonly lowSides = new Map<number, number>();

  constructor(site: Site) {
    this.site = site;
    this.obstacles = new Obstacles(site.maze, (cell) => this.fittingsOf(cell));
    this.rays = new Rays(site.maze);
    const { grid } = site.maze;
    const mark = (cell: number, side: number) => this.lowSides.set(cell, (this.lowSides.get(cell) ?? 0) | (1 << side));
    for (const { cell, side } of site.lowWalls) {
      mark(cell, side);
      mark(grid.step(cell, side), grid.back(cell, side));
    }
  }

  hasLowWall(cell: number, side: number): boolean {
    return ((this.lowSides.get(cell) ?? 0) & (1 << side)) !== 0;
  }

  private fittingsOf(cell: number): Barrier[] {
    const { maze, doors, gates, lowWalls } = this.site;
    const along = (edges: readonly Edge[], height: number) =>
      edges.filter((edge) => edge.cell === cell).map(({ from, to }) => ({ from, to, inset: wallInset(maze), height }));
    const door = doors.get(cell);
    return [...along(gates, Infinity), ...along(lowWalls, LOW_WALL_HEIGHT), ...(door ? barriersOf(door) : [])];
  }
}

/** One leaf across the middle of the cell, or for a secret door a face on each side. */
function barriersOf({ cell, kind, x, y, heading }: Door): Barrier[] {
  const [east, south] = heading === 0 ? [1, 0] : [0, 1];
  return (kind === 'secret' ? [-0.5, 0.5] : [0]).map((offset) => ({
    from: { x: x + offset * east - south / 2, y: y + offset * south - east / 2 },
    to: { x: x + offset * east + south / 2, y: y + offset * south + east / 2 },
    inset: kind === 'secret' ? 0 : LEAF_INSET,
    height: WALL_HEIGHT,
    door: cell,
  }));
}
