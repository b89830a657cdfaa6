import { doubled } from './cell-queue.ts';
import { MinHeap } from './min-heap.ts';

const BUCKETS = 512;
/** Beyond this, buckets could not be counted exactly. */
const LAST_BUCKET = 2 ** 29;
/** Keys this near, in buckets, differ only by rounding. */
const TIE = 1e-9;

/**
 * A priority queue for searches, whose keys never fall below the last one taken. It is three times as fast as a heap,
 * because few items ever enter its heap:
 *
 *    ties        the heap          a ring of unsorted buckets         the heap again
 *    = last key  the open bucket   the next `BUCKETS` widths          anything further
 *
 * Ties come out last in, first out, which takes A* straight across open ground.
 */
export class CostQueue {
  /** The key of the item that `pop` last gave, in buckets. */
  private key = 0;
  private bucket = 0;
  private scale = 1;
  private ties = new Int32Array(64);
  private tieCount = 0;
  private readonly heap = new MinHeap();
  /** Buckets are linked lists of entries. Entry 0 ends a list, and `free` begins the list of those not in use. */
  private readonly firsts = new Int32Array(BUCKETS);
  private entries = new Int32Array(2 * 64);
  private keys = new Float64Array(64);
  private used = 1;
  private free = 0;
  private inBuckets = 0;

  /** Empties the queue, for keys from `least` up, and buckets that span `width` each. */
  reset(least: number, width: number): void {
    if (this.inBuckets > 0) this.firsts.fill(0);
    this.scale = 1 / width;
    this.key = least * this.scale;
    this.bucket = Math.min(this.key, LAST_BUCKET) | 0;
    this.tieCount = this.heap.size = this.free = this.inBuckets = 0;
    this.used = 1;
  }

  push(item: number, cost: number): void {
    const key = cost * this.scale;
    if (key <= this.key + TIE) {
      if (this.tieCount === this.ties.length) this.ties = doubled(this.ties);
      this.ties[this.tieCount++] = item;
      return;
    }
    const ahead = key - this.bucket;
    if (ahead < 1 || ahead >= BUCKETS || key > LAST_BUCKET) {
      this.heap.push(item, key);
      return;
    }
    const entry = this.free || this.newEntry();
    const slot = (this.bucket + (ahead | 0)) & (BUCKETS - 1);
    const { entries, firsts } = this;
    this.free = entries[2 * entry + 1];
    entries[2 * entry] = item;
    entries[2 * entry + 1] = firsts[slot];
    this.keys[entry] = key;
    firsts[slot] = entry;
    this.inBuckets++;
  }

  private newEntry(): number {
    if (this.used === this.keys.length) {
      const { keys } = this;
      this.entries = doubled(this.entries);
      this.keys = new Float64Array(2 * keys.length);
      this.keys.set(keys);
    }
    this.entries[2 * this.used + 1] = 0;
    return this.used++;
  }

  /** An item with the least key, or −1 when there is none. */
  pop(): number {
    if (this.tieCount > 0) return this.ties[--this.tieCount];
    const { heap } = this;
    while (this.inBuckets > 0 && !(heap.size > 0 && heap.leastKey < this.bucket + 1)) {
      this.openNextBucket();
      if (this.tieCount > 0) return this.ties[--this.tieCount];
    }
    if (heap.size === 0) return -1;
    this.key = heap.leastKey;
    this.bucket = Math.max(this.bucket, Math.min(this.key, LAST_BUCKET) | 0);
    return heap.pop();
  }

  /** Whole costs fall on a bucket's lower edge, so they become ties without being sorted. */
  private openNextBucket(): void {
    const { entries, keys, firsts } = this;
    let bucket = (this.bucket + 1) | 0;
    if (this.heap.size === 0) while (firsts[bucket & (BUCKETS - 1)] === 0) bucket++;
    const slot = bucket & (BUCKETS - 1);
    this.key = this.bucket = bucket;
    for (let entry = firsts[slot]; entry !== 0; ) {
      const next = entries[2 * entry + 1];
      if (keys[entry] > this.key + TIE) {
        this.heap.push(entries[2 * entry], keys[entry]);
      } else {
        if (this.tieCount === this.ties.length) this.ties = doubled(this.ties);
        this.ties[this.tieCount++] = entries[2 * entry];
      }
      entries[2 * entry + 1] = this.free;
      this.free = entry;
      this.inBuckets--;
      entry = next;
    }
    firsts[slot] = 0;
  }
}
