import { type MeshArrays, SURFACES, type Surface } from '../../space/mesh/mesh-builder.ts';
import { rgbOf } from '../drawing/colours.ts';
import type { Container } from './container.ts';

type MaterialName = Surface | 'key' | 'collision';

const COLOURS: Partial<Record<MaterialName, string>> = {
  wall: '#b0654a',
  floor: '#8d8677',
  land: '#5f7a48',
  wood: '#7a5530',
  key: '#f2c230',
};
const PALE_STONE = '#d9cfb8';

function materialOf(name: MaterialName): object {
  // Only Godot hides a collision mesh by its name. Elsewhere it would be drawn over the walls.
  if (name === 'collision') return { name, alphaMode: 'MASK', pbrMetallicRoughness: { baseColorFactor: [0, 0, 0, 0] } };
  const linear = rgbOf(COLOURS[name] ?? PALE_STONE).map((channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4);
  return { name, pbrMetallicRoughness: { baseColorFactor: [...linear, 1], metallicFactor: 0, roughnessFactor: 0.9 } };
}

/** One surface's triangles, with only their own vertices. */
type Part = Pick<MeshArrays, 'positions' | 'normals' | 'uvs' | 'indices'>;

/** Splits a mesh by surface, and scales it. Plain loops over counted arrays are several times as fast as `filter`. */
function partsOf(mesh: MeshArrays, scale: number): Part[] {
  const { positions, normals, uvs, surfaces, indices } = mesh;
  const vertexCounts = new Int32Array(SURFACES.length);
  const indexCounts = new Int32Array(SURFACES.length);
  const renumbered = new Uint32Array(surfaces.length);
  for (let vertex = 0; vertex < surfaces.length; vertex++) renumbered[vertex] = vertexCounts[surfaces[vertex]]++;
  for (let i = 0; i < indices.length; i++) indexCounts[surfaces[indices[i]]]++;
  const parts = Array.from(vertexCounts, (count, surface) => ({
    positions: new Float32Array(3 * count),
    normals: new Float32Array(3 * count),
    uvs: new Float32Array(2 * count),
    indices: new Uint32Array(indexCounts[surface]),
  }));
  for (let from = 0; from < surfaces.length; from++) {
    const part = parts[surfaces[from]];
    const to = renumbered[from];
    for (let axis = 0; axis < 3; axis++) {
      part.positions[3 * to + axis] = positions[3 * from + axis] * scale;
      part.normals[3 * to + axis] = normals[3 * from + axis];
    }
    part.uvs[2 * to] = uvs[2 * from];
    // A texture's v runs up a wall in the game, and down it in glTF.
    part.uvs[2 * to + 1] = Math.abs(normals[3 * from + 1]) > 0.8 ? uvs[2 * from + 1] : -uvs[2 * from + 1];
  }
  indexCounts.fill(0);
  for (let i = 0; i < indices.length; i++) {
    const surface = surfaces[indices[i]];
    parts[surface].indices[indexCounts[surface]++] = renumbered[indices[i]];
  }
  return parts;
}

/** A model's meshes, in metres. Adding one gives its index. */
export class Meshes {
  private readonly container: Container;
  private readonly metres: number;
  private readonly meshes: object[] = [];
  private readonly materials: MaterialName[] = [];

  constructor(container: Container, metres: number) {
    this.container = container;
    this.metres = metres;
  }

  private indexOf(material: MaterialName): number {
    if (!this.materials.includes(material)) this.materials.push(material);
    return this.materials.indexOf(material);
  }

  /** A mesh with a material for each kind of surface, or with the one that is named. */
  visible(name: string, arrays: MeshArrays, only?: MaterialName): number {
    const { container } = this;
    const primitives = partsOf(arrays, this.metres).flatMap(({ positions, normals, uvs, indices }, surface) => {
      if (indices.length === 0) return [];
      const attributes = {
        POSITION: container.positions(positions),
        NORMAL: container.attribute(normals, 3),
        TEXCOORD_0: container.attribute(uvs, 2),
      };
      return [
        {
          attributes,
          indices: container.indices(indices, positions.length / 3),
          material: this.indexOf(only ?? SURFACES[surface]),
        },
      ];
    });
    return this.meshes.push({ name, primitives }) - 1;
  }

  /** A mesh of bare triangles, which are not seen. */
  collider(name: string, { positions, indices }: MeshArrays): number {
    const { container, metres } = this;
    const scaled = new Float32Array(positions.length);
    for (let i = 0; i < scaled.length; i++) scaled[i] = positions[i] * metres;
    const primitive = {
      attributes: { POSITION: container.positions(scaled) },
      indices: container.indices(indices, scaled.length / 3),
      material: this.indexOf('collision'),
    };
    return this.meshes.push({ name, primitives: [primitive] }) - 1;
  }

  /** The parts of the model's JSON that describe them. */
  fields(): object {
    return { meshes: this.meshes, materials: this.materials.map(materialOf) };
  }
}
