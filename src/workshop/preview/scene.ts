import { COLOURS } from '../../formats/drawing/colours.ts';
import { heatTint, type Overlays } from '../../formats/drawing/figures.ts';
import type { Look } from '../../formats/drawing/look.ts';
import { Links } from '../../maze/links.ts';
import { BLOCK, Maze, OPEN } from '../../maze/maze.ts';
import { solve } from '../../solve/solve.ts';

/** What the preview is to show over the walls. */
export interface PreviewOptions {
  readonly solution: boolean;
  readonly heat: boolean;
  readonly passages: boolean;
  readonly look: Look;
  /** The order of carves, while the maze is being watched. */
  readonly carves?: Int32Array;
}

export interface Scene {
  readonly maze: Maze;
  readonly overlays: Overlays;
  readonly numbered: boolean;
}

const PASSAGE_COLOURS = ['#ff9e9e', '#8fd3ff', '#a5e887', '#ffd966', '#d5a8ff', '#7fe3d0', '#ffb27a', '#f7a8dc'];

export function sceneOf(maze: Maze, { solution, heat, passages, look }: PreviewOptions): Scene {
  const numbers = passages ? maze.passageNumbers : undefined;
  const warmth = heat ? heatTint(maze) : undefined;
  const tint = (cell: number) =>
    numbers?.[cell] ? PASSAGE_COLOURS[numbers[cell] % PASSAGE_COLOURS.length] : warmth?.(cell);
  return {
    maze,
    overlays: { look, route: solution ? solve(maze)?.cells : undefined, tint },
    numbered: numbers !== undefined,
  };
}

/** The maze after so many carves: solid wherever none has reached, with the newest lit. */
export function carvedScene(finished: Maze, carves: Int32Array, steps: number, look: Look): Scene {
  const { grid } = finished;
  const fill = finished.fill.map((filled) => (filled === OPEN ? BLOCK : filled));
  const links = new Links({ grid, linkBits: new Uint8Array(fill.length) });
  for (let i = 0; i < 2 * steps; i += 2) {
    fill[carves[i]] = fill[carves[i + 1]] = OPEN;
    links.add(carves[i], grid.directionTo(carves[i], carves[i + 1]));
  }
  const newest = 2 * steps < carves.length ? carves[2 * steps - 1] : -1;
  const tint = (cell: number) => (cell === newest ? COLOURS.door : undefined);
  return { maze: new Maze({ ...finished, fill, linkBits: links.linkBits }), overlays: { look, tint }, numbered: false };
}
