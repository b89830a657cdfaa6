import type { CreatureKind, Mood } from '../../game/rules/kinds.ts';
import { bell, growl, type Sound, squeaks, thud, tone } from './voices.ts';

const claws = (delay: number): Sound =>
  [0, 0.03].map((lag) => tone('noise', 3400, 2600, 0.025, 0.22, { delay: delay + lag }));
const breath = (gain: number, delay = 0) => tone('noise', 520, 300, 0.5, gain, { delay, attack: 0.22, flutter: 21 });

/** What each creature sounds like in each of its moods. */
export const CREATURE_SOUNDS: { [Kind in CreatureKind]: Record<Mood<Kind>, Sound> } = {
  hunter: {
    sleeping: growl(58, 46, 0.8, 0.3, { attack: 0.4 }),
    roaming: [
      ...[0, 0.5].flatMap((delay) => [tone('triangle', 85, 45, 0.2, 0.7, { delay }), ...claws(delay)]),
      breath(0.6, 0.2),
    ],
    following: [...growl(70, 88, 0.7, 0.45, { attack: 0.15 }), ...thud(0.5, 0.4), ...claws(0.4)],
    roaring: [
      ...growl(190, 70, 1.2, 0.9),
      tone('sine', 70, 38, 1, 0.6, { attack: 0.05 }),
      tone('noise', 1500, 350, 1, 0.9, { attack: 0.1, flutter: 43 }),
    ],
    chasing: [
      ...[0, 0.12, 0.55, 0.67].flatMap((delay) => thud(0.7, delay)),
      ...growl(105, 80, 0.3, 0.35, { delay: 0.25 }),
    ],
    searching: [
      ...[0, 0.16, 0.32].map((delay) => tone('noise', 1100, 1900, 0.11, 0.5, { delay, attack: 0.05 })),
      breath(0.7, 0.5),
    ],
  },
  warden: {
    patrolling: [...thud(0.25), tone('sine', 1500, 1750, 0.2, 0.05, { delay: 0.4, attack: 0.08, flutter: 40 })],
    ringing: [0, 0.25, 0.5, 0.75].flatMap((delay) => bell(880, 0.35, delay)),
  },
  rat: {
    sniffing: squeaks(1, 0, 0.07),
    fleeing: squeaks(4, 0.11, 0.12),
    cowering: [tone('sine', 2300, 1800, 0.35, 0.06, { flutter: 18 })],
  },
};

export function creatureSound(kind: CreatureKind, mood: Mood): Sound | undefined {
  const sounds: Partial<Record<Mood, Sound>> = CREATURE_SOUNDS[kind];
  return sounds[mood];
}
