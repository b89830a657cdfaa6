const MODULUS = 2_796_203;

/** The greatest seed that Rogue's generator takes. The least is 1: a state of 0 never changes. */
export const LAST_ROGUE_SEED = MODULUS - 1;

/** The random numbers of DOS Rogue 1.48. */
export class RogueRandom {
  state: number;
  draws = 0;

  constructor(seed: number) {
    this.state = seed;
  }

  step(): number {
    this.state = (this.state * 125) % MODULUS;
    return this.state;
  }

  /** An integer below `limit`. A limit of 0 or less gives 0 and leaves the state alone. */
  below(limit: number): number {
    if (limit <= 0) return 0;
    this.draws++;
    return (this.step() + this.step()) % limit;
  }
}
