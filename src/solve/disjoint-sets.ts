/** Sets of the integers below a count, each alone at first, that can be joined (union–find). */
export class DisjointSets {
  /** 1 + the parent of a member, or minus the rank of a root, so that zeroes are a valid beginning. */
  private readonly above: Int32Array;

  constructor(count: number) {
    this.above = new Int32Array(count);
  }

  /** The member that stands for a set. */
  find(member: number): number {
    const { above } = this;
    let at = member;
    while (above[at] > 0) {
      const parent = above[at] - 1;
      if (above[parent] <= 0) return parent;
      above[at] = above[parent];
      at = above[parent] - 1;
    }
    return at;
  }

  /** Joins two members' sets. False when they were one already. */
  join(a: number, b: number): boolean {
    const { above } = this;
    const rootA = this.find(a);
    const rootB = this.find(b);
    if (rootA === rootB) return false;
    if (above[rootA] === above[rootB]) above[rootA]--;
    if (above[rootA] < above[rootB]) above[rootB] = rootA + 1;
    else above[rootA] = rootB + 1;
    return true;
  }
}
