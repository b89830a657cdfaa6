import type { Point } from '../../grid/lattice.ts';
import { ABSENT, type Maze } from '../../maze/maze.ts';
import { CHUNK_SIZE, type Plot, widen } from '../mesh/chunks.ts';
import type { Face } from '../mesh/wall-faces.ts';
import { HIGHEST_SHADOW, LOWEST_SHADOW, occlusion, type Sun, shadowHeights } from './daylight.ts';
import { clamp01, Raster } from './raster.ts';
import { TORCH_RANGE, type Torch } from './torches.ts';
import { torchlight } from './torchlight.ts';

/** A light map overlaps its neighbours by this much, since faces and cells stick out of their chunk. */
export const LIGHT_MARGIN = 1.5;
export const LIGHT_SPAN = CHUNK_SIZE + 2 * LIGHT_MARGIN;
/** Texels along a side: twelve to the unit, so that a thin wall is two texels thick and stops light. */
export const LIGHT_TEXELS = LIGHT_SPAN * 12;
const LAYER = LIGHT_TEXELS ** 2 * 4;

/** A rectangle of squares, walls included. */
export interface DarkRoom extends Point {
  readonly w: number;
  readonly h: number;
}

/** What gives and stops light in and around a chunk. */
export interface LightSources {
  readonly sun: Sun;
  readonly faces: readonly Face[];
  readonly torches: readonly Torch[];
  readonly darkRooms: readonly DarkRoom[];
}

/** 1 inside a dark room, fading to 0 through its doorways. */
export function darknessAt(rooms: readonly DarkRoom[], x: number, y: number): number {
  let depth = 0;
  for (const room of rooms) {
    depth = Math.max(depth, Math.min(x - room.x, y - room.y, room.x + room.w - x, room.y + room.h - y));
  }
  return clamp01(depth / 0.85);
}

/**
 * The light of a chunk from above, as two layers of four bytes a texel.
 * The first holds occlusion, the height of the sun's shadow, whether the ground is paved, and darkness.
 * The second holds the offset to the torchlight (east, south), the root of its strength, and a passage's hue.
 */
export function bakeLight(maze: Maze, chunk: Plot, { sun, faces, torches, darkRooms }: LightSources): Uint8Array {
  const raster = new Raster(widen(chunk, LIGHT_MARGIN), LIGHT_TEXELS);
  const hidden = occlusion(raster, faces);
  const shadows = shadowHeights(raster, faces, sun);
  const { strength, east, south } = torchlight(raster, faces, torches);
  const passages = maze.passageNumbers;
  const bytes = new Uint8ClampedArray(2 * LAYER);
  raster.each((texel, x, y) => {
    const cell = maze.grid.locate(x, y, chunk.storey);
    const at = texel * 4;
    bytes[at] = hidden[texel] * 127;
    bytes[at + 1] = ((shadows[texel] - LOWEST_SHADOW) / (HIGHEST_SHADOW - LOWEST_SHADOW)) * 255;
    bytes[at + 2] = cell >= 0 && maze.fill[cell] !== ABSENT ? 255 : 0;
    bytes[at + 3] = darknessAt(darkRooms, x, y) * 255;
    bytes[LAYER + at] = 127.5 + (east[texel] / TORCH_RANGE) * 127.5;
    bytes[LAYER + at + 1] = 127.5 + (south[texel] / TORCH_RANGE) * 127.5;
    bytes[LAYER + at + 2] = Math.sqrt(strength[texel]) * 240;
    // Steps of the golden ratio keep any run of passage numbers far apart in hue.
    if (passages?.[cell]) bytes[LAYER + at + 3] = 64 + ((passages[cell] * 0.618) % 1) * 191;
  });
  return new Uint8Array(bytes.buffer);
}

/** The light that falls on a thing, each part from 0 to 1. */
export interface LocalLight {
  readonly sun: number;
  readonly sky: number;
  readonly torch: number;
}

export const IN_THE_OPEN: LocalLight = { sun: 1, sky: 1, torch: 0 };

/** Reads a chunk's light map at a place and height. */
export function lightAt(map: Uint8Array, chunk: Plot, place: Point, height: number): LocalLight {
  const index = (offset: number) => Math.floor(((offset + LIGHT_MARGIN) / LIGHT_SPAN) * LIGHT_TEXELS);
  const at = (index(place.y - chunk.y) * LIGHT_TEXELS + index(place.x - chunk.x)) * 4;
  const shadow = LOWEST_SHADOW + (map[at + 1] / 255) * (HIGHEST_SHADOW - LOWEST_SHADOW);
  const daylight = 1 - (0.85 * map[at + 3]) / 255;
  return {
    sun: clamp01((height - shadow) * 2 + 0.5) * daylight,
    sky: daylight,
    torch: (map[LAYER + at + 2] / 240) ** 2,
  };
}
