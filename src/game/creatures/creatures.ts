import type { Ground } from '../furnish/ground.ts';
import type { Lair, Place } from '../level/level.ts';
import { floorAt, placeOf } from '../level/places.ts';
import { poseAt } from '../level/pose.ts';
import type { Game } from '../rules/game.ts';
import type { CreatureKind } from '../rules/kinds.ts';
import { CREATURE_MOODS } from '../rules/kinds.ts';
import { hearingOf } from '../rules/noise.ts';
import { TICK } from '../rules/tuning.ts';
import type { Creature } from '../state.ts';
import type { CreatureDefinition } from './definition.ts';
import { HUNTER } from './hunter.ts';
import { RAT } from './rat.ts';
import { WARDEN } from './warden.ts';

export const CREATURES: Record<CreatureKind, CreatureDefinition> = { hunter: HUNTER, warden: WARDEN, rat: RAT };

const SOUND_TICKS = 66;
/** Creatures sound this many ticks apart, and not all at once. */
const SOUND_STAGGER = 23;

export function creatureAt(lair: Lair): Creature {
  const { kind, cell } = lair;
  const pose = poseAt(lair);
  return { kind, mood: CREATURE_MOODS[kind][0], seconds: 0, pose, previous: { ...pose }, cell, path: [], travelled: 0 };
}

/** A lair for each creature that has a fair place. */
export function lairsOf(ground: Ground, kinds: readonly CreatureKind[], gems: readonly Place[]): Lair[] {
  const lairs: Lair[] = [];
  for (const kind of kinds) {
    const round = CREATURES[kind].round(ground, lairs, gems);
    if (round.length > 0) lairs.push({ ...placeOf(ground.maze.grid, round[0]), kind, round });
  }
  return lairs;
}

/** Sends the creatures away, or back to their lairs, when the assist is switched. */
export function musterCreatures({ state, level, assists }: Game): void {
  if (state.creatures.length === (assists.creaturesOff ? 0 : level.lairs.length)) return;
  state.creatures = assists.creaturesOff ? [] : level.lairs.map(creatureAt);
  state.gems.forEach((gem, i) => {
    if (gem.status === 'carried') Object.assign(gem, level.gems[i], { status: 'loose' });
  });
}

/** Lets the player hear a creature, if its sound reaches them. */
function sound(game: Game, { kind, mood, pose, cell }: Creature, type: 'mood' | 'creature-sound'): void {
  const { x, y, z } = pose;
  const heard = hearingOf(game, { x, y, z, cell }, CREATURES[kind].loud?.includes(mood) ?? false);
  if (heard) game.events.push({ type, x, y, z, creature: kind, mood, heard });
}

/** Lets a creature do something, and sounds the mood that this leaves it in if that is a new one. */
function act(game: Game, creature: Creature, action: () => void): void {
  const { mood } = creature;
  action();
  if (creature.mood !== mood) sound(game, creature, 'mood');
}

export function moveCreatures(game: Game): void {
  const { state, level } = game;
  state.creatures.forEach((creature, i) => {
    if (state.player.caught !== null) return;
    creature.seconds += TICK;
    act(game, creature, () => CREATURES[creature.kind].move(game, creature, level.lairs[i]));
    if (level.maze.bridges.length > 0) creature.pose.z = floorAt(level.maze.grid, creature.cell, creature.pose);
    if ((state.ticks + SOUND_STAGGER * i) % SOUND_TICKS === 0) sound(game, creature, 'creature-sound');
  });
}

/** Tells the creatures of this tick's noises. */
export function spreadNoises(game: Game): void {
  for (const noise of game.noises) {
    for (const creature of game.state.creatures)
      act(game, creature, () => CREATURES[creature.kind].hear?.(game, creature, noise));
  }
}
