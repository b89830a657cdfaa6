import type { Point } from '../../grid/lattice.ts';
import { BLOCK } from '../../maze/maze.ts';
import { WALL_HEIGHT } from '../dimensions.ts';
import type { Footing } from '../relief.ts';
import { cellUnder, floorHeight } from '../relief.ts';
import { type Barrier, clearance, nearestOn } from './barrier.ts';
import { type Obstacles, REACH } from './obstacles.ts';

/** An upright cylinder. Its radius is less than `REACH`, and `height` is that of its feet above the storey's floor. */
export interface Body extends Footing {
  readonly radius: number;
}

/** What a body moves among. */
export interface Scene {
  readonly obstacles: Obstacles;
  isDoorOpen(cell: number): boolean;
}

export interface Contact {
  readonly barrier: Barrier;
  /** The unit vector out of the barrier. */
  readonly normal: Point;
}

/** Where a move ended, how much of it was made (0 to 1), and what it met. */
export interface Stop extends Point {
  readonly share: number;
  readonly contact: Contact | null;
}

/** The gap left at a contact, so that rounding never starts the next move inside the barrier. */
const SKIN = 1e-6;
/** Enough for a corner of two walls and the end of a third. */
const SLIDES = 3;

/**
 * The share of a move after which a body touches a barrier, or more than 1 if it does not. Distance to a line is
 * convex along a move, so Newton's method closes in from the outside and never steps past the contact.
 */
function timeOfImpact(barrier: Barrier, radius: number, x: number, y: number, dx: number, dy: number): number {
  let time = 0;
  while (time <= 1) {
    const nearest = nearestOn(barrier, x + dx * time, y + dy * time);
    const outX = x + dx * time - nearest.x;
    const outY = y + dy * time - nearest.y;
    const distance = Math.sqrt(outX * outX + outY * outY);
    const closing = -(outX * dx + outY * dy) / distance;
    if (!(closing > SKIN * SKIN)) return Infinity;
    const gap = distance - barrier.inset - radius;
    if (gap < 2 * SKIN) return time;
    time += (gap - SKIN) / closing;
  }
  return time;
}

function stands(scene: Scene, barrier: Barrier): boolean {
  return barrier.door === undefined || !scene.isDoorOpen(barrier.door);
}

/** Moves a body in a straight line of any length, as far as the first barrier that is higher than its feet. */
export function sweep(scene: Scene, body: Body, dx: number, dy: number): Stop {
  const pieces = Math.ceil(Math.sqrt(dx * dx + dy * dy) / (REACH - body.radius));
  for (let piece = 0; piece < pieces; piece++) {
    const x = body.x + (dx * piece) / pieces;
    const y = body.y + (dy * piece) / pieces;
    let first: Barrier | undefined;
    let soonest = 1;
    for (const barrier of scene.obstacles.near(x, y, body.storey)) {
      if (barrier.height <= body.height || body.height < (barrier.bottom ?? -Infinity) || !stands(scene, barrier))
        continue;
      const time = timeOfImpact(barrier, body.radius, x, y, dx / pieces, dy / pieces);
      if (time > soonest) continue;
      first = barrier;
      soonest = time;
    }
    if (first)
      return stopAt(first, x + (dx * soonest) / pieces, y + (dy * soonest) / pieces, (piece + soonest) / pieces);
  }
  return { x: body.x + dx, y: body.y + dy, share: 1, contact: null };
}

function stopAt(barrier: Barrier, x: number, y: number, share: number): Stop {
  const nearest = nearestOn(barrier, x, y);
  const distance = Math.sqrt((x - nearest.x) ** 2 + (y - nearest.y) ** 2);
  const normal = { x: (x - nearest.x) / distance, y: (y - nearest.y) / distance };
  return { x, y, share, contact: { barrier, normal } };
}

/** Sweeps, and spends the rest of the move along what was met. The share and contact are those of the first stop. */
export function slide(scene: Scene, body: Body, dx: number, dy: number): Stop {
  const first = sweep(scene, body, dx, dy);
  let stop = first;
  let restX = dx;
  let restY = dy;
  for (let i = 0; stop.contact && i < SLIDES; i++) {
    const { normal } = stop.contact;
    const into = restX * normal.x + restY * normal.y;
    restX = (restX - into * normal.x) * (1 - stop.share);
    restY = (restY - into * normal.y) * (1 - stop.share);
    if (restX * dx + restY * dy <= 0) break;
    stop = sweep(scene, { ...body, x: stop.x, y: stop.y }, restX, restY);
  }
  return stop === first ? first : { ...first, x: stop.x, y: stop.y };
}

/** A velocity after it has bounced off a face. */
export function reflect(velocity: Point, normal: Point): Point {
  const into = velocity.x * normal.x + velocity.y * normal.y;
  return { x: velocity.x - 2 * into * normal.x, y: velocity.y - 2 * into * normal.y };
}

/** The height of what is under a body. Any overlap holds it up, so it never falls into the side of a barrier. */
export function groundUnder(scene: Scene, body: Body): number {
  const { x, y, storey, height, radius } = body;
  const { grid, fill } = scene.obstacles.maze;
  const cell = cellUnder(grid, body);
  const floor = floorHeight(grid, cell, body);
  if (height <= floor) return floor;
  let ground = fill[cell] === BLOCK ? WALL_HEIGHT : floor;
  for (const barrier of scene.obstacles.near(x, y, storey)) {
    const holds = barrier.height <= height && stands(scene, barrier) && clearance(barrier, x, y) < radius;
    if (holds) ground = Math.max(ground, barrier.height);
  }
  return ground;
}
