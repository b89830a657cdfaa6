import * as v from 'valibot';
import { whole } from '../../formats/whole-numbers.ts';
import type { Level } from '../level/level.ts';
import { splitAtKeys } from '../level/ways.ts';
import { isDoused } from '../look/embers.ts';
import { rise } from '../look/look.ts';
import { isOnGround } from '../rules/feature.ts';
import type { Game } from '../rules/game.ts';
import { emit, endRun, loseHeart } from '../rules/game.ts';
import { swapPortcullises } from '../rules/portcullises.ts';
import { TICK } from '../rules/tuning.ts';
import type { TwistDefinition } from './definition.ts';

declare module '../state.ts' {
  interface AddedState {
    /** The tick from which the torches have been going out, or null. */
    torchesFrom: number | null;
    /** How many hearts the dark has taken since. */
    darkTolls: number;
  }
}

/** The torches last for the best way back at this speed, and these seconds more. */
const TORCHES = { cellsPerSecond: 2.65, spareSeconds: 3 };
/** Once they are out, the dark takes a heart this often. */
const DARK_SECONDS = 2;

function torchSeconds({ best, keys }: Level): number {
  return (splitAtKeys(best, keys).at(-1)?.length ?? 0) / TORCHES.cellsPerSecond + TORCHES.spareSeconds;
}

/** Seconds until the last torch is out, which go on below 0, and the share that still burn. Null while none is going out. */
export function torchesLeft({
  level,
  state,
}: Pick<Game, 'level' | 'state'>): { seconds: number; share: number } | null {
  if (state.torchesFrom === null) return null;
  const whole = torchSeconds(level);
  const seconds = whole - (state.ticks - state.torchesFrom) * TICK;
  return { seconds, share: Math.max(0, seconds / whole) };
}

/** Starts the torches going out, or lights them again for a player who has been carried back to the key. */
function relight({ state }: Game): void {
  state.torchesFrom = state.ticks;
  state.darkTolls = 0;
}

function tick(game: Game): void {
  const { state, assists } = game;
  if (state.keysTaken.length === 0) return;
  if (state.shutGroup === 1) {
    if (!swapPortcullises(game)) return;
    state.looks = 0;
    rise(game);
    return;
  }
  // The route has a gap just before its last cell while the player stands where they were carried.
  if (state.torchesFrom === null || state.route.at(-2) === -1) relight(game);
  // Hiding and fleeing stay answers to the Hunter, because the torches wait meanwhile.
  else if (state.player.hidden || state.director.beat === 'chase') state.torchesFrom++;
  const seconds = torchesLeft(game)?.seconds ?? 0;
  if (seconds > -DARK_SECONDS * state.darkTolls) return;
  if (state.darkTolls++ === 0) {
    emit(game, 'torches-out');
  } else if (!assists.creaturesOff) {
    loseHeart(game);
    emit(game, 'dark');
    if (state.progress.hearts === 0) endRun(game, 'lost');
  }
}

export const FINALE: TwistDefinition = {
  name: 'The way back',
  help: 'The key swaps the gates, wakes the Hunter and throws you up for one last look. No beam or trace will guide you. Get back before the last torch dies, or the dark takes your hearts.',
  harshness: 3,
  rules: { keyWakes: true, beams: false },
  suits: () => false,
  fields: () => ({ torchesFrom: v.optional(v.nullable(whole), null), darkTolls: v.optional(whole, 0) }),
  tick,
  captions: { 'torches-out': 'The last torch goes out', dark: 'The dark takes a heart' },
  lessons: [
    {
      id: 'last-look',
      text: 'Your last look, and no trace will glow. Learn the way to the star by heart.',
      when: ({ level, state }) => state.phase === 'drop' && isDoused(level.rules, state.keysTaken),
    },
    {
      id: 'run-back',
      text: 'The way that you came is barred. Get back to where you landed!',
      when: (game) => isOnGround(game) && (torchesLeft(game)?.share ?? 0) > 0.85,
    },
    {
      id: 'hurry',
      action: 'run',
      text: 'The torches are failing. Run, and if you are lost, use your thread.',
      when: (game) => {
        const share = torchesLeft(game)?.share ?? 0;
        return isOnGround(game) && share > 0.45 && share < 0.65;
      },
    },
  ],
};
