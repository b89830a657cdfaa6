/** The value, or the nearer bound if it lies outside them. */
export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}
