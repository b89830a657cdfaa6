/** A number to a thousandth, with no exponent and no needless digits. */
export function decimal(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}
