import { traceEnd } from '../look/trace.ts';
import { targetsOf } from '../player/onward.ts';
import { facingsOf } from '../player/sides.ts';
import { draughtsNear } from '../rules/doors.ts';
import type { Lesson } from '../rules/feature.ts';
import { isOnGround, whileAnyIs } from '../rules/feature.ts';
import { FEATURES } from '../rules/features.ts';
import type { Game } from '../rules/game.ts';
import { usesSteps } from '../rules/game.ts';

/** A lesson's condition, on one of the opening floors alone. */
const onFloor = (number: number, when: Lesson['when']) => (game: Game) =>
  game.level.rules.teaches === number && when(game);

const isLooking = ({ state }: Game) => state.phase === 'drop' && !state.look.diving;
const isFirstLook = (game: Game) => isLooking(game) && game.state.look.number === 0;
const hasTracedTheWay = (game: Game) => targetsOf(game).includes(traceEnd(game).cell);

function isAtLowWall({ level, state: { player }, terrain }: Game): boolean {
  return (
    player.cell >= 0 &&
    level.lowWalls.length > 0 &&
    facingsOf(level.maze, player.cell).some(({ side }) => terrain.fittings.hasLowWall(player.cell, side))
  );
}

function isByAlcove({ level, state: { player } }: Game): boolean {
  return player.cell >= 0 && level.maze.links(player.cell).some((next) => level.alcoves.has(next));
}

/** Lessons about danger, which come before those of the features. */
const URGENT: readonly Lesson[] = [
  {
    id: 'flee',
    action: 'run',
    text: 'Run! Get out of its sight, then walk.',
    when: onFloor(3, whileAnyIs('roaring', 'chasing')),
  },
  {
    id: 'hidden',
    text: 'You are hidden. Keep still, and let it pass.',
    when: onFloor(3, ({ state }) => state.player.hidden && state.director.beat !== 'calm'),
  },
  {
    id: 'alcove',
    until: 'hide',
    text: 'It is coming. Step into the arched alcove before it sees you.',
    when: (game) => isOnGround(game) && game.state.director.beat === 'unease' && isByAlcove(game),
  },
];

const GENERAL: readonly Lesson[] = [
  {
    id: 'secret',
    action: 'use',
    until: 'secret-open',
    text: 'A draught. The cracked wall near you is a door.',
    when: (game) => isOnGround(game) && draughtsNear(game).length > 0,
  },
  {
    id: 'hop',
    action: 'jump',
    until: 'hop',
    text: 'Hop the low wall. The Hunter cannot.',
    when: (game) => isOnGround(game) && !usesSteps(game) && isAtLowWall(game),
  },
  {
    id: 'dive',
    action: 'jump',
    text: 'That is the way. Learn its turns, then dive.',
    when: onFloor(1, (game) => isLooking(game) && hasTracedTheWay(game)),
  },
  {
    id: 'trace',
    action: 'trace',
    text: 'Trace a way from your arrow to the star. Take your time.',
    when: onFloor(1, isLooking),
  },
  {
    id: 'walk',
    action: 'walk',
    text: 'Walk in. Your trace soon fades, and then you have your memory.',
    when: onFloor(1, (game) => isOnGround(game) && game.state.route.length < 6),
  },
  {
    id: 'map',
    action: 'map',
    text: 'The map shows what you have seen.',
    when: onFloor(1, (game) => isOnGround(game) && game.state.traceSeconds > 22 && game.state.traceSeconds < 28),
  },
  {
    id: 'pin',
    action: 'pin',
    until: 'pin',
    text: 'Too long to hold? Pin a turning, and it becomes a beam of light.',
    when: onFloor(2, isFirstLook),
  },
  {
    id: 'embers',
    until: 'look-earned',
    text: 'Gather embers to earn another look. Bare floor means that you have been there.',
    when: onFloor(2, (game) => isOnGround(game) && game.state.traceSeconds < 9),
  },
  {
    id: 'look',
    action: 'look',
    until: 'look',
    text: 'Unsure of the way? Take another look.',
    when: (game) => isOnGround(game) && game.state.looks > 0,
  },
  { id: 'gems', text: 'Gems lie in dead ends. Taking them all wins back a heart.', when: onFloor(2, isFirstLook) },
  {
    id: 'hunter',
    text: 'Something sleeps down there. Find your way, and a loop around it.',
    when: onFloor(3, isFirstLook),
  },
  {
    id: 'quiet',
    text: 'The Hunter hears running, gems and landings. Walk.',
    when: onFloor(3, (game) => isOnGround(game) && game.state.traceSeconds < 6),
  },
  {
    id: 'look-back',
    action: 'lookBack',
    until: 'look-back',
    text: 'Is it still there? Look over your shoulder.',
    when: onFloor(3, (game) => isOnGround(game) && game.state.director.beat === 'relief'),
  },
];

/** The first that applies is shown. */
const LESSONS = [...URGENT, ...FEATURES.flatMap(({ lessons = [] }) => lessons), ...GENERAL];

/** What a new player should be told at this moment, if anything. */
export function currentHint(game: Game): Lesson | null {
  const { witnessed } = game.state.progress;
  return LESSONS.find((lesson) => !(lesson.until && witnessed.includes(lesson.until)) && lesson.when(game)) ?? null;
}
