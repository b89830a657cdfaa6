import { clamp01 } from '../../space/light/raster.ts';
import { TEXTURE_SPAN } from '../../space/mesh/mesh-builder.ts';
import { hash } from '../../space/mesh/scatter.ts';
import { blotches, grain } from './noise.ts';
import type { Rgb, TexturePainter } from './texture-painter.ts';

/** Stones set in mortar. Lengths are in world units. */
interface Stones {
  readonly colours: readonly Rgb[];
  readonly mortar: Rgb;
  readonly joint: number;
  /** How far in from its edge a stone reaches its full height. */
  readonly bevel: number;
  /** From 0, sawn and polished, to 1, chipped and pitted. */
  readonly wear: number;
  readonly gloss?: number;
}

/** Level courses, `rows` by `columns` to a texture. `uneven` from 0 to 1 varies the stones' lengths. */
export interface Courses extends Stones {
  readonly pattern: 'courses';
  readonly rows: number;
  readonly columns: number;
  readonly uneven: number;
  /** Stones in line with those below and coloured alternately, as on a chessboard. */
  readonly chequered?: boolean;
  /** Streaked along their length, as planks are. */
  readonly grained?: boolean;
}

/** Rounded stones of no set shape, `count` across a texture. */
export interface Cobbles extends Stones {
  readonly pattern: 'cobbles';
  readonly count: number;
}

/** Wax cells, `count` across a texture, a share of which are full of glowing honey. */
export interface Comb {
  readonly pattern: 'comb';
  readonly count: number;
  readonly wax: Rgb;
  readonly honey: Rgb;
  readonly full: number;
  readonly capped: number;
}

const wrap = (value: number, count: number) => ((value % count) + count) % count;

/** A place on stone number `id`, with the distance in from the stone's edge and the stone's lean there. */
type StonePlace = Record<'u' | 'v' | 'id' | 'inward' | 'lean', number>;

/** Paints one texel of a stone. */
function paintStone(painter: TexturePainter, stones: Stones, texel: number, at: StonePlace, colour: Rgb): void {
  const { u, v, id, inward, lean } = at;
  const { joint, bevel, wear } = stones;
  // Each stone is cut from its own part of the noise, so that no pattern runs across a joint.
  const shift = hash(id, 3);
  const broad = blotches(u * 2 + shift, v * 2 + shift * 7);
  const rough = grain(u * 2 + shift * 5, v * 2 + shift);
  const fine = grain(u * 5, v * 5);
  const edge = inward - joint / 2 + wear * (Math.min(0, broad + rough * 0.6 + 0.08) * 0.05 + rough * 0.004);
  const rise = 1 - (1 - clamp01(edge / bevel)) ** 2;
  const ledges = Math.abs(broad + rough * 0.15) * 0.9;
  const pit = Math.max(0, -fine - rough * 0.7 - 0.36) * wear;
  const face =
    0.8 + (shift - 0.5) * 0.3 * wear + lean * wear + (ledges * 0.9 + rough * 0.2 + fine * 0.06 - 0.1) * wear - pit;
  const bed = 0.2 + fine * 0.12;
  painter.heights[texel] = bed + (face - bed) * rise;
  const cover = clamp01((edge * painter.size) / TEXTURE_SPAN + 0.5);
  const tone = 0.9 + hash(id, 5) * 0.18 + broad * 0.36 + (rough * 0.2 + fine * 0.24) * (0.3 + wear * 0.7) - pit;
  painter.paint(texel, stones.mortar, 1 + fine * 0.6 + blotches(u, v) * 0.6);
  painter.paint(texel, colour, tone * (0.84 + 0.16 * rise), cover);
  painter.polish(texel, (stones.gloss ?? 0.12) * cover * (1 + broad));
}

export function paintCourses(painter: TexturePainter, courses: Courses): void {
  const { rows, columns, uneven, colours, chequered, wear } = courses;
  const jointAt = (column: number, row: number) => column + (hash(wrap(column, columns), row) - 0.5) * uneven * 0.7;
  painter.each((texel, u, v) => {
    const y = (v + blotches(u * 2, v * 2 + 0.3) * 0.008 * wear) * rows;
    const row = wrap(Math.floor(y), rows);
    const stagger = chequered ? 0 : (row & 1) / 2 + hash(row, 9) * uneven;
    const x = (u + blotches(u * 2 + 0.6, v * 2) * 0.008 * wear) * columns + stagger;
    let column = Math.floor(x);
    if (x < jointAt(column, row)) column--;
    else if (x >= jointAt(column + 1, row)) column++;
    const left = jointAt(column, row);
    const right = jointAt(column + 1, row);
    const up = y - Math.floor(y);
    const fromEnd = (Math.min(x - left, right - x) / columns) * TEXTURE_SPAN;
    const fromBed = (Math.min(up, 1 - up) / rows) * TEXTURE_SPAN;
    const radius = 0.004 + wear * 0.022;
    const corner = Math.sqrt(Math.max(0, radius - fromEnd) ** 2 + Math.max(0, radius - fromBed) ** 2);
    const inward = corner > 0 ? radius - corner : Math.min(fromEnd, fromBed);
    const id = row * columns + wrap(column, columns);
    const lean = (x - (left + right) / 2) * (hash(id, 7) - 0.5) * 0.5 + (up - 0.5) * (hash(id, 8) - 0.5) * 0.4;
    const colour = colours[chequered ? (row + column) & 1 : Math.floor(hash(id, 1) * colours.length)];
    paintStone(painter, courses, texel, { u, v, id, inward, lean }, colour);
    if (courses.grained && inward > courses.joint)
      painter.paint(texel, colour, 1 + grain(u + id / 7, v * 12) * 1.3, 0.6);
  });
}

