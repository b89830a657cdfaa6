import { grouped } from '../options/counts.ts';
import { MazeError, quote } from '../options/maze-error.ts';
import { STOREY_HEIGHT } from '../space/dimensions.ts';
import { checksumOf } from './checksum.ts';
import type { Game } from './game.ts';
import type { Pose, Spot } from './level.ts';
import { isDate } from './modes/play.ts';
import { blendPoses, distanceBetween, headingTo, poseAt } from './pose.ts';
import { PLAYER, TICK } from './tuning.ts';

// version . date . ticks of the run . ticks between samples . samples . checksum
// A sample is four base-64 digits: 11 bits of x, 11 of y and 2 of the storey. The last is where the run ended.

const VERSION = '1';
/** The most characters that a ghost may have. A longer one is refused unread. */
export const GHOST_LIMIT = 1800;
const FORMAT =
  /^(?<body>1\.(?<date>[\d-]{10})\.(?<ticks>[1-9]\d{0,8})\.(?<interval>[1-9]\d{0,8})\.(?<digits>(?:[\w-]{4})+))\.(?<sum>\w{6})$/;
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const STEPS_PER_UNIT = 24;
/** Samples reach this far west and north of the maze, onto the plain. */
const MARGIN = 12;

/** Another player's run through a Daily: where they were, at even intervals. */
export interface Ghost {
  readonly date: string;
  /** The time to beat. */
  readonly seconds: number;
  readonly secondsPerSample: number;
  readonly samples: readonly Spot[];
}

function sampleText({ x, y, z }: Spot): string {
  const within = (value: number, most: number) => Math.max(0, Math.min(most, value));
  const step = (value: number) => within(Math.round((value + MARGIN) * STEPS_PER_UNIT), 2047);
  const bits = (step(x) << 13) | (step(y) << 2) | within(Math.round(z / STOREY_HEIGHT), 3);
  return [18, 12, 6, 0].map((shift) => DIGITS[(bits >> shift) & 63]).join('');
}

function sampleFrom(text: string): Spot {
  const bits = [...text].reduce((sum, digit) => (sum << 6) | DIGITS.indexOf(digit), 0);
  const place = (step: number) => step / STEPS_PER_UNIT - MARGIN;
  return { x: place(bits >> 13), y: place((bits >> 2) & 2047), z: (bits & 3) * STOREY_HEIGHT };
}

/** The ghost of a finished Daily, as text that needs no escaping in a link. */
export function writeGhost({ level, state }: Game): string {
  const { date } = level.play;
  if (date === undefined || !state.review) throw new MazeError('unsupported', 'only a finished Daily has a ghost');
  const { interval, samples } = state.trail;
  // A leap from a pad is not a climb to another storey.
  const grounded = (spot: Spot) => (level.maze.storeys > 1 ? spot : { ...spot, z: 0 });
  const digits = [...samples, state.player.pose].map(grounded).map(sampleText).join('');
  const body = [VERSION, date, state.ticks, interval, digits].join('.');
  return `${body}.${checksumOf(body)}`;
}

/** The ghost that `writeGhost` wrote. Anything else is refused with the cause. */
export function readGhost(text: string): Ghost {
  const refuse = (cause: string) => new MazeError('bad-link', `this ghost link ${cause}`);
  if (text.length > GHOST_LIMIT) {
    throw refuse(`has ${grouped(text.length)} characters, and a ghost has at most ${grouped(GHOST_LIMIT)}`);
  }
  // A link at the end of a sentence often takes the full stop along.
  const trimmed = text.trim().replace(/[.,)]+$/, '');
  const version = /^(\d+)\./.exec(trimmed)?.[1] ?? VERSION;
  if (version !== VERSION) throw refuse(`is of version ${quote(version)}, and this game reads version ${VERSION}`);
  const { body, date, ticks, interval, digits, sum } = FORMAT.exec(trimmed)?.groups ?? {};
  const whole =
    body && sum === checksumOf(body) && isDate(date) && digits.length / 4 === Math.floor(+ticks / +interval) + 2;
  if (!whole) throw refuse('is damaged or was cut short; ask for it again');
  const samples = Array.from({ length: digits.length / 4 }, (_, i) => sampleFrom(digits.slice(4 * i, 4 * i + 4)));
  return { date, seconds: +ticks * TICK, secondsPerSample: +interval * TICK, samples };
}

/** Where a ghost is after so many seconds of the run. At the end it waits in the exit. */
export function ghostPose({ samples, seconds, secondsPerSample }: Ghost, elapsed: number): Pose {
  const index = Math.max(0, Math.min(samples.length - 2, Math.floor(elapsed / secondsPerSample)));
  const began = index * secondsPerSample;
  const span = Math.max(TICK, Math.min(secondsPerSample, seconds - began));
  const from = samples[index];
  const to = samples[index + 1];
  const heading = headingTo(from, to);
  // Nobody runs that far: it was caught, and carried back.
  const carried = distanceBetween(from, to) > PLAYER.runSpeed * secondsPerSample + 0.2;
  const share = Math.max(0, Math.min(1, (elapsed - began) / span));
  return blendPoses(poseAt(from, heading), poseAt(to, heading), carried ? Math.round(share) : share);
}
