/**
 * The cells that a search reached, cheapest first, each with the cost of the cheapest way to it. It reads as a `Map`
 * does, but filling a `Map` would take longer than the search.
 */
export class Costs {
  private readonly cells: readonly number[];
  private readonly totals: readonly number[];
  /** A hash table of 1 + each cell's index, made at the first look-up. */
  private table: number[] | undefined;

  constructor(cells: readonly number[], totals: readonly number[]) {
    this.cells = cells;
    this.totals = totals;
  }

  get size(): number {
    return this.cells.length;
  }

  /** The slot that holds a cell, or else the empty one where it would go. */
  private slotOf(table: readonly number[], cell: number): number {
    let slot = Math.imul(cell, 0x9e3779b1) >>> Math.clz32(table.length - 1);
    while (table[slot] !== 0 && this.cells[table[slot] - 1] !== cell) slot = (slot + 1) & (table.length - 1);
    return slot;
  }

  get(cell: number): number | undefined {
    const { cells } = this;
    if (!this.table) {
      this.table = new Array<number>(2 << (32 - Math.clz32(cells.length))).fill(0);
      for (let i = 0; i < cells.length; i++) this.table[this.slotOf(this.table, cells[i])] = i + 1;
    }
    const found = this.table[this.slotOf(this.table, cell)];
    return found === 0 ? undefined : this.totals[found - 1];
  }

  has(cell: number): boolean {
    return this.get(cell) !== undefined;
  }

  keys(): ArrayIterator<number> {
    return this.cells.values();
  }

  entries(): ArrayIterator<readonly [number, number]> {
    return this.cells.map((cell, i) => [cell, this.totals[i]] as const).values();
  }

  [Symbol.iterator](): ArrayIterator<readonly [number, number]> {
    return this.entries();
  }
}
