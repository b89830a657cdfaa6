import type { GenerateOptions } from '../../generate/options.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Floor } from '../floors/floor.ts';
import type { MazeCall } from '../floors/recipe.ts';
import type { Rules } from '../level/level.ts';
import type { Progress, Reward } from '../state.ts';
import type { Play, PlayOptions } from './play.ts';

/** Where a level's maze comes from. */
export type MazeSource = { readonly floor: Floor } | MazeCall;

/** What a mode asks of the level builder. It is data, so that a page can read the modes without loading the builder. */
export interface LevelPlan {
  /** A floor's name is added to this. */
  readonly title: string;
  readonly source: MazeSource;
  readonly rules?: Partial<Rules>;
  /** Gems to hide even when `creatures` is off. */
  readonly gems?: number;
}

/** All that sets one mode apart. Nothing outside `modes/` tests which mode is being played. */
export interface ModeDefinition {
  readonly name: string;
  readonly help: string;
  /** The names of the `PLAY_OPTIONS` that it takes. */
  readonly options: readonly string[];
  /** Fills in the seed, where that is not simply the one given or a random one. */
  settle?(options: PlayOptions): PlayOptions;
  /** Present if a ready maze can be played. It throws for one that cannot. */
  checkMaze?(maze: Maze): void;
  plan(play: Play, ready?: Maze): LevelPlan;
  /** The hearts that a run starts with. Without any, being caught costs only time. */
  readonly hearts?: number;
  /** The rewards of the cards that are offered after a finish. */
  offer?(play: Play, progress: Progress): Reward[];
  /** The level that follows a finish, given the index of the card that was taken. */
  next?(play: Play, card: number | null): Play;
  /** Whether finishing a level wins the run. */
  wins?(play: Play): boolean;
  /** Whether an unfinished game is saved. */
  readonly saved?: boolean;
  /** Whether only the points are saved, after each level, for levels that are too large to save. */
  readonly checkpoints?: boolean;
  /** Names the runs that a score is compared with, where `contestOf` would not give the right ones. */
  contest?(start: Play): string;
  /** Whether the player chooses the kind and size of maze. */
  readonly adjustable?: boolean;
  /** Whether the title opens the form of options, instead of starting at once. */
  readonly setupFirst?: boolean;
  /** Whether a finish gives a link with a ghost to race. */
  readonly ghosts?: boolean;
  /** Whether it is always drawn in the retro view. */
  readonly retroView?: boolean;
  readonly headset?: boolean;
}

/** The Hunter comes only where there are loops, so asking for creatures asks for some. */
const LOOPS_FOR_CREATURES = 0.5;

/** The options of a play that `generate` takes. */
export function mazeOptionsOf({ mode, theme, creatures, wizard, ...given }: Play): GenerateOptions {
  return creatures ? { loops: LOOPS_FOR_CREATURES, ...given } : given;
}
