import { midpoint } from '../../grid/geometry.ts';
import type { Point } from '../../grid/lattice.ts';
import { ABSENT, BLOCK, type Maze, OPEN } from '../../maze/maze.ts';
import { WALL_HEIGHT, wallInset } from '../dimensions.ts';
import { cellsNear, type Plot, plotHolds, widen } from './chunks.ts';

/** The thickness of the wall that closes an open cell on the edge of a block maze. It stands outside the cell. */
const BOUNDARY_WALL = 0.16;
/** A corner that turns away by more than this, in radians, is cut off square. A mitre would be a spike. */
const SHARPEST_MITRE = 1.75;

/** One end of a face. */
export interface FaceEnd extends Point {
  /** The corner of the cell, on the wall's centre line. */
  readonly root: Point;
  /** How the end moves when the face is pushed out by one unit, so that it still meets the next face. */
  mitre: Point;
}

/** One upright side of a wall. Seen from the front, `from` is on the left. */
export interface Face {
  readonly from: FaceEnd;
  readonly to: FaceEnd;
  readonly normal: Point;
  readonly middle: Point;
  readonly length: number;
  readonly height: number;
  /** Whether it can be seen from the land outside. */
  readonly outer: boolean;
  /** The angle to the next face: positive in a nook, negative round a projecting corner. */
  turn: number;
}

/** A side of a cell, with the open space on its right as drawn, and how far into that space its face stands. */
interface Edge {
  readonly a: Point;
  readonly b: Point;
  readonly along: Point;
  readonly inset: number;
  readonly outer: boolean;
  start: Point;
  end: Point;
  /** Another edge that leaves the same corner. */
  sibling: Edge | undefined;
  next: Edge | undefined;
  capped: boolean;
  face: Face | undefined;
}

const moved = (point: Point, { x, y }: Point, forward: number, right: number): Point => ({
  x: point.x + x * forward - y * right,
  y: point.y + y * forward + x * right,
});

/** Several times as fast as `Math.hypot`. */
const lengthOf = (x: number, y: number) => Math.sqrt(x * x + y * y);

function turnBetween(first: Point, second: Point): number {
  const sine = first.x * second.y - first.y * second.x;
  const cosine = first.x * second.x + first.y * second.y;
  // Most turns are right angles, which need no arctangent.
  const turn = cosine === 0 ? Math.sign(sine) * (Math.PI / 2) : Math.atan2(sine, cosine);
  return turn > Math.PI - 1e-6 ? -Math.PI : turn;
}

function edge(a: Point, b: Point, inset: number, outer: boolean): Edge {
  const length = lengthOf(b.x - a.x, b.y - a.y);
  const along = { x: (b.x - a.x) / length, y: (b.y - a.y) / length };
  const [start, end] = [moved(a, along, 0, inset), moved(b, along, 0, inset)];
  return { a, b, along, inset, outer, start, end, sibling: undefined, next: undefined, capped: false, face: undefined };
}

/** What fills the cell across a side. Off the grid is outside, like a masked cell. */
export function fillBeyond({ grid, fill }: Maze, cell: number, side: number): number {
  const next = grid.neighbor(cell, side);
  return next < 0 ? ABSENT : fill[next];
}

function edgesIn(maze: Maze, plot: Plot): Edge[] {
  const inset = wallInset(maze);
  const edges: Edge[] = [];
  for (const cell of cellsNear(maze.grid, plot)) {
    const fill = maze.fill[cell];
    // A bridge's sides are railings, which come with its floor.
    if (fill === ABSENT || maze.grid.isCrossing(cell)) continue;
    const corners = maze.grid.corners(cell);
    for (let side = 0; side < corners.length; side++) {
      if (maze.hasLink(cell, side)) continue;
      const a = corners[side];
      const b = corners[(side + 1) % corners.length];
      const beyond = fillBeyond(maze, cell, side);
      const walled = fill === OPEN && (beyond !== ABSENT || maze.hasWall(cell, side));
      if (walled) edges.push(edge(a, b, inset, false));
      if (beyond !== ABSENT) continue;
      if (fill === BLOCK) edges.push(edge(b, a, inset, true));
      else if (walled) edges.push(edge(b, a, inset || BOUNDARY_WALL, true));
    }
  }
  return edges;
}

