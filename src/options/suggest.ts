/** The fewest letters to add, drop, change or swap with a neighbour. */
export function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const swapped = a[i] === b[j - 1] && a[i - 1] === b[j] ? rows[i - 1][j - 1] + 1 : Infinity;
      row.push(Math.min(rows[i][j + 1] + 1, row[j] + 1, rows[i][j] + (a[i] === b[j] ? 0 : 1), swapped));
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}

/** ` (did you mean "width"?)` when one of the names is a likely spelling of `given`, and otherwise nothing. */
export function suggestion(given: unknown, names: readonly string[]): string {
  if (typeof given !== 'string' || given.length > 40) return '';
  const [best] = names
    .map((name) => ({ name, distance: editDistance(given.toLowerCase(), name.toLowerCase()) }))
    .sort((a, b) => a.distance - b.distance);
  return best && best.distance <= Math.min(2, best.name.length / 2) ? ` (did you mean "${best.name}"?)` : '';
}
