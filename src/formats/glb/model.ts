import { ColorUtils, Document, type Material, type Primitive, WebIO } from '@gltf-transform/core';
import type { Maze } from '../../maze/maze.ts';
import { STOREY_HEIGHT } from '../../space/dimensions.ts';
import { Chunks } from '../../space/mesh/chunks.ts';
import { type MeshArrays, SURFACES, type Surface } from '../../space/mesh/mesh-builder.ts';
import { meshChunk } from '../../space/mesh/mesh-chunk.ts';
import { checkFileSize } from '../limits.ts';

const SURFACE_COLOURS: Partial<Record<Surface, number>> = {
  wall: 0xb0654a,
  floor: 0x8d8677,
  land: 0x5f7a48,
  wood: 0x7a5530,
};
const PALE_STONE = 0xd9cfb8;

function materialOf(document: Document, surface: Surface): Material {
  const made = document
    .getRoot()
    .listMaterials()
    .find((material) => material.getName() === surface);
  if (made) return made;
  const colour = ColorUtils.hexToFactor<[number, number, number, number]>(
    SURFACE_COLOURS[surface] ?? PALE_STONE,
    [0, 0, 0, 1],
  );
  return document.createMaterial(surface).setBaseColorFactor(colour).setMetallicFactor(0).setRoughnessFactor(0.9);
}

/** The triangles of one surface, with only their own vertices. */
function primitiveOf(document: Document, mesh: MeshArrays, surface: number): Primitive {
  const kept: number[] = [];
  const renumbered = new Uint32Array(mesh.surfaces.length);
  mesh.surfaces.forEach((each, vertex) => {
    if (each === surface) renumbered[vertex] = kept.push(vertex) - 1;
  });
  // Plain loops, in place of a typed array's `filter` and `map`, gain a fifth of the whole.
  const indices: number[] = [];
  for (const vertex of mesh.indices) if (mesh.surfaces[vertex] === surface) indices.push(renumbered[vertex]);
  const accessor = () => document.createAccessor('', document.getRoot().listBuffers()[0]);
  const attribute = (values: Float32Array, size: 2 | 3) => {
    const own = new Float32Array(kept.length * size);
    for (let i = 0; i < kept.length; i++) {
      for (let axis = 0; axis < size; axis++) own[i * size + axis] = values[kept[i] * size + axis];
    }
    return accessor().setType(`VEC${size}`).setArray(own);
  };
  return document
    .createPrimitive()
    .setMaterial(materialOf(document, SURFACES[surface]))
    .setIndices(accessor().setArray(kept.length < 0xffff ? new Uint16Array(indices) : new Uint32Array(indices)))
    .setAttribute('POSITION', attribute(mesh.positions, 3))
    .setAttribute('NORMAL', attribute(mesh.normals, 3))
    .setAttribute('TEXCOORD_0', attribute(mesh.uvs, 2));
}

/** A node for each chunk, so that an engine can cull them, and a material for each kind of surface. */
export async function writeModel(maze: Maze, title: string | undefined): Promise<Uint8Array> {
  const document = new Document();
  document.createBuffer();
  const root = document.createNode('Maze').setExtras({ title, seed: maze.seed });
  document.getRoot().setDefaultScene(document.createScene(title || 'Maze').addChild(root));
  const chunks = new Chunks(maze.grid);
  let size = 0;
  for (let id = 0; id < chunks.count; id++) {
    const arrays = meshChunk(maze, chunks.at(id));
    if (arrays.indices.length === 0) continue;
    size += arrays.positions.byteLength + arrays.normals.byteLength + arrays.uvs.byteLength;
    checkFileSize(size, 'this model');
    const mesh = document.createMesh(`Chunk ${id}`);
    for (const surface of new Set(arrays.surfaces)) mesh.addPrimitive(primitiveOf(document, arrays, surface));
    root.addChild(
      document
        .createNode(mesh.getName())
        .setMesh(mesh)
        .setTranslation([...arrays.origin]),
    );
  }
  [maze.start, ...maze.goals].forEach((cell, i) => {
    const { x, y } = maze.grid.centre(cell);
    const marker = document.createNode(i === 0 ? 'Start' : 'Goal');
    root.addChild(marker.setTranslation([x, maze.grid.storeyOf(cell) * STOREY_HEIGHT, y]));
  });
  const bytes = await new WebIO().writeBinary(document);
  checkFileSize(bytes.length, 'this model');
  return bytes;
}