/** Makes two edges meet at a mitre, or leaves a gap for a cap. */
function join(first: Edge, second: Edge): void {
  const turn = turnBetween(first.along, second.along);
  first.next = second;
  if (turn < -SHARPEST_MITRE) {
    const overhang = ((first.inset + second.inset) / 2) * Math.tan(-turn / 4);
    first.end = moved(first.end, first.along, overhang, 0);
    second.start = moved(second.start, second.along, -overhang, 0);
    first.capped = overhang > 0;
  } else if (Math.abs(turn) < 1e-6) {
    first.capped = first.inset !== second.inset;
  } else {
    const forward = (first.inset * Math.cos(turn) - second.inset) / Math.sin(turn);
    first.end = second.start = moved(first.end, first.along, forward, 0);
  }
}

function face(start: Point, end: Point, roots: [Point, Point], outer: boolean, height = WALL_HEIGHT): Face {
  const length = lengthOf(end.x - start.x, end.y - start.y);
  const normal = { x: (start.y - end.y) / length, y: (end.x - start.x) / length };
  return {
    from: { x: start.x, y: start.y, root: roots[0], mitre: normal },
    to: { x: end.x, y: end.y, root: roots[1], mitre: normal },
    middle: midpoint(start, end),
    normal,
    length,
    height,
    outer,
    turn: 0,
  };
}

function mitre(first: Face, second: Face): void {
  const [m, n] = [first.normal, second.normal];
  const scale = 1 / Math.max(0.25, 1 + m.x * n.x + m.y * n.y);
  first.to.mitre = second.from.mitre = { x: (m.x + n.x) * scale, y: (m.y + n.y) * scale };
  first.turn = turnBetween(m, n);
}

/**
 * The outline of the walls in a plot, as faces that meet end to end, so that none is hidden inside a wall.
 * Faces within two units of the plot's edge may be missing or unjoined.
 */
export function wallFaces(maze: Maze, plot: Plot): Face[] {
  const edges = edgesIn(maze, plot);
  const keyOf = ({ x, y }: Point) => Math.round((x - plot.x) * 64) * 16384 + Math.round((y - plot.y) * 64);
  const leaving = new Map<number, Edge>();
  for (const each of edges) {
    each.sibling = leaving.get(keyOf(each.a));
    leaving.set(keyOf(each.a), each);
  }
  for (const each of edges) {
    // With a hand on the wall, the next face is the one that turns most toward the open space.
    let next = leaving.get(keyOf(each.b));
    for (let other = next?.sibling; next && other; other = other.sibling) {
      if (turnBetween(each.along, other.along) >= turnBetween(each.along, next.along)) next = other;
    }
    if (next) join(each, next);
  }
  const faces = edges.map((each) => {
    each.face = face(each.start, each.end, [each.a, each.b], each.outer);
    return each.face;
  });
  for (const { face: first, next, capped, end, b, outer } of edges) {
    if (!first || !next?.face) continue;
    const cap = capped ? face(end, next.start, [b, b], outer || next.outer) : undefined;
    mitre(first, cap ?? next.face);
    if (!cap) continue;
    mitre(cap, next.face);
    faces.push(cap);
  }
  return faces;
}

/** The two faces of a wall that closes a gap between other walls, up to a height of its own. */
export function lowWallFaces(a: Point, b: Point, halfThickness: number, height: number): Face[] {
  return [edge(a, b, halfThickness, false), edge(b, a, halfThickness, false)].map((side) =>
    face(side.start, side.end, [side.a, side.b], false, height),
  );
}

/** The faces whose middles lie in a plot, each joined to its neighbours. */
export function facesOfPlot(maze: Maze, plot: Plot): Face[] {
  return wallFaces(maze, widen(plot, 3)).filter((each) => plotHolds(plot, each.middle));
}

/** The faces of a plot, with each straight run of them made one face. */
export function straightRuns(plot: Plot, faces: readonly Face[]): Face[] {
  const keyOf = ({ x, y }: Point) => Math.round((x - plot.x + 2) * 64) * 16384 + Math.round((y - plot.y + 2) * 64);
  const isStraight = (each: Face) => Math.abs(each.turn) < 1e-6;
  const arriving = new Map<number, Face>();
  for (const each of faces) if (isStraight(each)) arriving.set(keyOf(each.to), each);
  const after = new Map<Face, Face>();
  const firsts = faces.filter((each) => {
    const before = arriving.get(keyOf(each.from));
    if (!before || before.normal.x * each.normal.x + before.normal.y * each.normal.y < 0.999) return true;
    after.set(before, each);
    return false;
  });
  return firsts.map((first) => {
    let last = first;
    for (let next: Face | undefined = first; next; next = isStraight(next) ? after.get(next) : undefined) last = next;
    if (last === first) return first;
    const { from, normal, height, outer } = first;
    const { to, turn } = last;
    const middle = midpoint(from, to);
    return { from, to, middle, normal, length: lengthOf(to.x - from.x, to.y - from.y), height, outer, turn };
  });
}
