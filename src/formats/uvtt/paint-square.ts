import type { Walls } from '../../maze/maze.ts';
import { clamp } from '../../options/clamp.ts';
import { hash } from '../../space/mesh/scatter.ts';
import { shade } from './materials.ts';

// A square is painted pixel by pixel. `u` runs from 0 to 1 across it and `v` down it.

export type Feature =
  'door-across' | 'door-along' | 'stairs-up' | 'stairs-down' | `torch-${'north' | 'east' | 'south' | 'west'}`;

/** All that a square's picture depends on. */
export interface SquareLook {
  readonly walls: Walls | 'rough';
  /** A bit for each of the nine places at and around the square, in reading order. */
  readonly solid: number;
  readonly cobbled: boolean;
  readonly feature: Feature | undefined;
  readonly variant: number;
}

export const CENTRE = 1 << 4;
const HALF_THIN_WALL = 0.09;
/** How far dressed stone or broken rock reaches into what is solid. */
const WALL_DEPTH = 0.5;
const TORCH_PLACES: Partial<Record<Feature, [number, number]>> = {
  'torch-north': [0.5, 0.13],
  'torch-east': [0.87, 0.5],
  'torch-south': [0.5, 0.87],
  'torch-west': [0.13, 0.5],
};

/** Smooth noise from −0.5 to 0.5, which repeats with each square and so runs on into the next. */
function noise(u: number, v: number, waves: number, salt: number): number {
  const [x, y] = [Math.floor(u * waves), Math.floor(v * waves)];
  const ease = (t: number) => t * t * (3 - 2 * t);
  const [across, down] = [ease(u * waves - x), ease(v * waves - y)];
  const row = (at: number) =>
    hash(x % waves, at % waves, salt) * (1 - across) + hash((x + 1) % waves, at % waves, salt) * across;
  return row(y) * (1 - down) + row(y + 1) * down - 0.5;
}

/** The distance to the nearest wall. Inside one it is negative, and measures to the nearest floor. */
function straightClearance({ solid, walls }: SquareLook, u: number, v: number): number {
  const inset = walls === 'thin' ? HALF_THIN_WALL : 0;
  const gap = (at: number, step: number) => (step === 0 ? at - inset : step === 2 ? 1 - inset - at : -Infinity);
  const inWall = (solid & CENTRE) !== 0;
  if (inWall && inset > 0) return -1;
  let nearest = 1;
  for (let i = 0; i < 9; i++) {
    if (((solid >> i) & 1) === +inWall) continue;
    nearest = Math.min(nearest, Math.max(gap(u, i % 3), gap(v, Math.floor(i / 3))));
  }
  return inWall ? -nearest : nearest;
}

/** The same for a cave, whose outline is the nine places blurred together and roughened. */
function roughClearance({ solid }: SquareLook, u: number, v: number): number {
  const weight = (at: number, step: number) =>
    step === 0 ? (1 - at) ** 2 / 2 : step === 2 ? at ** 2 / 2 : 0.5 + at * (1 - at);
  let open = 0;
  for (let i = 0; i < 9; i++) if (!((solid >> i) & 1)) open += weight(u, i % 3) * weight(v, Math.floor(i / 3));
  return 1.1 * (open - 0.46) + 0.16 * noise(u, v, 3, 1) + 0.06 * noise(u, v, 7, 2);
}

/** The light on a course of stones: each has its own tone, a lit upper left edge, and dark joints. */
function stones(u: number, v: number, count: number, salt: number): number {
  const [x, y] = [Math.floor(u * count), Math.floor(v * count)];
  const [across, down] = [u * count - x, v * count - y];
  const edge = Math.min(across, down, 1 - across, 1 - down) / count;
  const bevel = edge < 0.04 ? (across + down < 1 ? 0.06 : -0.06) : 0;
  return 0.14 * (hash(x, y, salt) - 0.5) + (edge < 0.016 ? -0.24 : bevel);
}

