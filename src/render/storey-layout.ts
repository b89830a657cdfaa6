import type { Spot } from '../game/level/level.ts';
import { floorAt, placeOf } from '../game/level/places.ts';
import { blendPoses, poseAt } from '../game/level/pose.ts';
import type { Point } from '../grid/lattice.ts';
import type { Maze } from '../maze/maze.ts';
import { clamp } from '../options/clamp.ts';
import { STOREY_HEIGHT, WALL_HEIGHT } from '../space/dimensions.ts';
import { Chunks } from '../space/mesh/chunks.ts';
import { isLevel } from '../space/relief.ts';

/** A maze of at most this many chunks is built whole. */
const SMALL_MAZE = 64;
const SLOPE_PIECES = 8;
const STOREY_GAP = 2.5;

/** The positions of a maze's storeys: stacked, or pulled apart side by side so that all can be seen from above. */
export class StoreyLayout {
  readonly maze: Maze;
  readonly chunks: Chunks;
  readonly small: boolean;
  /** The height of the top storey's walls. */
  readonly roof: number;
  /** Whether a few storeys come apart southward, as opposed to eastward. */
  southward = false;
  /** From 0, stacked, to 1. */
  apart = 0;

  constructor(maze: Maze) {
    const { storeys } = maze.grid;
    this.maze = maze;
    this.chunks = new Chunks(maze.grid);
    this.small = this.chunks.count <= SMALL_MAZE;
    this.roof = (storeys - 1) * STOREY_HEIGHT + WALL_HEIGHT;
  }

  private get columns(): number {
    const shown = this.small ? this.maze.storeys : 1;
    return shown > 3 ? Math.ceil(Math.sqrt(shown * 1.5)) : this.southward ? 1 : shown;
  }

  /** The far corner of the ground that the storeys cover when apart. */
  get spread(): Point {
    const { extent, storeys } = this.maze.grid;
    return {
      x: this.columns * (extent.x + STOREY_GAP) - STOREY_GAP,
      y: Math.ceil((this.small ? storeys : 1) / this.columns) * (extent.y + STOREY_GAP) - STOREY_GAP,
    };
  }

  /** Whether the storeys come apart when seen from above. */
  get separable(): boolean {
    return this.small && this.maze.storeys > 1;
  }

  storeyAt(z: number): number {
    return clamp(Math.floor(z / STOREY_HEIGHT + 1e-3), 0, this.maze.storeys - 1);
  }

  /** How far a storey has moved from the stack. High storeys also move down, so that all look the same size from above. */
  shiftOf(storey: number): Spot {
    const { extent } = this.maze.grid;
    return {
      x: (storey % this.columns) * (extent.x + STOREY_GAP) * this.apart,
      y: Math.floor(storey / this.columns) * (extent.y + STOREY_GAP) * this.apart,
      z: (Math.min(storey, 1) * 0.5 - storey * STOREY_HEIGHT) * this.apart ** 6,
    };
  }

  /** Where a place on a storey is drawn. */
  place(spot: Spot, storey = this.storeyAt(spot.z)): Spot {
    if (!this.apart) return spot;
    const { x, y, z } = this.shiftOf(storey);
    return { x: spot.x + x, y: spot.y + y, z: spot.z + z };
  }

  /** Places on the ground from the middle of a cell to that of the next, close enough together to follow a slope. */
  floorBetween(from: number, to: number): Spot[] {
    const { grid } = this.maze;
    const [first, last] = [this.floorOf(from), this.floorOf(to)];
    if (isLevel(grid, from) && isLevel(grid, to)) return [first, last];
    return Array.from({ length: SLOPE_PIECES + 1 }, (_, i) => {
      const place = blendPoses(poseAt(first), poseAt(last), i / SLOPE_PIECES);
      return { ...place, z: floorAt(grid, 2 * i < SLOPE_PIECES ? from : to, place) + 0.02 };
    });
  }

  /** The middle of a cell's floor, in the stack. */
  floorOf(cell: number): Spot {
    return placeOf(this.maze.grid, cell);
  }
}
