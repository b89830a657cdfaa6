import type { Barrier } from '../../space/collision/barrier.ts';
import { LOW_WALL_HEIGHT } from '../../space/collision/barrier.ts';
import { Obstacles } from '../../space/collision/obstacles.ts';
import { Rays } from '../../space/collision/rays.ts';
import { WALL_HEIGHT, wallInset } from '../../space/dimensions.ts';
import type { Door, Edge, Level } from './level.ts';
import { Fittings } from './ways.ts';

const LEAF_INSET = 0.04;

type Solids = Pick<Level, 'maze' | 'doors' | 'gates' | 'lowWalls' | 'portcullises'>;

/** The number by which collision asks whether a group of portcullises is up. Doors go by their cells, so it is negative. */
export const portcullisSwitch = (group: number): number => -2 - group;

/** What is worked out from a level to make play quick. It holds no state of the game. */
export class Terrain {
  readonly obstacles: Obstacles;
  readonly rays: Rays;
  readonly fittings: Fittings;
  private readonly solids: Solids;

  constructor(solids: Solids) {
    this.solids = solids;
    this.obstacles = new Obstacles(solids.maze, (cell) => this.barriersIn(cell));
    this.rays = new Rays(solids.maze);
    this.fittings = new Fittings(solids);
  }

  private barriersIn(cell: number): Barrier[] {
    const { maze, doors, gates, lowWalls, portcullises } = this.solids;
    const here = (edge: Edge) => edge.cell === cell;
    const along = ({ from, to }: Edge, height: number) => ({ from, to, inset: wallInset(maze), height });
    const door = doors.get(cell);
    return [
      ...gates.filter(here).map((gate) => along(gate, Infinity)),
      ...lowWalls.filter(here).map((wall) => along(wall, LOW_WALL_HEIGHT)),
      ...portcullises.filter(here).map((one) => ({ ...along(one, WALL_HEIGHT), door: portcullisSwitch(one.group) })),
      ...(door ? barriersOf(door) : []),
    ];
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
