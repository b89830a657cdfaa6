import { BufferAttribute, BufferGeometry, DataArrayTexture, Sphere } from 'three';
import { LIGHT_TEXELS } from '../space/light/light-map.ts';
import type { Chunks, Plot } from '../space/mesh/chunks.ts';
import type { MeshArrays } from '../space/mesh/mesh-builder.ts';
import { runsOf } from '../space/mesh/parts.ts';
import type { BakedChunk } from './bakery/bake-chunk.ts';
import type { Bakery } from './bakery/bakery.ts';
import { smoothed } from './data-textures.ts';

/** The most chunks held at once. */
export const CACHE_SIZE = 72;
/** Few orders are open at a time, so that the worker turns quickly to what is wanted most. */
const OPEN_ORDERS = 3;
/** Chunks are sent to the graphics card for at most about this long in a frame, in milliseconds. */
const UPLOAD_BUDGET = 1;

export interface Chunk extends BakedChunk {
  readonly plot: Plot;
  readonly geometry: BufferGeometry;
  readonly lightMap: DataArrayTexture;
  /** The set of parts that the geometry's index holds now. */
  parts?: number;
}

export function geometryOf({ positions, normals, uvs, surfaces, indices }: MeshArrays): BufferGeometry {
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('normal', new BufferAttribute(normals, 3))
    .setAttribute('uv', new BufferAttribute(uvs, 2))
    .setAttribute('surface', new BufferAttribute(surfaces, 1))
    .setIndex(new BufferAttribute(indices.slice(), 1));
  // Chunks are culled and sorted elsewhere. Without a sphere, three.js would scan the vertices for one.
  geometry.boundingSphere = new Sphere();
  return geometry;
}

/** Makes a chunk draw a set of its parts, still in one call, and counts their triangles. */
export function selectParts(chunk: Chunk, parts: number): number {
  const { geometry, mesh } = chunk;
  if (chunk.parts !== parts && geometry.index) {
    let count = 0;
    for (const run of runsOf(mesh.indices, mesh.partEnds, parts)) {
      geometry.index.set(run, count);
      count += run.length;
    }
    geometry.index.clearUpdateRanges();
    geometry.index.addUpdateRange(0, count);
    geometry.index.needsUpdate = true;
    geometry.setDrawRange(0, count);
    chunk.parts = parts;
  }
  return geometry.drawRange.count / 3;
}

/** The chunks that have been built, which are ordered from the worker as they are wanted and dropped when idle. */
export class ChunkCache {
  dressed = false;
  /** In the order last wanted, oldest first. */
  private readonly built = new Map<number, Chunk>();
  private readonly ordered = new Set<number>();
  /** Chunks that are built or ordered but out of date. Each is drawn until its successor comes. */
  private readonly stale = new Set<number>();
  private readonly delivered: [number, BakedChunk][] = [];
  private readonly chunks: Chunks;
  private readonly bakery: Bakery;

  constructor(chunks: Chunks, bakery: Bakery) {
    this.chunks = chunks;
    this.bakery = bakery;
  }

  get(id: number): Chunk | undefined {
    return this.built.get(id);
  }

  /** Marks one chunk, or all, to be built again. */
  outdate(id?: number): void {
    for (const each of id === undefined ? [...this.built.keys(), ...this.ordered] : [id]) this.stale.add(each);
  }

  async order(id: number): Promise<void> {
    this.ordered.add(id);
    this.stale.delete(id);
    this.delivered.push([id, await this.bakery.chunk(this.chunks.at(id), this.dressed)]);
  }

  private drop(id: number): void {
    this.built.get(id)?.geometry.dispose();
    this.built.get(id)?.lightMap.dispose();
    this.built.delete(id);
  }

  /** Takes in what the worker has delivered, passing each light map to `upload`, until the budget is spent. */
  receive(upload: (lightMap: DataArrayTexture) => void, budget = UPLOAD_BUDGET): void {
    const deadline = performance.now() + budget;
    for (
      let next = this.delivered.shift();
      next;
      next = performance.now() < deadline ? this.delivered.shift() : undefined
    ) {
      const [id, baked] = next;
      const lightMap = smoothed(new DataArrayTexture(baked.light, LIGHT_TEXELS, LIGHT_TEXELS, 2), false);
      upload(lightMap);
      this.drop(id);
      this.ordered.delete(id);
      this.built.set(id, { ...baked, plot: this.chunks.at(id), geometry: geometryOf(baked.mesh), lightMap });
    }
  }

  /** Keeps these chunks, and orders those that are missing, most wanted first. */
  want(ids: Iterable<number>): void {
    for (const id of [...new Set(ids)].slice(0, CACHE_SIZE)) {
      const chunk = this.built.get(id);
      if (chunk && this.built.delete(id)) this.built.set(id, chunk);
      const due = (!chunk || this.stale.has(id)) && !this.ordered.has(id);
      if (due && this.ordered.size < OPEN_ORDERS) this.order(id);
    }
    for (const id of this.built.keys()) {
      if (this.built.size <= CACHE_SIZE) break;
      this.drop(id);
    }
  }

  dispose(): void {
    for (const id of this.built.keys()) this.drop(id);
  }
}
