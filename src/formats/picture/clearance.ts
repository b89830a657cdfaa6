/** Distances are in thirds of a pixel: a step is 3, and a diagonal step 4. */
export const STEP = 3;
const DIAGONAL = 4;

/** Each pixel's distance from the nearest that is set. Rows wrap round, so the picture needs a blank margin. */
export function clearanceOf(set: Uint8Array, width: number): Uint16Array {
  const distances = new Uint16Array(set.length);
  for (let i = 0; i < set.length; i++) distances[i] = set[i] ? 0 : 0xfff0;
  for (const way of [1, -1]) {
    const row = way * width;
    const [first, end] = way > 0 ? [width + 1, set.length] : [set.length - width - 2, -1];
    for (let at = first; at !== end; at += way) {
      const straight = Math.min(distances[at - way], distances[at - row]) + STEP;
      const slanted = Math.min(distances[at - row - 1], distances[at - row + 1]) + DIAGONAL;
      distances[at] = Math.min(distances[at], straight, slanted);
    }
  }
  return distances;
}
