import type { DisjointSets } from '../disjoint-sets.ts';

/**
 * Gives each region of a graph some landmarks, each as far as can be from the earlier ones. `measure` searches from one
 * node of every region at once, notes what it needs for that landmark, and returns each node's distance. It is first
 * called with landmark −1, only to find a far corner to begin from.
 */
export function placeLandmarks(
  nodes: number,
  regions: DisjointSets,
  count: number,
  measure: (sources: number[], landmark: number) => ArrayLike<number>,
): void {
  const regionOf = new Int32Array(nodes).map((_, node) => regions.find(node));
  const roots = [...new Set(regionOf)];
  const nearest = new Float64Array(nodes).fill(Infinity);
  const furthest = new Int32Array(nodes);
  for (let landmark = -1; landmark < count; landmark++) {
    for (const root of roots) furthest[root] = root;
    for (let node = 0; node < nodes; node++) {
      if (nearest[node] > nearest[furthest[regionOf[node]]]) furthest[regionOf[node]] = node;
    }
    const sources = roots.map((root) => furthest[root]);
    const costs = measure(sources, landmark);
    for (let node = 0; node < nodes; node++) {
      nearest[node] = landmark === 0 ? costs[node] : Math.min(nearest[node], costs[node]);
    }
  }
}
