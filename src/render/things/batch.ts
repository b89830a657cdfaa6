import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
} from 'three';

/** Copies of one shape in one draw call, listed afresh for each frame. A copy has four numbers for each attribute. */
export class Batch {
  readonly mesh: Mesh<InstancedBufferGeometry>;
  private readonly shape: BufferGeometry;
  private readonly names: readonly string[];
  private buffer: InstancedInterleavedBuffer;
  private length = 0;

  constructor(shape: BufferGeometry, material: Material, names: readonly string[], renderOrder: number) {
    this.shape = shape;
    this.names = names;
    this.buffer = new InstancedInterleavedBuffer(new Float32Array(32 * names.length * 4), names.length * 4);
    this.mesh = new Mesh(this.bind(), material);
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = renderOrder;
  }

  private bind(): InstancedBufferGeometry {
    const geometry = new InstancedBufferGeometry();
    geometry.index = this.shape.index;
    geometry.attributes = { ...this.shape.attributes };
    this.buffer.setUsage(DynamicDrawUsage);
    for (const [i, name] of this.names.entries()) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, i * 4));
    }
    return geometry;
  }

  /** Adds the next attribute of the copy being listed. */
  put(x: number, y: number, z: number, w: number): this {
    if (this.length === this.buffer.array.length) {
      const larger = new Float32Array(this.length * 2);
      larger.set(this.buffer.array);
      this.dispose();
      this.buffer = new InstancedInterleavedBuffer(larger, this.buffer.stride);
      this.mesh.geometry = this.bind();
    }
    const { array } = this.buffer;
    array[this.length++] = x;
    array[this.length++] = y;
    array[this.length++] = z;
    array[this.length++] = w;
    return this;
  }

  /** Uploads the listed copies, and starts an empty list. */
  flush(): void {
    this.mesh.visible = this.length > 0;
    this.mesh.geometry.instanceCount = this.length / this.buffer.stride;
    this.buffer.clearUpdateRanges();
    this.buffer.addUpdateRange(0, this.length);
    this.buffer.needsUpdate = true;
    this.length = 0;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
  }
}
