import type { Point } from '../grid/lattice.ts';
import type { Maze } from '../maze/maze.ts';
import { fromPlain, type PlainMaze, toPlain } from '../maze/plain.ts';
import type { ItemKind } from './items.ts';
import type { Play, ThemeName } from './modes/play.ts';

export type { ThemeName } from './modes/play.ts';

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

/** In the order of the quarters that they mark: north-west, north-east, south-west, south-east. */
export const LANDMARK_KINDS = ['spire', 'dome', 'banner', 'tree'] as const;

/** A tall mark that stands on top of the walls, at `z`. */
export interface Landmark extends Spot {
  readonly kind: (typeof LANDMARK_KINDS)[number];
}

/** A rectangle of squares, walls included. */
export interface Area extends Point {
  readonly w: number;
  readonly h: number;
}

export const CREATURE_KINDS = ['hunter', 'warden', 'rat'] as const;
export type CreatureKind = (typeof CREATURE_KINDS)[number];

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
  readonly dropSeconds: number;
}

/** A maze and the sparse things in it. Nothing in a level changes during play. */
export interface Level {
  /** The settled options that make this level again. */
  readonly play: Play;
  /** Such as "Floor 3: The Ruins". */
  readonly title: string;
  readonly maze: Maze;
  readonly theme: ThemeName;
  readonly rules: Rules;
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
  readonly pads: readonly Place[];
  /** Where gems lie at first. The state says where they are now. */
  readonly gems: readonly Place[];
  readonly key: Place | null;
  readonly landmarks: readonly Landmark[];
  readonly lairs: readonly Lair[];
  /** An item that the player is handed on landing. */
  readonly gift: ItemKind | null;
  /** In seconds. */
  readonly par: number;
  /** The cells of a shortest route from the start, by way of the key, that needs no secret door. Empty if none. */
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
