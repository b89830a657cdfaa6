import type { Point } from '../../grid/lattice.ts';
import { clamp } from '../../options/clamp.ts';
import { type Contact, reflect, slide, sweep } from '../../space/collision/sweep.ts';
import type { Input } from '../input.ts';
import { distanceBetween } from '../level/pose.ts';
import { isLocked } from '../level/ways.ts';
import { openDoor } from '../rules/doors.ts';
import type { Game } from '../rules/game.ts';
import { emit } from '../rules/game.ts';
import { PLAYER, TICK } from '../rules/tuning.ts';
import type { Player } from '../state.ts';
import { stride } from './pace.ts';
import { bodyOf } from './whereabouts.ts';

/** Running into a wall more squarely than this (as a cosine) is a bump, not a brush. */
const SQUARELY = 0.7;

/** A value held within ±`most`. NaN, which a faulty device can give, is 0. */
export function limit(value: number, most: number): number {
  return clamp(value, -most, most) || 0;
}

function velocityOf({ level: { rules }, state: { player }, traits }: Game, input: Input): Point {
  const axis = limit(input.walk, 2);
  // Where running has a price, a high sensitivity must not be a free one.
  const fastest = rules.tiring ? 1 : PLAYER.runAxis;
  const ahead = limit(axis, fastest) * (axis < 0 ? PLAYER.reverse : 1);
  const aside = limit(input.sidestep, 1);
  const push = Math.hypot(ahead, aside);
  if (push === 0) return { x: 0, y: 0 };
  player.running = (input.run || axis > PLAYER.runAxis) && axis >= 0 && !player.winded;
  const pace = player.running
    ? PLAYER.runSpeed * Math.min(1, push)
    : PLAYER.walkSpeed * traits.pace * Math.min(push, Math.max(1, ahead));
  const cos = (Math.cos(player.pose.heading) * pace) / push;
  const sin = (Math.sin(player.pose.heading) * pace) / push;
  return { x: ahead * cos - aside * sin, y: ahead * sin + aside * cos };
}

/** A bounce dies away by itself, and is cancelled where it would enter another wall. */
function rebound(game: Game, bounce: NonNullable<Player['bounce']>): void {
  const { player } = game.state;
  const time = (TICK * bounce.seconds) / PLAYER.bounceSeconds;
  const { x, y, contact } = sweep(game.scene, bodyOf(game), bounce.x * time, bounce.y * time);
  bounce.seconds -= TICK;
  if (!contact) Object.assign(player.pose, { x, y });
  if (contact || bounce.seconds <= 0) player.bounce = null;
}

/** `fresh` is true on the tick of the impact, as opposed to those of leaning on the barrier. */
function meet(game: Game, { barrier, normal }: Contact, velocity: Point, fresh: boolean): void {
  const door = game.level.doors.get(barrier.door ?? -1);
  if (door && door.kind !== 'secret') {
    if (fresh || !isLocked(game.level, game.state.keysTaken, door.cell)) openDoor(game, door);
    return;
  }
  const squareness = -(velocity.x * normal.x + velocity.y * normal.y) / Math.hypot(velocity.x, velocity.y);
  if (fresh && squareness > SQUARELY) emit(game, 'bump');
}

/** One tick of free movement over the ground. Returns whether the player tried to move. */
export function walk(game: Game, input: Input): boolean {
  const { player } = game.state;
  const { rules } = game.level;
  if (player.bounce) {
    rebound(game, player.bounce);
    return true;
  }
  if (player.flight === 'spring' && !rules.wallTops) return false;
  const velocity = velocityOf(game, input);
  if (velocity.x === 0 && velocity.y === 0) return false;

  const bounces = rules.bounce && !game.assists.noBounce;
  const stop = (bounces ? sweep : slide)(game.scene, bodyOf(game), velocity.x * TICK, velocity.y * TICK);
  if (!player.flight) stride(game, distanceBetween(player.pose, stop));
  player.pose.x = stop.x;
  player.pose.y = stop.y;
  if (!stop.contact) return true;
  meet(game, stop.contact, velocity, stop.share > 0);
  if (bounces) player.bounce = { ...reflect(velocity, stop.contact.normal), seconds: PLAYER.bounceSeconds };
  return true;
}
