import { BLOCK, type Maze, OPEN } from '../../maze/maze.ts';
import { WALL_HEIGHT, wallInset } from '../dimensions.ts';
import { BETWEEN_LEVELS, HEADROOM, POST } from '../relief.ts';
import { type Barrier, clearance } from './barrier.ts';

/** `near` finds every barrier whose face is within this distance of a place. */
export const REACH = 0.3;

/** Close enough that no cell's corner within reach slips between samples, given the border sampled around a tile. */
const SAMPLE_SPACING = 0.25;
const SAMPLE_BORDER = 1;
const TILES_KEPT = 4096;
const NONE: readonly Barrier[] = [];

/** The posts of a bridge, its railings, and the walls under its ends. Each level's walls stop only what is on that level. */
function bridgeBarriers(maze: Maze, cell: number): Barrier[] {
  return maze.grid.corners(cell).flatMap((from, side, corners) => {
    const wall = { from, to: corners[(side + 1) % corners.length], inset: wallInset(maze) };
    return [
      { from, to: { x: from.x + 1e-3, y: from.y }, inset: POST, height: WALL_HEIGHT },
      maze.hasLink(cell, side)
        ? { ...wall, height: HEADROOM + 0.05 }
        : { ...wall, height: WALL_HEIGHT, bottom: BETWEEN_LEVELS },
    ];
  });
}

/**
 * The barriers of a maze, found as they are needed for each unit tile of ground. Tiles serve every shape, inside
 * the maze and around it, and cost the same in a maze of any size.
 */
export class Obstacles {
  readonly maze: Maze;
  private readonly fittings: (cell: number) => readonly Barrier[];
  private readonly tiles = new Map<number, readonly Barrier[]>();

  /** `fittings` gives what an open cell holds besides its walls, such as a door. */
  constructor(maze: Maze, fittings: (cell: number) => readonly Barrier[] = () => NONE) {
    this.maze = maze;
    this.fittings = fittings;
  }

  near(x: number, y: number, storey: number): readonly Barrier[] {
    const { extent } = this.maze.grid;
    const column = Math.floor(x);
    const row = Math.floor(y);
    if (column < -1 || row < -1 || column > extent.x + 1 || row > extent.y + 1) return NONE;
    const key = (storey * Math.ceil(extent.y + 3) + row + 1) * Math.ceil(extent.x + 3) + column + 1;
    let barriers = this.tiles.get(key);
    if (!barriers) {
      if (this.tiles.size >= TILES_KEPT) this.tiles.clear();
      barriers = this.survey(column, row, storey);
      this.tiles.set(key, barriers);
    }
    return barriers;
  }

  private survey(column: number, row: number, storey: number): Barrier[] {
    const cells = new Set<number>();
    for (let y = row - SAMPLE_BORDER; y <= row + 1 + SAMPLE_BORDER; y += SAMPLE_SPACING) {
      for (let x = column - SAMPLE_BORDER; x <= column + 1 + SAMPLE_BORDER; x += SAMPLE_SPACING) {
        cells.add(this.maze.grid.locate(x, y, storey));
      }
    }
    cells.delete(-1);
    return [...cells]
      .flatMap((cell) => this.barriersOf(cell))
      .filter((barrier) => clearance(barrier, column + 0.5, row + 0.5) <= Math.SQRT1_2 + REACH);
  }

  /** A wall between two cells belongs to the open one. A block has walls of its own only toward the outside. */
  private barriersOf(cell: number): Barrier[] {
    const { maze } = this;
    const { grid, fill } = maze;
    const open = fill[cell] === OPEN;
    if (!open && fill[cell] !== BLOCK) return [];
    if (grid.isCrossing(cell)) return bridgeBarriers(maze, cell);
    const barriers = open ? [...this.fittings(cell)] : [];
    const corners = grid.corners(cell);
    corners.forEach((from, side) => {
      const next = grid.neighbor(cell, side);
      const outside = next < 0 || fill[next] > BLOCK;
      if (open ? !maze.hasWall(cell, side) : !outside) return;
      barriers.push({ from, to: corners[(side + 1) % corners.length], inset: wallInset(maze), height: WALL_HEIGHT });
    });
    return barriers;
  }
}
