import * as v from 'valibot';
import { clamp } from '../../options/clamp.ts';
import { grouped } from '../../options/counts.ts';
import { MazeError } from '../../options/maze-error.ts';
import { STOREY_HEIGHT } from '../../space/dimensions.ts';
import type { Course } from '../floors/recipe.ts';
import type { Pose, Spot } from '../level/level.ts';
import { blendPoses, distanceBetween, headingTo, poseAt } from '../level/pose.ts';
import { isDate } from '../modes/play.ts';
import type { Assist } from '../rules/assists.ts';
import { ASSIST_NAMES } from '../rules/assists.ts';
import type { Game } from '../rules/game.ts';
import { thinned } from '../rules/trail.ts';
import { PLAYER, TICK } from '../rules/tuning.ts';
import { checksumOf } from './checksum.ts';
import { RECIPE } from './recipe-schema.ts';

// version . date . ticks of the run . ticks between samples . samples . race . checksum
// A sample is four base-64 digits: 11 bits of x, 11 of y and 2 of the storey. The last is where the run ended.
// The race is JSON in base 64: the floor's recipe and the assists. Version 1 has none.

const VERSION = 2;
/** The most characters that a ghost may have. A longer one is refused unread. */
export const GHOST_LIMIT = 1800;
const FORMAT =
  /^(?<body>(?<version>\d)\.(?<date>[\d-]{10})\.(?<ticks>[1-9]\d{0,8})\.(?<interval>[1-9]\d{0,8})\.(?<digits>(?:[\w-]{4})+)(?:\.(?<race>[\w-]+))?)\.(?<sum>\w{6})$/;
const BASE_64 = { alphabet: 'base64url', omitPadding: true } as const;
const RACE = v.object({
  course: v.union([v.literal('version 1'), RECIPE]),
  assists: v.optional(v.array(v.picklist(ASSIST_NAMES)), []),
});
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
  /** The floor that it was run on. */
  readonly course: Course;
  readonly assists: readonly Assist[];
}

function sampleText({ x, y, z }: Spot): string {
  const within = (value: number, most: number) => clamp(value, 0, most);
  const step = (value: number) => within(Math.round((value + MARGIN) * STEPS_PER_UNIT), 2047);
  const bits = (step(x) << 13) | (step(y) << 2) | within(Math.round(z / STOREY_HEIGHT), 3);
  return Uint8Array.of(bits >> 16, bits >> 8, bits).toBase64(BASE_64);
}

function sampleFrom(text: string): Spot {
  const bits = Uint8Array.fromBase64(text, BASE_64).reduce((sum, byte) => (sum << 8) | byte, 0);
  const place = (step: number) => step / STEPS_PER_UNIT - MARGIN;
  return { x: place(bits >> 13), y: place((bits >> 2) & 2047), z: (bits & 3) * STOREY_HEIGHT };
}

/** The ghost of a finished Daily, as text that needs no escaping in a link. */
export function writeGhost({ level, state }: Game): string {
  const { date } = level.play;
  if (date === undefined || !state.review) throw new MazeError('unsupported', 'only a finished Daily has a ghost');
  const { interval, samples } = thinned(state.trail);
  // A leap from a pad is not a climb to another storey.
  const grounded = (spot: Spot) => (level.maze.storeys > 1 ? spot : { ...spot, z: 0 });
  const digits = [...samples, state.player.pose].map(grounded).map(sampleText).join('');
  const withoutDefaults = (_: string, value: unknown) =>
    value === false || (Array.isArray(value) && value.length === 0) ? undefined : value;
  const race = JSON.stringify(
    { course: level.recipe ?? 'version 1', assists: state.progress.assisted },
    withoutDefaults,
  );
  const body = [VERSION, date, state.ticks, interval, digits, new TextEncoder().encode(race).toBase64(BASE_64)].join(
    '.',
  );
  return `${body}.${checksumOf(body)}`;
}

function readRace(text: string): Pick<Ghost, 'course' | 'assists'> | null {
  try {
    return v.parse(RACE, JSON.parse(new TextDecoder().decode(Uint8Array.fromBase64(text, BASE_64))));
  } catch {
    return null;
  }
}

/** The ghost that `writeGhost` wrote. Anything else is refused with the cause. */
export function readGhost(text: string): Ghost {
  const refuse = (cause: string) => new MazeError('bad-link', `this ghost link ${cause}`);
  if (text.length > GHOST_LIMIT) {
    throw refuse(`has ${grouped(text.length)} characters, and a ghost has at most ${grouped(GHOST_LIMIT)}`);
  }
  // A link at the end of a sentence often takes the full stop along.
  const trimmed = text.trim().replace(/[.,)]+$/, '');
  const version = Number(/^(\d+)\./.exec(trimmed)?.[1] ?? VERSION);
  if (version > VERSION)
    throw refuse(`is of version ${version}, and this game reads up to version ${VERSION}; reload to update it`);

  const { body, date, ticks, interval, digits, race = '', sum } = FORMAT.exec(trimmed)?.groups ?? {};
  const intact =
    body && sum === checksumOf(body) && isDate(date) && digits.length / 4 === Math.floor(+ticks / +interval) + 2;
  const about = version === 1 ? { course: 'version 1' as const, assists: [] } : readRace(race);
  if (!intact || !about) throw refuse('is damaged or was cut short; ask for it again');
  const samples = Array.from({ length: digits.length / 4 }, (_, i) => sampleFrom(digits.slice(4 * i, 4 * i + 4)));
  return { date, seconds: +ticks * TICK, secondsPerSample: +interval * TICK, samples, ...about };
}

/** Where a ghost is after so many seconds of the run. At the end it waits in the exit. */
export function ghostPose({ samples, seconds, secondsPerSample }: Ghost, elapsed: number): Pose {
  const index = clamp(Math.floor(elapsed / secondsPerSample), 0, samples.length - 2);
  const began = index * secondsPerSample;
  const span = clamp(seconds - began, TICK, secondsPerSample);
  const from = samples[index];
  const to = samples[index + 1];
  const heading = headingTo(from, to);
  // A gap that nobody could run means that the player was caught, and carried back.
  const carried = distanceBetween(from, to) > PLAYER.runSpeed * secondsPerSample + 0.2;
  const share = clamp((elapsed - began) / span, 0, 1);
  return blendPoses(poseAt(from, heading), poseAt(to, heading), carried ? Math.round(share) : share);
}
