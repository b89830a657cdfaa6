import type { Point } from '../../grid/lattice.ts';
import type { Maze } from '../../maze/maze.ts';
import type { PlainMaze } from '../../maze/plain.ts';
import { fromPlain, toPlain } from '../../maze/plain.ts';
import type { Recipe } from '../floors/recipe.ts';
import type { Play, ThemeName } from '../modes/play.ts';
import type { CreatureKind, ItemKind, TwistKind } from '../rules/kinds.ts';

/** A place in the world, with z up. What stands on storey n has z = n × `STOREY_HEIGHT`. */
export interface Spot extends Point {
  readonly z: number;
}

/** The middle of a cell's floor. */
export interface Place extends Spot {
  readonly cell: number;
}

/** Where feet stand and which way they face: radians, 0 east and π/2 south. `pitch` is upward. */
export interface Pose {
  x: number;
  y: number;
  z: number;
  heading: number;
  pitch: number;
}

export const DOOR_KINDS = ['plain', 'locked', 'secret'] as const;

/**
 * A door in an open cell of a dungeon. A plain or locked one is a leaf across the middle of its cell. A secret one
 * fills the cell, and looks like the wall but for its sign.
 */
export interface Door extends Place {
  readonly kind: (typeof DOOR_KINDS)[number];
  /** The way through: 0 for east and west, π/2 for north and south. */
  readonly heading: number;
}

/** Something that lies along one side of a cell, from corner to corner. */
export interface Edge {
  readonly cell: number;
  readonly side: number;
  readonly from: Point;
  readonly to: Point;
  readonly z: number;
}

/** Bars across a link. One group is down while the other is up, and group 1 is down at first. */
export interface Portcullis extends Edge {
  readonly group: number;
}

/** Something to fetch before the exit. */
export interface Key extends Place {
  /** The cells of the doors that it unlocks. Without any, it unseals the exit itself. */
  readonly doors: readonly number[];
  /** It looks like the exit, which is elsewhere once the player gets here. */
  readonly decoy: boolean;
}

/** In the order of the quarters that they mark: north-west, north-east, south-west, south-east. */
export const LANDMARK_KINDS = ['spire', 'dome', 'banner', 'tree'] as const;

/** A tall mark that stands on top of the walls, at `z`. */
export interface Landmark extends Spot {
  readonly kind: (typeof LANDMARK_KINDS)[number];
  /** The cell of the best route that it stands by, where it ends a leg. */
  readonly cell?: number;
}

/** A rectangle of squares, walls included. */
export interface Area extends Point {
  readonly w: number;
  readonly h: number;
}

/** Where a creature starts. */
export interface Lair extends Place {
  readonly kind: CreatureKind;
  /** From the lair on: the Hunter's haunts, the Warden's round, or the Rat's way of escape. */
  readonly round: readonly number[];
}

/** What sets one mode or floor apart from another, in the one simulation. */
export interface Rules {
  /** Walls bounce the player back, and the mouse is a joystick. Otherwise the player slides, and the mouse looks. */
  readonly bounce: boolean;
  /** Step movement, whatever the player's setting. */
  readonly steps: boolean;
  /** Whether running uses stamina. */
  readonly tiring: boolean;
  /** Whether the player can steer in a pad's flight, and so land on the walls. */
  readonly wallTops: boolean;
  /** Whether the key wakes the Hunter, which nothing else does. */
  readonly keyWakes: boolean;
  /** The map is whole, secret doors show, and nothing is scored. */
  readonly wizard: boolean;
  /** How long the parachute takes to fall, or null where it hangs until the player dives. */
  readonly dropSeconds: number | null;
  /** The longest that it hangs, or null. */
  readonly lookSeconds: number | null;
  /** Whether the drop shows the best route. */
  readonly showsSolution: boolean;
  /** 0 where there are no embers. */
  readonly embersPerLook: number;
  /** How hard the director presses the player, where 1 is usual. At 0 the Hunter roams at random. */
  readonly pressure: number;
  /** Whether beams of light stand over the exit and the keys. */
  readonly beams: boolean;
  readonly fog: boolean;
  /** Whether the cells that the player has passed go dark. */
  readonly lightsOut: boolean;
  /** The number of the opening floor whose lessons are given, or 0. */
  readonly teaches: number;
}

export const PLAIN_RULES: Rules = {
  bounce: false,
  steps: false,
  tiring: false,
  wallTops: false,
  keyWakes: false,
  wizard: false,
  dropSeconds: 7,
  lookSeconds: null,
  showsSolution: false,
  embersPerLook: 0,
  pressure: 0,
  beams: true,
  fog: false,
  lightsOut: false,
  teaches: 0,
};

/** A maze and the sparse things in it. Nothing in a level changes during play. */
export interface Level {
  /** The settled options that make this level again. */
  readonly play: Play;
  /** Such as "Floor 3: The Ruins". */
  readonly title: string;
  readonly maze: Maze;
  readonly theme: ThemeName;
  readonly rules: Rules;
  readonly twist: TwistKind | null;
  /** What makes a chosen floor again, whatever the tuning. Other levels have none. */
  readonly recipe: Recipe | null;
  /** Outside the start's opening and facing in, or on the start. The beacon that leads home stands here. */
  readonly landing: Readonly<Pose>;
  /** The goals. Entering one finishes the level. */
  readonly exits: readonly Place[];
  /** Openings in the outer wall that are barred, so that the exit cannot be entered from outside. */
  readonly gates: readonly Edge[];
  /** By cell. */
  readonly doors: ReadonlyMap<number, Door>;
  readonly darkRooms: readonly Area[];
  /** They stand across links of the maze, `LOW_WALL_HEIGHT` high and as thick as its thin walls. */
  readonly lowWalls: readonly Edge[];
  readonly portcullises: readonly Portcullis[];
  /** The mouth of each alcove, by its cell. An alcove is a dead end one cell deep, in which the player can hide. */
  readonly alcoves: ReadonlyMap<number, Edge>;
  readonly pads: readonly Place[];
  /** Where gems lie at first. The state says where they are now. */
  readonly gems: readonly Place[];
  /** In the order in which the best route fetches them. */
  readonly keys: readonly Key[];
  readonly landmarks: readonly Landmark[];
  readonly lairs: readonly Lair[];
  /** An item that the player is handed on landing. */
  readonly gift: ItemKind | null;
  /** In seconds. */
  readonly par: number;
  /** The cells of a shortest route from the start, by way of the keys, that needs no secret door. Empty if none. */
  readonly best: Int32Array;
}

/** A level as plain data, which `postMessage` can carry. */
export interface PlainLevel extends Omit<Level, 'maze'> {
  readonly maze: PlainMaze;
}

export function toPlainLevel(level: Level): PlainLevel {
  return { ...level, maze: toPlain(level.maze) };
}

export function fromPlainLevel(plain: PlainLevel): Level {
  return { ...plain, maze: fromPlain(plain.maze) };
}

/** The large buffers of a level, for `postMessage` to hand over instead of copying. */
export function buffersOf({ maze, best }: PlainLevel): ArrayBufferLike[] {
  return [...new Set([maze.linkBits.buffer, maze.fill.buffer, best.buffer])];
}
