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

const FIRST_CAPACITY = 256;

function doubled<List extends Float32Array | Uint8Array | Uint32Array>(
  list: List,
  make: new (length: number) => List,
): List {
  const longer = new make(2 * list.length);
  longer.set(list);
  return longer;
}

/** Gathers a chunk's triangles, in typed arrays that grow. It takes places in world coordinates. */
export class MeshBuilder {
  indexCount = 0;
  private vertexCount = 0;
  private readonly origin: Vector;
  private positions = new Float32Array(3 * FIRST_CAPACITY);
  private normals = new Float32Array(3 * FIRST_CAPACITY);
  private uvs = new Float32Array(2 * FIRST_CAPACITY);
  private surfaces = new Uint8Array(FIRST_CAPACITY);
  private indices = new Uint32Array(FIRST_CAPACITY);

  constructor(origin: Vector) {
    this.origin = origin;
  }

  /** Adds a vertex and returns its number. `u` and `v` are in world units. */
  vertex(place: Vector, normal: Vector, u: number, v: number, surface: Surface): number {
    return this.addVertex(place, normal, u, v, SURFACES.indexOf(surface));
  }

  /** Adds a vertex of a floor that is not flat. Its texture runs on from the flat floors around it. */
  groundVertex(place: Vector, normal: Vector): number {
    return this.vertex(place, normal, place[0] - this.origin[0], place[2] - this.origin[2], 'floor');
  }

  private addVertex(place: Vector, normal: Vector, u: number, v: number, surface: number): number {
    const vertex = this.vertexCount++;
    if (vertex === this.surfaces.length) this.growVertices();
    const { positions, normals, uvs, origin } = this;
    positions[3 * vertex] = place[0] - origin[0];
    positions[3 * vertex + 1] = place[1];
    positions[3 * vertex + 2] = place[2] - origin[2];
    for (let axis = 0; axis < 3; axis++) normals[3 * vertex + axis] = normal[axis];
    uvs[2 * vertex] = u / TEXTURE_SPAN;
    uvs[2 * vertex + 1] = v / TEXTURE_SPAN;
    this.surfaces[vertex] = surface;
    return vertex;
  }

  private growVertices(): void {
    this.positions = doubled(this.positions, Float32Array);
    this.normals = doubled(this.normals, Float32Array);
    this.uvs = doubled(this.uvs, Float32Array);
    this.surfaces = doubled(this.surfaces, Uint8Array);
  }

  private triangle(a: number, b: number, c: number): void {
    if (this.indexCount + 3 > this.indices.length) this.indices = doubled(this.indices, Uint32Array);
    this.indices[this.indexCount++] = a;
    this.indices[this.indexCount++] = b;
    this.indices[this.indexCount++] = c;
  }

  /** Joins the vertices of a convex polygon. */
  fan(vertices: readonly number[]): void {
    for (let i = 2; i < vertices.length; i++) this.triangle(vertices[0], vertices[i - 1], vertices[i]);
  }

  /** The distance along an upright surface. It runs on from one face to the next, and from chunk to chunk. */
  across(place: Vector, normalX: number, normalZ: number): number {
    const atOrigin = this.origin[0] * normalZ - this.origin[2] * normalX;
    return place[0] * normalZ - place[2] * normalX - Math.floor(atOrigin / TEXTURE_SPAN) * TEXTURE_SPAN;
  }

  /** A flat convex polygon, counter-clockwise from the front. One with no area is left out. */
  polygon(places: readonly Vector[], surface: Surface): void {
    const { origin } = this;
    let x = 0;
    let y = 0;
    let z = 0;
    for (let i = 0, a = places[places.length - 1]; i < places.length; a = places[i++]) {
      const b = places[i];
      x += (a[1] - b[1]) * (a[2] + b[2] - 2 * origin[2]);
      y += (a[2] - b[2]) * (a[0] + b[0] - 2 * origin[0]);
      z += (a[0] - b[0]) * (a[1] + b[1]);
    }
    const size = Math.sqrt(x * x + y * y + z * z);
    if (size < 1e-6) return;
    const normal: Vector = [x / size, y / size, z / size];
    const sideways = Math.sqrt(x * x + z * z);
    const level = Math.abs(normal[1]) > 0.8;
    const code = SURFACES.indexOf(surface);
    const first = this.vertexCount;
    for (const place of places) {
      const u = level ? place[0] - origin[0] : this.across(place, x / sideways, z / sideways);
      const vertex = this.addVertex(place, normal, u, level ? place[2] - origin[2] : place[1], code);
      if (vertex >= first + 2) this.triangle(first, vertex - 1, vertex);
    }
  }

  /** A level polygon that faces up, from corners that run clockwise as drawn. */
  floor(corners: readonly Point[], height: number, surface: Surface): void {
    const places: Vector[] = [];
    for (let i = corners.length - 1; i >= 0; i--) places.push(raised(corners[i], height));
    this.polygon(places, surface);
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
      positions: this.positions.slice(0, 3 * this.vertexCount),
      normals: this.normals.slice(0, 3 * this.vertexCount),
      uvs: this.uvs.slice(0, 2 * this.vertexCount),
      surfaces: this.surfaces.slice(0, this.vertexCount),
      indices: this.indices.slice(0, this.indexCount),
    };
  }
}
