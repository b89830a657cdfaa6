import { checkFileSize } from '../limits.ts';

// A binary glTF file is a header, a chunk of JSON, and a chunk of the arrays that the JSON describes. They are put
// together here because glTF-Transform copies arrays a number at a time, which takes as long as making the meshes.

const MAGIC = 0x46546c67;
const JSON_CHUNK = 0x4e4f534a;
const BINARY_CHUNK = 0x004e4942;
const [UNSIGNED_SHORT, UNSIGNED_INT, FLOAT] = [5123, 5125, 5126];
const [VERTICES, INDICES] = [34962, 34963];

const padded = (length: number) => 4 * Math.ceil(length / 4);

function boundsOf(positions: Float32Array): { min: number[]; max: number[] } {
  const min = [Infinity, Infinity, Infinity];
  const max = [-Infinity, -Infinity, -Infinity];
  for (let i = 0; i < positions.length; i += 3) {
    for (let axis = 0; axis < 3; axis++) {
      if (positions[i + axis] < min[axis]) min[axis] = positions[i + axis];
      if (positions[i + axis] > max[axis]) max[axis] = positions[i + axis];
    }
  }
  return { min, max };
}

/** Gathers a model's arrays, and refuses to pass the file limit. Adding one gives the index of its accessor. */
export class Container {
  private readonly arrays: Uint8Array[] = [];
  private readonly bufferViews: object[] = [];
  private readonly accessors: object[] = [];
  private byteLength = 0;

  positions(values: Float32Array): number {
    return this.add(values, VERTICES, {
      componentType: FLOAT,
      type: 'VEC3',
      count: values.length / 3,
      ...boundsOf(values),
    });
  }

  attribute(values: Float32Array, size: 2 | 3): number {
    return this.add(values, VERTICES, { componentType: FLOAT, type: `VEC${size}`, count: values.length / size });
  }

  indices(values: Uint32Array, vertexCount: number): number {
    const short = vertexCount < 0xffff;
    const accessor = { componentType: short ? UNSIGNED_SHORT : UNSIGNED_INT, type: 'SCALAR', count: values.length };
    return this.add(short ? new Uint16Array(values) : values, INDICES, accessor);
  }

  private add({ buffer, byteOffset, byteLength }: ArrayBufferView, target: number, accessor: object): number {
    this.arrays.push(new Uint8Array(buffer, byteOffset, byteLength));
    const bufferView = this.bufferViews.push({ buffer: 0, byteOffset: this.byteLength, byteLength, target }) - 1;
    this.byteLength += padded(byteLength);
    checkFileSize(this.byteLength, 'this model');
    return this.accessors.push({ bufferView, ...accessor }) - 1;
  }

  /** The file, with the rest of its JSON. */
  write(fields: object): Uint8Array {
    const { accessors, bufferViews, byteLength } = this;
    const asset = { version: '2.0', generator: 'Mazewright' };
    const json = new TextEncoder().encode(
      JSON.stringify({ asset, ...fields, accessors, bufferViews, buffers: [{ byteLength }] }),
    );
    const binaryAt = 20 + padded(json.length);
    const size = binaryAt + 8 + byteLength;
    checkFileSize(size, 'this model');
    const bytes = new Uint8Array(size).fill(' '.charCodeAt(0), 20, binaryAt);
    new Uint32Array(bytes.buffer, 0, 5).set([MAGIC, 2, size, padded(json.length), JSON_CHUNK]);
    bytes.set(json, 20);
    new Uint32Array(bytes.buffer, binaryAt, 2).set([byteLength, BINARY_CHUNK]);
    let at = binaryAt + 8;
    for (const array of this.arrays) {
      bytes.set(array, at);
      at += padded(array.length);
    }
    return bytes;
  }
}
