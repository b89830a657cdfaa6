import type { Point } from '../../grid/lattice.ts';

/** What a triangle is made of. `foliage` is cut out of a picture, and only ornaments use it. */
export const SURFACES = ['wall', 'floor', 'top', 'land', 'trim', 'wood', 'foliage'] as const;
export type Surface = (typeof SURFACES)[number];

/** A texture repeats after this many world units. */
export const TEXTURE_SPAN = 2;

/** X east, Y up from the storey's floor, and Z south. */
export type Vector = readonly [number, number, number];

/** Triangles as plain arrays. Front faces wind counter-clockwise. */
export interface MeshArrays {
  /** Where the mesh stands in the world. Positions are relative to it, which keeps them precise in a huge maze. */
  readonly origin: Vector;
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  readonly uvs: Float32Array;
  /** For each vertex, an index into `SURFACES`. */
  readonly surfaces: Uint8Array;
  readonly indices: Uint32Array;
}

export const raised = ({ x, y }: Point, height: number): Vector => [x, height, y];

/** Gathers a chunk's triangles. It takes places in world coordinates. */
export class MeshBuilder {
  private readonly origin: Vector;
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];
  private readonly uvs: number[] = [];
  private readonly surfaces: number[] = [];
  private readonly indices: number[] = [];

  constructor(origin: Vector) {
    this.origin = origin;
  }

  get indexCount(): number {
    return this.indices.length;
  }

  /** Adds a vertex and returns its number. `u` and `v` are in world units. */
  vertex(place: Vector, normal: Vector, u: number, v: number, surface: Surface): number {
    this.positions.push(place[0] - this.origin[0], place[1], place[2] - this.origin[2]);
    this.normals.push(normal[0], normal[1], normal[2]);
    this.uvs.push(u / TEXTURE_SPAN, v / TEXTURE_SPAN);
    return this.surfaces.push(SURFACES.indexOf(surface)) - 1;
  }

  /** Joins the vertices of a convex polygon. */
  fan(vertices: readonly number[]): void {
    for (let i = 2; i < vertices.length; i++) this.indices.push(vertices[0], vertices[i - 1], vertices[i]);
  }

  /** The distance along an upright surface. It runs on from one face to the next, and from chunk to chunk. */
  across(place: Vector, normalX: number, normalZ: number): number {
    const atOrigin = this.origin[0] * normalZ - this.origin[2] * normalX;
    return place[0] * normalZ - place[2] * normalX - Math.floor(atOrigin / TEXTURE_SPAN) * TEXTURE_SPAN;
  }

  /** A flat convex polygon, counter-clockwise from the front. One with no area is left out. */
  polygon(places: readonly Vector[], surface: Surface): void {
    let [x, y, z] = [0, 0, 0];
    places.forEach((a, i) => {
      const b = places[(i + 1) % places.length];
      x += (a[1] - b[1]) * (a[2] + b[2] - 2 * this.origin[2]);
      y += (a[2] - b[2]) * (a[0] + b[0] - 2 * this.origin[0]);
      z += (a[0] - b[0]) * (a[1] + b[1]);
    });
    const size = Math.hypot(x, y, z);
    if (size < 1e-6) return;
    const normal: Vector = [x / size, y / size, z / size];
    const sideways = Math.hypot(x, z);
    const level = Math.abs(normal[1]) > 0.8;
    this.fan(
      places.map((place) => {
        const u = level ? place[0] - this.origin[0] : this.across(place, x / sideways, z / sideways);
        return this.vertex(place, normal, u, level ? place[2] - this.origin[2] : place[1], surface);
      }),
    );
  }

  /** A level polygon that faces up, from corners that run clockwise as drawn. */
  floor(corners: readonly Point[], height: number, surface: Surface): void {
    this.polygon(corners.map((corner) => raised(corner, height)).reverse(), surface);
  }

  /** An upright rectangle. Seen from the front, `a` is on the left. */
  upright(a: Point, b: Point, bottom: number, top: number, surface: Surface): void {
    this.polygon([raised(a, bottom), raised(b, bottom), raised(b, top), raised(a, top)], surface);
  }

  /** An upright box, turned so that its depth lies along `facing`. Its underside is left out when it stands on 0. */
  box(
    centre: Point,
    facing: Point,
    [width, depth]: readonly number[],
    [bottom, top]: number[],
    surface: Surface,
  ): void {
    const corners = [-1, 1, 1, -1].map((side, i) => {
      const [across, along] = [(side * width) / 2, ((i < 2 ? -1 : 1) * depth) / 2];
      return { x: centre.x + facing.y * across + facing.x * along, y: centre.y - facing.x * across + facing.y * along };
    });
    for (let i = 0; i < 4; i++) this.upright(corners[(i + 1) % 4], corners[i], bottom, top, surface);
    this.floor(corners, top, surface);
    if (bottom > 0) this.floor(corners.toReversed(), bottom, surface);
  }

  finish(): MeshArrays {
    return {
      origin: this.origin,
      positions: new Float32Array(this.positions),
      normals: new Float32Array(this.normals),
      uvs: new Float32Array(this.uvs),
      surfaces: new Uint8Array(this.surfaces),
      indices: new Uint32Array(this.indices),
    };
  }
}
