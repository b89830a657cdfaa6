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
  // The borders are visited at random, which misses the cache far less in one flat array than in their objects.
  const pairs = new Int32Array(2 * borders.length);
  const wideOnes: number[] = [];
  const narrowOnes: number[] = [];
  borders.forEach((border, index) => {
    pairs[2 * index] = border.first;
    pairs[2 * index + 1] = border.second;
    (isWide(border) ? wideOnes : narrowOnes).push(index);
  });
  for (const index of random.shuffle(wideOnes).concat(narrowOnes))
    inTree[index] = +joined.join(pairs[2 * index], pairs[2 * index + 1]);
  return {
    tree: borders.filter((_, index) => inTree[index]),
    spare: borders.filter((border, index) => !inTree[index] && isWide(border) && random.chance(loops)),
  };
}