function paintWall({ walls, variant }: SquareLook, u: number, v: number, depth: number): number {
  const grain = 0.1 * noise(u, v, 9, variant);
  const hatch = ((u + v) * 7) % 1 < 0.25 ? 0.04 : 0;
  if (walls === 'rough') {
    const ledges = Math.ceil(4 * clamp(1 - depth / 0.36, 0, 1)) / 4;
    return shade('rock', depth < 0.035 ? 0.04 : 0.13 + (ledges > 0 ? 0.5 * ledges + 2 * grain : hatch));
  }
  if (depth < 0.028) return shade('stone', 0.03);
  if (depth > WALL_DEPTH) return shade('stone', 0.09 + hatch);
  return shade('stone', 0.52 + grain + (walls === 'thin' ? 0 : stones(u, v, 2, variant + 10)));
}

function paintDoor(along: number, through: number): number | undefined {
  const [fromMiddle, fromJamb] = [Math.abs(through - 0.5), Math.min(along, 1 - along)];
  if (fromJamb < 0.09 && fromMiddle < 0.2) return shade('stone', fromMiddle > 0.17 || fromJamb > 0.065 ? 0.05 : 0.7);
  if (fromMiddle > 0.12) return undefined;
  if (fromMiddle > 0.095) return shade('wood', 0.05);
  if (Math.abs(fromJamb - 0.24) < 0.03) return shade('stone', 0.25);
  return shade('wood', 0.65 + 0.3 * noise(along, through, 11, 3) - (Math.abs(fromMiddle - 0.032) < 0.008 ? 0.3 : 0));
}

function paintStairs(u: number, v: number, up: boolean): number | undefined {
  const edge = Math.min(u, v, 1 - u, 1 - v);
  if (edge < 0.13) return undefined;
  const along = ((v - 0.13) / 0.74) * 5;
  if (edge < 0.16 || along % 1 < 0.14) return shade('stone', 0.06);
  return shade('stone', up ? 1 - 0.08 * Math.floor(along) : 0.1 + 0.15 * Math.floor(along));
}

function paintFeature({ feature, walls }: SquareLook, u: number, v: number): number | undefined {
  if (feature === 'door-across') return paintDoor(u, v);
  if (feature === 'door-along') return paintDoor(v, u);
  if (feature === 'stairs-up' || feature === 'stairs-down') return paintStairs(u, v, feature === 'stairs-up');
  const place = feature && TORCH_PLACES[feature];
  if (!place) return undefined;
  const [x, y] = place.map((at) => (walls === 'thin' ? 0.5 + (at - 0.5) * 0.82 : at));
  const distance = Math.hypot(u - x, v - y);
  if (distance < 0.085) return shade('flame', 1 - distance / 0.085);
  return distance < 0.115 ? shade('stone', 0.08) : undefined;
}

function paintFloor({ walls, cobbled, variant }: SquareLook, u: number, v: number, clearance: number): number {
  const shadow = 0.3 * clamp(1 - clearance / 0.26, 0, 1) ** 2;
  const onGrid = Math.min(u, v, 1 - u, 1 - v) < 0.015;
  const grain = 0.05 * noise(u, v, 13, variant);
  if (walls === 'rough') {
    const pebble = noise(u, v, 11, variant + 20) > 0.44 ? -0.14 : 0;
    return shade('earth', 0.72 + 0.08 * noise(u, v, 4, variant) + grain + pebble - shadow - (onGrid ? 0.12 : 0));
  }
  const paving = cobbled ? stones(u, v, 3, variant) * 0.7 - 0.1 : stones(u, v, variant < 4 ? 1 : 2, variant) * 0.6;
  return shade('paving', 0.8 + paving + grain + 0.07 * noise(u, v, 3, variant) - shadow - (onGrid ? 0.12 : 0));
}

/** A square's rows of pixels, as indexes into the palette. */
export function paintSquare(look: SquareLook, scale: number): Uint8Array[] {
  const clearanceAt = look.walls === 'rough' ? roughClearance : straightClearance;
  return Array.from({ length: scale }, (_, y) =>
    new Uint8Array(scale).map((__, x) => {
      const [u, v] = [(x + 0.5) / scale, (y + 0.5) / scale];
      const clearance = clearanceAt(look, u, v);
      return (
        paintFeature(look, u, v) ??
        (clearance < 0 ? paintWall(look, u, v, -clearance) : paintFloor(look, u, v, clearance))
      );
    }),
  );
}
