import { costsFrom, wayTo } from '../../solve/cheapest.ts';
import type { Figure } from '../../space/step-view/step-view.ts';
import type { Ground } from '../furnish/ground.ts';
import { avoidableCorridors, isCorridor } from '../furnish/loops.ts';
import type { Lair } from '../level/level.ts';
import { isWalk } from '../level/ways.ts';
import { whileAnyIs } from '../rules/feature.ts';
import type { Game } from '../rules/game.ts';
import { makeNoise } from '../rules/game.ts';
import { NOISE } from '../rules/tuning.ts';
import type { Creature } from '../state.ts';
import { diamond, slab } from '../step-scene/shapes.ts';
import type { CreatureDefinition } from './definition.ts';
import { face, followPath } from './gait.ts';
import { FURTHEST_LAIR } from './haunts.ts';
import { seesPlayer, setMood } from './senses.ts';

/** After ringing it stays calm long enough for the Hunter to come and go, so that the player can then slip by. */
const N = { speed: 0.9, sight: 4.5, viewAngle: 0.8, ringSeconds: 2, calmSeconds: 50, roundSteps: 16 } as const;

/** Out and back along a stretch of the best route that can be avoided. It needs a Hunter to ring for. */
function round(ground: Ground, taken: readonly Lair[]): number[] {
  if (!taken.some(({ kind }) => kind === 'hunter')) return [];
  const avoidable = avoidableCorridors(ground);
  const first = avoidable[Math.min(avoidable.length >> 1, FURTHEST_LAIR)];
  const cost = (next: number) => (avoidable.includes(next) || !isCorridor(ground.maze, next) ? 1 : Infinity);
  const near = costsFrom(ground.ways, [first], { cost, limit: N.roundSteps });
  const out = wayTo(
    ground.ways,
    near,
    [...near.keys()].findLast((cell) => avoidable.includes(cell)) ?? first,
  ).reverse();
  return out.length < N.roundSteps / 3 ? [] : [...out, ...out.slice(1, -1).reverse()];
}

/** A round is out and back. Walking it in halves takes the Warden to the middle of each end before it turns. */
function nextHalf(cells: readonly number[], cell: number): number[] {
  const turn = cells.length >> 1;
  return (cell === cells[0] ? cells.slice(1, turn + 1) : [...cells.slice(turn + 1), cells[0]]).reverse();
}

function move(game: Game, warden: Creature, lair: Lair): void {
  if (warden.mood === 'ringing') {
    if (seesPlayer(game, warden, N.sight)) face(warden, game.state.player.pose);
    if (warden.seconds < N.ringSeconds) return;
    setMood(warden, 'patrolling');
    warden.seconds = -N.calmSeconds;
  } else if (warden.seconds >= 0 && seesPlayer(game, warden, N.sight, N.viewAngle)) {
    setMood(warden, 'ringing');
    makeNoise(game, warden.cell, NOISE.bell);
  } else if (followPath(game, warden, N.speed)) {
    warden.path = nextHalf(lair.round, warden.cell);
  }
}

function figure({ mood, seconds }: Creature, sway: number): Figure {
  const lantern = mood === 'ringing' ? 0.62 + 0.04 * Math.sin(12 * seconds) : 0.34 + sway / 2;
  return [
    slab('violet', 0.22, 0, 0.1, 0.62),
    diamond('violet', 0.14, 0.52, 0.9),
    diamond('dark', 0.07, 0.6, 0.78),
    ['violet', 0.08, 0.56, 0.1, 0.48, 0.3, lantern + 0.14, 0.3, lantern + 0.18],
    slab('gold', 0.06, lantern, 0.04, lantern + 0.14, 0.3),
  ];
}

export const WARDEN: CreatureDefinition = {
  name: 'Warden',
  help: 'It walks its round, and rings for the Hunter when its lantern falls on you.',
  letter: 'W',
  sounds: { patrolling: "The Warden's lantern creaks", ringing: 'The Warden rings its bell' },
  loud: ['ringing'],
  round,
  isValid(maze, lair, warden) {
    const ends = [lair.cell, lair.round[lair.round.length >> 1]];
    return isWalk(maze, [...lair.round, lair.cell]) && (!warden || ends.includes(warden.path[0] ?? warden.cell));
  },
  move,
  figure,
  lessons: [{ id: 'bell', text: 'The Warden has rung for the Hunter. Move!', when: whileAnyIs('ringing') }],
};
