import { BufferAttribute, BufferGeometry, DataArrayTexture, Sphere } from 'three';
import { LIGHT_TEXELS } from '../space/light/light-map.ts';
import type { Chunks, Plot } from '../space/mesh/chunks.ts';
import type { MeshArrays } from '../space/mesh/mesh-builder.ts';
import { runsOf } from '../space/mesh/parts.ts';
import { smoothed } from './data-textures.ts';
import type { BakedChunk } from './worker/bake-chunk.ts';
import type { WorldWorker } from './worker/world-worker.ts';

/** The most chunks held at once. */
export const CACHE_SIZE = 72;
/** Few requests are open at a time, so that a newly needed chunk does not wait behind a long queue. */
const OPEN_REQUESTS = 3;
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

/** The chunks that have been built, which are requested from the worker when needed and dropped when least recently used. */
export class ChunkCache {
  ornate = false;
  /** In the order last wanted, oldest first. */
  private readonly built = new Map<number, Chunk>();
  private readonly requested = new Set<number>();
  /** Chunks that are built or requested but out of date. Each is drawn until its replacement arrives. */
  private readonly stale = new Set<number>();
  private readonly received: [number, BakedChunk][] = [];
  private readonly chunks: Chunks;
  private readonly worker: WorldWorker;

  constructor(chunks: Chunks, worker: WorldWorker) {
    this.chunks = chunks;
    this.worker = worker;
  }

  get(id: number): Chunk | undefined {
    return this.built.get(id);
  }

  /** Marks one chunk, or all, to be built again. */
  invalidate(id?: number): void {
    for (const each of id === undefined ? [...this.built.keys(), ...this.requested] : [id]) this.stale.add(each);
  }

  async request(id: number): Promise<void> {
    this.requested.add(id);
    this.stale.delete(id);
    this.received.push([id, await this.worker.chunk(this.chunks.at(id), this.ornate)]);
  }

  private drop(id: number): void {
    this.built.get(id)?.geometry.dispose();
    this.built.get(id)?.lightMap.dispose();
    this.built.delete(id);
  }

  /** Stores the chunks that the worker has sent, passing each light map to `upload`, until the budget is spent. */
  receive(upload: (lightMap: DataArrayTexture) => void, budget = UPLOAD_BUDGET): void {
    const deadline = performance.now() + budget;
    for (
      let next = this.received.shift();
      next;
      next = performance.now() < deadline ? this.received.shift() : undefined
    ) {
      const [id, baked] = next;
      const lightMap = smoothed(new DataArrayTexture(baked.light, LIGHT_TEXELS, LIGHT_TEXELS, 2), false);
      upload(lightMap);
      this.drop(id);
      this.requested.delete(id);
      this.built.set(id, { ...baked, plot: this.chunks.at(id), geometry: geometryOf(baked.mesh), lightMap });
    }
  }

  /** Keeps these chunks, and requests those that are missing, most wanted first. */
  want(ids: Iterable<number>): void {
    for (const id of [...new Set(ids)].slice(0, CACHE_SIZE)) {
      const chunk = this.built.get(id);
      if (chunk && this.built.delete(id)) this.built.set(id, chunk);
      const due = (!chunk || this.stale.has(id)) && !this.requested.has(id);
      if (due && this.requested.size < OPEN_REQUESTS) this.request(id);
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
