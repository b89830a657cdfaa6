import { DisjointSets } from '../../solve/disjoint-sets.ts';

/**
 * Chooses among ways that could join two places. It takes, in order, each that joins what was apart (Kruskal's
 * algorithm), and any other that `makesLoop` accepts.
 */
export function chooseWays<Way extends { readonly first: number; readonly second: number }>(
  ways: readonly Way[],
  places: number,
  makesLoop: (way: Way) => boolean,
): Way[] {
  const joined = new DisjointSets(places);
  return ways.filter((way) => joined.join(way.first, way.second) || makesLoop(way));
}
