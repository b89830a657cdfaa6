import {
  BoxGeometry,
  Float32BufferAttribute,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  PlaneGeometry,
  type Vector3,
} from 'three';
import { BLOCK } from '../../src/maze/maze.ts';
import type { World } from '../../src/render/world.ts';
import { CHUNK_SIZE } from '../../src/space/mesh/chunks.ts';
import { SURFACES, TEXTURE_SPAN } from '../../src/space/mesh/mesh-builder.ts';

/** Gives a shape the attributes that the chunk material reads. */
function surfaced<Shape extends BoxGeometry | PlaneGeometry>(
  shape: Shape,
  size: number,
  upward: 'top' | 'floor',
): Shape {
  const { normal, uv } = shape.attributes;
  const surfaces = Array.from({ length: normal.count }, (_, i) =>
    SURFACES.indexOf(normal.getY(i) > 0.5 ? upward : 'wall'),
  );
  shape.setAttribute(
    'uv',
    new Float32BufferAttribute(
      uv.array.map((value) => (value * size) / TEXTURE_SPAN),
      2,
    ),
  );
  return shape.setAttribute('surface', new Float32BufferAttribute(surfaces, 1));
}

/**
 * The usual way to draw a block maze: a cube for each block, instanced by chunk, and culled by distance and frustum.
 * It has the game's own shaders, light maps and reach, and its chunks are drawn nearest first.
 */
export class InstancedCubes {
  readonly group = new Group();
  private readonly chunks = new Map<number, Mesh[]>();
  private readonly cube = surfaced(new BoxGeometry().translate(0.5, 0.5, 0.5), 1, 'top');
  private readonly ground = surfaced(
    new PlaneGeometry(CHUNK_SIZE, CHUNK_SIZE).rotateX(-Math.PI / 2).translate(CHUNK_SIZE / 2, 0, CHUNK_SIZE / 2),
    CHUNK_SIZE,
    'floor',
  );
  private readonly material;
  private readonly world: World;

  constructor(world: World) {
    const { chunk } = world.materials;
    this.world = world;
    this.material = chunk.clone();
    this.material.uniforms = chunk.uniforms;
    this.material.vertexShader = chunk.vertexShader.replace(
      'local = position',
      'local = position + instanceMatrix[3].xyz',
    );
  }

  private build(id: number): Mesh[] {
    const { layout, level, materials, walls, atmosphere } = this.world;
    const { x, y } = layout.chunks.at(id);
    const cubes = new InstancedMesh(this.cube, this.material, CHUNK_SIZE ** 2);
    cubes.count = 0;
    for (let i = 0; i < CHUNK_SIZE ** 2; i++) {
      const [column, row] = [i % CHUNK_SIZE, Math.floor(i / CHUNK_SIZE)];
      if (level.maze.fill[level.maze.grid.cellAt(x + column, y + row)] !== BLOCK) continue;
      cubes.setMatrixAt(cubes.count++, new Matrix4().makeTranslation(column, 0, row));
    }
    return [cubes, new Mesh(this.ground, materials.chunk)].map((mesh) => {
      mesh.position.set(x, 0, y);
      mesh.onBeforeRender = () => {
        atmosphere.lightMap.value = walls.cache.get(id)?.lightMap ?? null;
        mesh.material.uniformsNeedUpdate = true;
      };
      return mesh;
    });
  }

  /** Shows the chunks within reach of an eye. three.js culls them to the frustum and sorts them. */
  show(eye: Vector3): void {
    const { chunks } = this.world.layout;
    const reach = this.world.atmosphere.reach.value;
    this.group.clear();
    chunks.around(eye.x, eye.z, 0, reach, (id) => {
      const { x, y, size } = chunks.at(id);
      const gap = (at: number, low: number) => Math.max(0, low - at, at - low - size);
      if (Math.hypot(gap(eye.x, x), gap(eye.z, y), eye.y) >= reach) return;
      const meshes = this.chunks.get(id) ?? this.build(id);
      this.chunks.set(id, meshes);
      this.group.add(...meshes);
    });
  }
}
