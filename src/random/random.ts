/** The whole state of a stream, as plain data for a save. */
export type RandomState = readonly [number, number, number, number];

/** A seeded stream of numbers (the sfc32 generator). Integer arithmetic makes it the same in every engine. */
export class Random {
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 0;

  constructor(state: RandomState) {
    this.a = state[0] | 0;
    this.b = state[1] | 0;
    this.c = state[2] | 0;
    this.counter = state[3] | 0;
  }

  /** `new Random(random.state())` goes on exactly as `random` would. */
  state(): RandomState {
    return [this.a, this.b, this.c, this.counter];
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    const { b, c } = this;
    const result = (this.a + b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result;
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    return (this.bits() >>> 0) * 2 ** -32;
  }

  /** An integer from 0 to `limit` − 1, or 0 when `limit` is 0. */
  below(limit: number): number {
    return (this.fraction() * limit) | 0;
  }

  /** True with the given probability. */
  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  /** One item of a list that is not empty. */
  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  /** Puts a list in random order, in place, and returns it. */
  shuffle<List extends { length: number; [index: number]: unknown }>(items: List): List {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      const item = items[i];
      items[i] = items[j];
      items[j] = item;
    }
    return items;
  }
}
