function editDistance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      row.push(Math.min(above[j + 1] + 1, row[j] + 1, above[j] + (a[i] === b[j] ? 0 : 1)));
    }
    above = row;
  }
  return above[b.length];
}

/** ` (did you mean "width"?)` when one of the names is a likely spelling of `given`, and otherwise nothing. */
export function suggestion(given: unknown, names: readonly string[]): string {
  if (typeof given !== 'string' || given.length > 40) return '';
  const [best] = names
    .map((name) => ({ name, distance: editDistance(given.toLowerCase(), name.toLowerCase()) }))
    .sort((a, b) => a.distance - b.distance);
  return best && best.distance <= Math.min(2, best.name.length / 2) ? ` (did you mean "${best.name}"?)` : '';
}
