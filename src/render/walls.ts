import { type BufferGeometry, Group, Mesh } from 'three';
import type { Door, Spot } from '../game/level/level.ts';
import { WALL_HEIGHT } from '../space/dimensions.ts';
import { IN_THE_OPEN, LIGHT_MARGIN, type LocalLight, lightAt } from '../space/light/light-map.ts';
import { TORCH_RANGE } from '../space/light/torches.ts';
import { CHUNK_SIZE, originOf } from '../space/mesh/chunks.ts';
import { MeshBuilder } from '../space/mesh/mesh-builder.ts';
import { OUTSIDE } from '../space/mesh/parts.ts';
import type { Atmosphere } from './atmosphere.ts';
import { CACHE_SIZE, type Chunk, ChunkCache, geometryOf, selectParts } from './chunk-cache.ts';
import type { Materials } from './materials.ts';
import type { Budget } from './quality.ts';
import type { Sight } from './sight.ts';
import type { StoreyLayout } from './storey-layout.ts';
import type { WorldWorker } from './worker/world-worker.ts';

/** Chunks are built this much farther out than they are drawn, so that they are ready in time. */
const LOOK_AHEAD = 1.2;

/** The maze's walls and floors: the chunks in sight, each drawn in one call with its own light map. */
export class Walls {
  readonly group = new Group();
  readonly cache: ChunkCache;
  /** The chunks of the last frame, by number. */
  readonly drawn = new Map<number, Chunk>();
  missing = 0;
  /** How far a ceiling shades the top storey, from 0 to 1. */
  shade = 0;
  /** The blocks of secret doors that have begun to open, by cell. Null once one has sunk. */
  private readonly sinking = new Map<number, BufferGeometry | null>();
  private readonly meshes: Mesh[] = [];
  private used = 0;
  private readonly layout: StoreyLayout;
  private readonly worker: WorldWorker;
  private readonly atmosphere: Atmosphere;
  private readonly material: Materials['chunk'];

  constructor(layout: StoreyLayout, worker: WorldWorker, atmosphere: Atmosphere, materials: Materials) {
    this.cache = new ChunkCache(layout.chunks, worker);
    this.layout = layout;
    this.worker = worker;
    this.atmosphere = atmosphere;
    this.material = materials.chunk;
  }

  /** The chunks to keep built around a place, nearest first. In a small maze that is all of them. */
  neighbourhood(spot: Spot, reach: number): number[] {
    const { chunks, maze, small } = this.layout;
    const here = this.layout.storeyAt(spot.z);
    const found: [id: number, distance: number][] = [];
    const range = small ? Infinity : reach * LOOK_AHEAD + CHUNK_SIZE * 0.7;
    for (let storey = 0; storey < maze.storeys; storey++) {
      const climb = storey === maze.storeys - 1 ? 0 : Math.abs(storey - here) * 8;
      if (climb > range) continue;
      chunks.around(spot.x, spot.y, storey, range, (id) => {
        const { x, y, size } = chunks.at(id);
        const distance = Math.hypot(x + size / 2 - spot.x, y + size / 2 - spot.y) + climb;
        if (distance < range) found.push([id, distance]);
      });
    }
    return found
      .sort((a, b) => a[1] - b[1])
      .slice(0, CACHE_SIZE)
      .map(([id]) => id);
  }

  private add(chunk: Chunk, geometry: BufferGeometry, sunk = 0): void {
    const { atmosphere, layout, material } = this;
    const { storey } = chunk.plot;
    const [x, z, y] = originOf(chunk.plot);
    const corner = layout.place({ x, y, z }, storey);
    this.meshes[this.used] ??= new Mesh(geometry, material);
    const mesh = this.meshes[this.used];
    mesh.geometry = geometry;
    mesh.frustumCulled = false;
    mesh.renderOrder = this.used++;
    mesh.position.set(corner.x, corner.z - sunk, corner.y);
    mesh.onBeforeRender = () => {
      atmosphere.lightMap.value = chunk.lightMap;
      atmosphere.roofed.value = storey < layout.maze.storeys - 1 ? 1 - layout.apart : this.shade;
      atmosphere.grounded.value = Number(storey === 0);
      material.uniformsNeedUpdate = true;
    };
    mesh.visible = true;
    if (!mesh.parent) this.group.add(mesh);
  }

  /** Shows the chunks in sight, and has those around `homes` made ready. */
  show(sight: Sight, budget: Budget, homes: readonly number[]): void {
    for (const mesh of this.meshes) mesh.visible = false;
    this.drawn.clear();
    this.used = this.missing = 0;
    let triangles = 0;
    const inSight = sight.chunks.slice(0, CACHE_SIZE);
    this.cache.want([...inSight.map(({ id }) => id), ...homes]);
    for (const { id, parts } of inSight) {
      const chunk = this.cache.get(id);
      const count = chunk ? selectParts(chunk, parts) : 0;
      if (chunk && count === 0) continue;
      if (!chunk || (!sight.aerial && (this.used >= budget.chunks || triangles + count > budget.triangles))) {
        this.missing++;
        continue;
      }
      triangles += count;
      this.add(chunk, chunk.geometry);
      if (parts !== OUTSIDE) this.drawn.set(id, chunk);
    }
  }

  private chunkAt({ x, y, z }: Spot): Chunk | undefined {
    let chunk: Chunk | undefined;
    this.layout.chunks.around(x, y, this.layout.storeyAt(z), 0, (id) => {
      chunk = this.cache.get(id);
    });
    return chunk;
  }

  /** The baked light at a place and a height above its floor. */
  lightAt(spot: Spot, tall: number): LocalLight {
    const chunk = this.chunkAt(spot);
    if (!chunk) return IN_THE_OPEN;
    const light = lightAt(chunk.light, chunk.plot, spot, spot.z - originOf(chunk.plot)[1] + tall);
    const roofed = chunk.plot.storey < this.layout.maze.storeys - 1 ? Number(!this.layout.apart) : this.shade;
    return { ...light, sun: light.sun * (1 - roofed), sky: light.sky * (1 - roofed / 2) };
  }

  /** Takes a secret door out of the wall, and draws it as a block that sinks into the floor as it opens. */
  sink(door: Door, openness: number): void {
    const chunk = this.chunkAt(door);
    if (!this.sinking.has(door.cell)) {
      this.worker.reveal(door.cell);
      this.layout.chunks.around(door.x, door.y, 0, LIGHT_MARGIN + TORCH_RANGE, (id) => this.cache.invalidate(id));
      this.sinking.set(door.cell, null);
    }
    let block = this.sinking.get(door.cell);
    if (!chunk || openness >= 1) {
      block?.dispose();
      this.sinking.set(door.cell, null);
      return;
    }
    if (!block) {
      const mesh = new MeshBuilder(originOf(chunk.plot));
      mesh.box(door, { x: 0, y: 1 }, [0.99, 0.99], [0, WALL_HEIGHT], 'wall');
      block = geometryOf(mesh.finish());
      this.sinking.set(door.cell, block);
    }
    this.add(chunk, block, openness * WALL_HEIGHT);
  }

  dispose(): void {
    this.cache.dispose();
    for (const block of this.sinking.values()) block?.dispose();
  }
}
