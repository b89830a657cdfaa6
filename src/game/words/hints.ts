import { draughtsNear } from '../doors.ts';
import type { EventType } from '../events.ts';
import { elapsed, type Game, usesSteps } from '../game.ts';
import type { ItemKind } from '../items.ts';
import type { Mood } from '../state.ts';

/** One line of teaching. */
export interface Hint {
  readonly id: string;
  readonly text: string;
  /** The control whose key or button to show beside the text. */
  readonly action?: 'walk' | 'jump' | 'use' | 'run' | 'map' | 'pin' | ItemKind;
}

interface Lesson extends Hint {
  /** The floor of the Descent that teaches it. Without one, any level does. */
  readonly floor?: number;
  /** The event that shows that it has been learnt. */
  readonly until?: EventType;
  when(game: Game): boolean;
}

const dropping =
  (from = 0, to = 1) =>
  ({ state }: Game) =>
    state.phase === 'drop' && state.dive === null && state.drop >= from && state.drop < to;

const running =
  (from = 0, to = Infinity) =>
  (game: Game) =>
    game.state.phase === 'run' && elapsed(game) >= from && elapsed(game) < to;

const anyoneIs =
  (...moods: Mood[]) =>
  (game: Game) =>
    running()(game) && game.state.creatures.some(({ mood }) => moods.includes(mood));

const holding = (item: ItemKind, from: number) => (game: Game) =>
  running(from, from + 6)(game) && game.state.progress.items[item] > 0;

function isAtLowWall({ level, state: { player }, terrain }: Game): boolean {
  return (
    player.cell >= 0 &&
    level.lowWalls.length > 0 &&
    [0, 1, 2, 3, 4, 5].some((side) => terrain.hasLowWall(player.cell, side))
  );
}

/** The first that applies is shown, so the urgent ones come first. */
const LESSONS: readonly Lesson[] = [
  {
    id: 'flee',
    floor: 3,
    action: 'run',
    text: 'Run! Get out of its sight, then walk.',
    when: anyoneIs('roaring', 'chasing'),
  },
  {
    id: 'pebble',
    floor: 3,
    action: 'pebble',
    until: 'pebble',
    text: 'It heard you. Throw a pebble to draw it away.',
    when: (game) => anyoneIs('following')(game) && game.state.progress.items.pebble > 0,
  },
  { id: 'rat', floor: 2, text: 'The Rat has your gem. Catch it!', when: anyoneIs('fleeing') },
  { id: 'bell', floor: 4, text: 'The Warden has rung for the Hunter. Move!', when: anyoneIs('ringing') },
  {
    id: 'secret',
    action: 'use',
    until: 'secret-open',
    text: 'A draught. The cracked wall near you is a door.',
    when: (game) => running()(game) && draughtsNear(game).length > 0,
  },
  {
    id: 'hop',
    floor: 6,
    action: 'jump',
    until: 'hop',
    text: 'Hop the low wall. The Hunter cannot.',
    when: (game) => running()(game) && !usesSteps(game) && isAtLowWall(game),
  },
  { id: 'look', floor: 1, text: 'Find your way to the green light, and remember it.', when: dropping(0, 0.7) },
  { id: 'dive', floor: 1, action: 'jump', text: 'Seen enough? Dive for extra points.', when: dropping(0.7) },
  {
    id: 'pin',
    floor: 2,
    action: 'pin',
    text: 'Pin up to three turnings. Each becomes a beam of light.',
    when: dropping(),
  },
  { id: 'hunter', floor: 3, text: 'Something sleeps down there. See where.', when: dropping() },
  { id: 'key', floor: 4, text: 'The exit is locked. Find the key first.', when: dropping() },
  { id: 'hive', floor: 5, text: 'Six ways from every cell. Steer by the landmarks.', when: dropping() },
  {
    id: 'ramparts',
    floor: 6,
    text: 'Low walls are short cuts, and spring pads give you a look around.',
    when: dropping(),
  },
  { id: 'tower', floor: 7, text: 'The exit is at the top, in the middle. Look for the ladders.', when: dropping() },
  { id: 'night', floor: 8, text: 'Taking the key wakes the Hunter. Plan your way out.', when: dropping() },
  {
    id: 'walk',
    floor: 1,
    action: 'walk',
    text: 'Walk in, and make for the green light.',
    when: (game) => running()(game) && game.state.route.length < 3,
  },
  { id: 'map', floor: 1, action: 'map', text: 'The map shows what you have seen.', when: running(14, 20) },
  { id: 'gems', floor: 2, text: 'Gems lie in dead ends. Taking them all wins back a heart.', when: running(0, 6) },
  { id: 'quiet', floor: 3, text: 'The Hunter hears running, and gems being taken. Walk.', when: running(0, 6) },
  {
    id: 'chalk',
    action: 'chalk',
    until: 'chalk',
    text: 'Chalk the turnings that you have tried.',
    when: holding('chalk', 12),
  },
  {
    id: 'thread',
    action: 'thread',
    until: 'thread',
    text: 'Lost? A thread shows the way.',
    when: holding('thread', 30),
  },
  {
    id: 'updraft',
    action: 'updraft',
    until: 'updraft',
    text: 'An updraft gives a second look.',
    when: holding('updraft', 45),
  },
];

/** What a new player should be told at this moment, if anything. */
export function currentHint(game: Game): Hint | null {
  const { mode, floor = 1 } = game.level.play;
  const { witnessed } = game.state.progress;
  const applies = (lesson: Lesson) =>
    (lesson.floor === undefined || (mode === 'descent' && lesson.floor === floor)) &&
    !(lesson.until && witnessed.includes(lesson.until)) &&
    lesson.when(game);
  return LESSONS.find(applies) ?? null;
}
