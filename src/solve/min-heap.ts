/** A priority queue of integers that gives the least key first. It grows as needed. */
export class MinHeap {
  size = 0;
  private keys = new Float64Array(8);
  private items = new Int32Array(8);

  /** The key of the item that `pop` would give. */
  get leastKey(): number {
    return this.keys[0];
  }

  push(item: number, key: number): void {
    if (this.size === this.keys.length) this.grow();
    const { keys, items } = this;
    let hole = this.size++;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (keys[parent] <= key) break;
      keys[hole] = keys[parent];
      items[hole] = items[parent];
      hole = parent;
    }
    keys[hole] = key;
    items[hole] = item;
  }

  pop(): number {
    const { keys, items } = this;
    const least = items[0];
    const last = --this.size;
    const key = keys[last];
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      child += +(keys[child + 1] < keys[child]);
      if (keys[child] >= key) break;
      keys[hole] = keys[child];
      items[hole] = items[child];
      hole = child;
    }
    keys[hole] = key;
    items[hole] = items[last];
    return least;
  }

  private grow(): void {
    const { keys, items } = this;
    this.keys = new Float64Array(8 * keys.length);
    this.items = new Int32Array(8 * keys.length);
    this.keys.set(keys);
    this.items.set(items);
  }
}
