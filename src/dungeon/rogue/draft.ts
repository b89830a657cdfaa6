import type { Room, Square } from '../../maze/layers.ts';
import type { Draws } from '../depth.ts';

/** The distance from one slot to the next, in squares. */
export const SLOT_WIDTH = 26;
export const SLOT_HEIGHT = 8;

export interface RoomInProgress extends Room {
  readonly exits: Square[];
}

/** What a level is made from. */
export interface RogueSettings {
  readonly columns: number;
  readonly rows: number;
  readonly depth: number;
  /** Whether to keep the original's faults and its way of drawing slots. */
  readonly exact: boolean;
  readonly random: Draws;
}

/** A level while it is being dug. With `exact`, the order of every draw is Rogue's and must not change. */
export interface RogueDraft extends RogueSettings {
  readonly width: number;
  readonly tiles: Uint8Array;
  /** The maze's fill: `OPEN` wherever the tile is neither rock nor wall. */
  readonly fill: Uint8Array;
  /** Passage numbers. Until passages are numbered, `UNNUMBERED` marks the squares that should get one. */
  readonly numbers: Uint32Array;
  readonly rooms: RoomInProgress[];
}

/** The map's size in squares. */
export function mapSize(columns: number, rows: number): { width: number; height: number } {
  return { width: columns * SLOT_WIDTH + 2, height: rows * SLOT_HEIGHT - 1 };
}
