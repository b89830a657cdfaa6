import { CREATURES } from '../creatures/creatures.ts';
import { isHeedless } from '../creatures/hunter.ts';
import { isChasing } from '../creatures/senses.ts';
import { bearingTo, distanceBetween } from '../level/pose.ts';
import { foresees } from '../look/look.ts';
import type { Game } from '../rules/game.ts';
import { isShut } from '../rules/game.ts';
import { PLAYER, TICK } from '../rules/tuning.ts';
import type { Creature } from '../state.ts';

/** A player sees this far to each side of straight ahead. */
const VIEW_ANGLE = 0.85;
/** It forgets where a Hunter was after this long without sight or sound of it. */
const MEMORY_SECONDS = 2.5;
const GLANCE_TICKS = 6;

/** Where a Hunter was seen or heard to be. */
export interface Sighting {
  readonly cell: number;
  readonly chasing: boolean;
  readonly asleep: boolean;
}

/** Whether a creature is in the player's view. */
export function isInView(game: Game, creature: Creature): boolean {
  const { player } = game.state;
  if (player.cell < 0 || game.level.maze.grid.storeyOf(creature.cell) !== player.storey) return false;
  if (
    distanceBetween(player.pose, creature.pose) > PLAYER.sight ||
    Math.abs(bearingTo(player.pose, creature.pose)) > VIEW_ANGLE
  )
    return false;
  return game.terrain.rays.reaches(
    player.cell,
    player.pose,
    creature.pose,
    (cell) => !isShut(game, cell),
    creature.cell,
  );
}

/** A bot's eyes and ears. What they take in is known only after the bot's reaction time. */
export class Lookout {
  private readonly reaction: number;
  private notes: { seconds: number; creature: number; sighting: Sighting }[] = [];
  private ticks = 0;

  constructor(reaction: number) {
    this.reaction = reaction;
  }

  /** Call it once a tick. */
  observe(game: Game): void {
    const glances = this.ticks++ % GLANCE_TICKS === 0;
    game.state.creatures.forEach((creature, index) => {
      // A player has been told that nothing but the key wakes the Hunter of the final floor.
      if (!CREATURES[creature.kind].dangerous || (creature.mood === 'sleeping' && isHeedless(game, creature))) return;
      const heard = game.events.some(
        (event) => event.heard && event.creature === creature.kind && distanceBetween(event, creature.pose) < 0.2,
      );
      if (!heard && !(glances && (foresees(game) || isInView(game, creature)))) return;
      const sighting = { cell: creature.cell, chasing: isChasing(creature), asleep: creature.mood === 'sleeping' };
      this.notes.push({ seconds: this.ticks * TICK, creature: index, sighting });
    });
  }

  /** The latest that it knows of each Hunter. */
  sightings(): Sighting[] {
    const now = this.ticks * TICK - this.reaction;
    this.notes = this.notes.filter(({ seconds }) => seconds > now - MEMORY_SECONDS);
    const known = this.notes.filter(({ seconds }) => seconds <= now);
    return [...new Map(known.map(({ creature, sighting }) => [creature, sighting])).values()];
  }
}
