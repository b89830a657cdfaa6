import type { Arc, Point } from '../../grid/lattice.ts';
import { ABSENT, type Maze, OPEN } from '../../maze/maze.ts';
import { traceWalls } from '../../space/outline.ts';
import { batches, type Figure } from './figure.ts';
import type { Look } from './look.ts';
import type { CurvePen } from './pens.ts';
import { chainsOf, traceSteps } from './way.ts';

/** Where walls meet or end. */
interface Post extends Point {
  readonly links: Post[];
  /** For each link, the arc that leads to it. */
  readonly arcs: (Arc | undefined)[];
}

/** How far from a corner a wall starts to bend. */
const ROUNDING = 0.42;
/** The edge of a masked maze is this much heavier than its other walls, so that its shape stands out. */
const EDGE_WEIGHT = 2.1;
/** Heavier than this, an edge would crowd the passages. */
const HEAVIEST_EDGE = 0.3;

/** Traces walls with their bends rounded. With `edgeOnly`, it traces only those with no cell beyond. */
function traceJoined(maze: Maze, pen: CurvePen, cells: Int32Array, rounding: number, edgeOnly: boolean): void {
  const { grid, fill } = maze;
  const posts = new Map<number, Post>();
  const across = 16 * Math.ceil(grid.extent.x + 1);
  const postAt = ({ x, y }: Point) => {
    const key = Math.round(16 * y) * across + Math.round(16 * x);
    const post = posts.get(key) ?? { x, y, links: [], arcs: [] };
    posts.set(key, post);
    return post;
  };
  const [first, last] = [cells[0], cells[cells.length - 1]];
  for (const cell of cells) {
    if (fill[cell] !== OPEN || grid.isCrossing(cell)) continue;
    let corners: Point[] | undefined;
    for (let side = grid.sideCount(cell) - 1; side >= 0; side--) {
      const next = grid.neighbor(cell, side);
      const inner = fill[next] === OPEN;
      const elsewhere = inner && !edgeOnly && (next < first || next > last);
      if (inner && !elsewhere && (edgeOnly || next < cell)) continue;
      if (!elsewhere && !maze.hasWall(cell, side)) continue;
      corners ??= grid.corners(cell);
      const ends = [postAt(corners[side]), postAt(corners[(side + 1) % corners.length])];
      ends.forEach((post, i) => {
        // Another batch's walls may meet this post, so links to itself keep it from being taken for a bend.
        const links = [...(maze.hasWall(cell, side) ? [ends[1 - i]] : []), ...(elsewhere ? [post, post] : [])];
        for (const link of links) post.arcs[post.links.push(link) - 1] = grid.arc(cell, side);
      });
    }
  }
  for (const chain of chainsOf(posts.values(), ({ links }) => links)) {
    const steps = chain.map(({ x, y, links, arcs }, i) => ({ x, y, arc: arcs[links.indexOf(chain[i - 1])] }));
    if (steps.length > 1) traceSteps(pen, steps, rounding);
  }
}

/** The thin walls round some cells of one storey, as lines. */
export function* wallFigures(maze: Maze, storey: number, cells: Int32Array, look: Look): Generator<Figure> {
  const { round, lineWidth } = look;
  const style = { name: 'walls', colour: look.colours.wall, sharp: maze.shape === 'square' && !round };
  // Rounding would part an edge from the walls that meet it, and a weave's walls are not on the cells' sides.
  const edged = maze.walls === 'thin' && !round && maze.bridges.length === 0 && maze.fill.includes(ABSENT);
  for (const [i, part] of batches(cells).entries()) {
    const trace = (pen: CurvePen) =>
      round ? traceJoined(maze, pen, part, ROUNDING, false) : traceWalls(maze, pen, part);
    yield { ...style, lineWidth, pathKey: `walls ${storey} ${i}`, trace };
    if (!edged || lineWidth >= HEAVIEST_EDGE) continue;
    const heavy = Math.min(HEAVIEST_EDGE, EDGE_WEIGHT * lineWidth);
    yield { ...style, lineWidth: heavy, trace: (pen) => traceJoined(maze, pen, part, 0, true) };
  }
}