/**
 * Visits each texel with the nearest of some points, one to each box of a grid, and with the distance in from the
 * border of that point's region. Distances are in boxes.
 */
function eachRegion(
  painter: TexturePainter,
  [columns, rows]: number[],
  pointOf: (column: number, row: number) => number[],
  visit: (texel: number, u: number, v: number, id: number, inward: number, fromPoint: number) => void,
): void {
  const points = Array.from({ length: columns * rows }, (_, i) => pointOf(i % columns, Math.floor(i / columns)));
  const squash = columns / rows;
  const [xs, ys, ids] = [0, 0, 0].map(() => new Float32Array(9));
  painter.each((texel, u, v) => {
    const [column, row] = [Math.floor(u * columns), Math.floor(v * rows)];
    let nearest = 0;
    for (let i = 0; i < 9; i++) {
      const boxX = column + (i % 3) - 1;
      const boxY = row + ((i / 3) | 0) - 1;
      ids[i] = ((boxY + rows) % rows) * columns + ((boxX + columns) % columns);
      xs[i] = boxX + points[ids[i]][0] - u * columns;
      ys[i] = (boxY + points[ids[i]][1] - v * rows) * squash;
      if (xs[i] ** 2 + ys[i] ** 2 < xs[nearest] ** 2 + ys[nearest] ** 2) nearest = i;
    }
    const [x, y] = [xs[nearest], ys[nearest]];
    // A soft minimum over the borders rounds the region's corners.
    let closeness = 0;
    for (let i = 0; i < 9; i++) {
      if (i === nearest) continue;
      const border = (xs[i] ** 2 + ys[i] ** 2 - x * x - y * y) / (2 * Math.sqrt((xs[i] - x) ** 2 + (ys[i] - y) ** 2));
      if (border < 0.6) closeness += Math.exp(-border * 18);
    }
    visit(texel, u, v, ids[nearest], Math.min(0.6, -Math.log(closeness) / 18), Math.sqrt(x * x + y * y));
  });
}

export function paintCobbles(painter: TexturePainter, cobbles: Cobbles): void {
  const { count, colours } = cobbles;
  const pointOf = (column: number, row: number) => [1, 2].map((axis) => 0.12 + hash(column, row, axis) * 0.76);
  eachRegion(painter, [count, count], pointOf, (texel, u, v, id, inward, fromPoint) => {
    const colour = colours[Math.floor(hash(id, 1) * colours.length)];
    paintStone(
      painter,
      cobbles,
      texel,
      { u, v, id, inward: (inward * TEXTURE_SPAN) / count, lean: 0.1 - fromPoint ** 2 * 0.6 },
      colour,
    );
  });
}

export function paintComb(painter: TexturePainter, { count, wax, honey, full, capped }: Comb): void {
  const rows = 2 * Math.round(count / Math.sqrt(3));
  const pointOf = (_: number, row: number) => [row & 1 ? 0.75 : 0.25, 0.5];
  eachRegion(painter, [count, rows], pointOf, (texel, u, v, id, inward, fromPoint) => {
    const [broad, fine] = [blotches(u * 2, v * 2), grain(u * 3, v * 3)];
    const within = clamp01((inward - 0.045 + broad * 0.05) / 0.07);
    const kind = hash(id, 2) * 0.6 + 0.2 + blotches((id % count) / count, Math.floor(id / count) / rows) * 0.9;
    const dome = 1 - fromPoint ** 2 * 4;
    const [isFull, isCapped] = [kind < full, kind > 1 - capped];
    const bottom = isFull ? 0.35 + dome * 0.35 : isCapped ? 0.62 + dome * 0.3 + fine * 0.1 : 0.1 - dome * 0.1;
    painter.heights[texel] =
      (0.97 - inward * inward * 14 * (1 - within) + fine * 0.04) * (1 - within) + bottom * within;
    painter.paint(texel, wax, 1 + broad * 0.3 + fine * 0.15);
    if (isCapped) painter.paint(texel, wax, 0.72 + dome * 0.16 + hash(id, 4) * 0.12 + fine * 0.2, within);
    else painter.paint(texel, honey, isFull ? 0.72 + dome * 0.34 : 0.62 - dome * 0.2, within);
    painter.polish(
      texel,
      isFull ? 0.3 + within * 0.7 : 0.3,
      isFull ? within * (0.25 + dome * 0.5) * (0.4 + hash(id, 6)) : 0,
    );
  });
}
