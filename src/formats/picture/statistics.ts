/** The value that a share of the values lie below, or 0 if there are none. */
export function percentile(values: ArrayLike<number>, share: number): number {
  return Float64Array.from(values).sort()[Math.floor(values.length * share)] ?? 0;
}

/** The same for a histogram, whose indexes are the values. */
export function histogramPercentile(counts: Int32Array, share: number): number {
  let left = share * counts.reduce((sum, count) => sum + count, 0);
  return Math.max(
    0,
    counts.findIndex((count) => {
      left -= count;
      return left < 0;
    }),
  );
}

/** Otsu's threshold: the least value of the upper group, when a histogram is split into its two tightest groups. */
export function splitOf(counts: Int32Array): number {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const totalSum = counts.reduce((sum, count, value) => sum + count * value, 0);
  let [below, belowSum, best, split] = [0, 0, 0, counts.length];
  counts.forEach((count, value) => {
    below += count;
    belowSum += count * value;
    const [low, high] = [belowSum / below, (totalSum - belowSum) / (total - below)];
    const spread = below * (total - below) * (high - low) ** 2;
    if (spread > best) [best, split] = [spread, Math.ceil((low + high) / 2)];
  });
  return split;
}
