import type { Random } from '../../random/random.ts';
import { DisjointSets } from '../../solve/disjoint-sets.ts';
import type { Border } from './plots.ts';

/**
 * A random tree of borders that joins all the plots (Kruskal's algorithm), and a share of the other borders for loops.
 * Plots that share fewer than `wide` tiles are joined only where nothing else will do. The borders keep their order,
 * so that a large map is dug from end to end, in the cache.
 */
export function chooseBorders(
  borders: readonly Border[],
  plots: number,
  wide: number,
  loops: number,
  random: Random,
): { tree: Border[]; spare: Border[] } {
  const inTree = new Uint8Array(borders.length);
  const joined = new DisjointSets(plots);
  const isWide = ({ from, to }: Border) => to - from + 1 >= wide;
  const join = (index: number) => {
    inTree[index] = +joined.join(borders[index].first, borders[index].second);
  };
  for (const index of random.shuffle([...borders.keys()].filter((each) => isWide(borders[each])))) join(index);
  for (const index of borders.keys()) if (!isWide(borders[index])) join(index);
  return {
    tree: borders.filter((_, index) => inTree[index]),
    spare: borders.filter((border, index) => !inTree[index] && isWide(border) && random.chance(loops)),
  };
}
