import type { Maze } from '../../maze/maze.ts';
import type { Figure } from '../../space/step-view/step-view.ts';
import type { Ground } from '../furnish/ground.ts';
import type { Lair, Place } from '../level/level.ts';
import type { Feature } from '../rules/feature.ts';
import type { Game, Noise } from '../rules/game.ts';
import type { Mood } from '../rules/kinds.ts';
import type { Creature } from '../state.ts';

/** Something that lives in the maze. */
export interface CreatureDefinition extends Feature {
  /** Its mark on a terminal's map. */
  readonly letter: string;
  /** The caption of its sound in each mood. */
  readonly sounds: Partial<Record<Mood, string>>;
  /** The moods whose sounds carry through walls. */
  readonly loud?: readonly Mood[];
  /** Whether it catches the player. It goes back to its lair when one of its kind has. */
  readonly dangerous?: boolean;
  /** Its lair, and then the other cells that it needs, or none if it has no fair place. `taken` holds the lairs so far. */
  round(ground: Ground, taken: readonly Lair[], gems: readonly Place[]): number[];
  /** Whether a saved lair and creature make sense together. By default any do. */
  isValid?(maze: Maze, lair: Lair, creature?: Creature): boolean;
  move(game: Game, creature: Creature, lair: Lair): void;
  hear?(game: Game, creature: Creature, noise: Noise): void;
  /** Its flat picture, for the retro view and the terminal. `sway` follows its stride. */
  figure(creature: Creature, sway: number): Figure;
}
