/** A source of whole numbers below a limit: the library's own stream, or Rogue's. */
export interface Draws {
  below(limit: number): number;
}

/** No room is dark at depth 1, and every room is from depth 11. */
export function drawDarkness(random: Draws, depth: number): boolean {
  return random.below(10) < depth - 1;
}

/** No door is secret at depth 1, and one in five is from depth 11. */
export function drawSecrecy(random: Draws, depth: number): boolean {
  return random.below(10) + 1 < depth && random.below(5) === 0;
}
