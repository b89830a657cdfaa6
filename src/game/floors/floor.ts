import type { ThemeName } from '../modes/play.ts';
import type { CreatureKind, ItemKind, TwistKind } from '../rules/kinds.ts';
import type { MazeCall } from './recipe.ts';

/** What a floor of the Descent should be like. Layouts are drawn until enough fit, and the best is taken. */
export interface Floor {
  readonly theme: ThemeName;
  readonly source: MazeCall;
  /** The fewest and most steps of the best route, and forks on it. */
  readonly steps: readonly [number, number];
  readonly forks: readonly [number, number];
  /** Walls to take away, to lower and to make portcullises, and alcoves to dig. */
  readonly loops?: number;
  readonly lowWalls?: number;
  readonly portcullises?: number;
  readonly niches?: number;
  /** Keys to the exit, or with `decoy` a false exit. */
  readonly keys?: number;
  readonly decoy?: boolean;
  /** Whether the key lies at the heart of the maze, and the exit is the way in. */
  readonly returns?: boolean;
  readonly gems?: number;
  readonly pads?: number;
  readonly creatures?: readonly CreatureKind[];
  readonly embersPerLook?: number;
  readonly pressure?: number;
  readonly twist?: TwistKind;
  readonly gift?: ItemKind;
  readonly teaches?: number;
}
