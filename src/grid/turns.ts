/** The sine of a share of a full turn, from basic arithmetic: `Math.sin` differs between engines. */
export function sineOfTurns(turns: number): number {
  const half = Math.round(2 * turns);
  const angle = (turns - half / 2) * 2 * Math.PI;
  let series = 1;
  for (let n = 20; n >= 2; n -= 2) series = 1 - (series * angle * angle) / (n * (n + 1));
  return (half & 1 ? -angle : angle) * series;
}

/** The cosine of a share of a full turn. */
export function cosineOfTurns(turns: number): number {
  return sineOfTurns(turns + 0.25);
}
