import { DOOR } from '../../maze/layers.ts';
import type { Random } from '../../random/random.ts';
import type { Draft, Rectangle, Settings } from '../layout.ts';
import { paintRoom } from '../paint-room.ts';
import { chooseBorders } from './join.ts';
import { type Border, bordersOf, splitIntoPlots } from './plots.ts';

/** At density 0, this share of the plots are left out. */
const MOST_LEFT_OUT = 0.6;

/**
 * Marks with 1 the plots to leave out, which gives the building wings and courtyards. Only one at the end of a branch of
 * the tree can go, so the rest stay joined. Those on the outside go first.
 */
function plotsLeftOut(
  isOutside: readonly boolean[],
  tree: readonly Border[],
  wanted: number,
  random: Random,
): Uint8Array {
  const branches = new Int32Array(isOutside.length);
  // The exclusive or of a plot's neighbours. At the end of a branch, that is its only neighbour.
  const neighbors = new Int32Array(isOutside.length);
  for (const { first, second } of tree) {
    branches[first]++;
    branches[second]++;
    neighbors[first] ^= second;
    neighbors[second] ^= first;
  }
  const ends = random.shuffle([...isOutside.keys()].filter((plot) => branches[plot] === 1));
  const queue = ends.filter((plot) => isOutside[plot]);
  const inner = ends.filter((plot) => !isOutside[plot]);
  const leftOut = new Uint8Array(isOutside.length);
  for (let count = 0; count < wanted; count++) {
    if (count === queue.length) queue.push(inner.pop() ?? 0);
    const plot = queue[count];
    leftOut[plot] = 1;
    const next = neighbors[plot];
    neighbors[next] ^= plot;
    if (--branches[next] === 1) queue.push(next);
  }
  return leftOut;
}

/** Rooms wall to wall, as in a building, with doors straight from one into the next. */
export function digHalls({ width, height, minRoom, maxRoom, density, loops }: Settings, random: Random): Draft {
  const plots = splitIntoPlots({ x: 1, y: 1, w: width - 2, h: height - 2 }, minRoom, maxRoom, random);
  const { tree, spare } = chooseBorders(bordersOf(plots, width, height), plots.length, 3, loops, random);
  const isOutside = plots.map(({ x, y, w, h }) => x === 1 || y === 1 || x + w === width - 1 || y + h === height - 1);
  const wanted = Math.min(plots.length - 2, Math.floor(plots.length * MOST_LEFT_OUT * (1 - density)));
  const leftOut = plotsLeftOut(isOutside, tree, wanted, random);

  const tileCodes = new Uint8Array(width * height);
  const withWalls = ({ x, y, w, h }: Rectangle) => ({ x: x - 1, y: y - 1, w: w + 2, h: h + 2 });
  const rooms = plots.filter((_, index) => !leftOut[index]).map(withWalls);
  for (const room of rooms) paintRoom(tileCodes, width, room);
  for (const { first, second, down, from, to } of tree.concat(spare)) {
    if (leftOut[first] || leftOut[second]) continue;
    const middle = (from + to + random.below(2)) >> 1;
    tileCodes[down ? (plots[second].y - 1) * width + middle : middle * width + plots[second].x - 1] = DOOR;
  }
  return { tileCodes, rooms };
}
