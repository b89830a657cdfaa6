import { EAST, NORTH, SOUTH, WEST } from '../../grid/directions.ts';
import { sideOffsets } from '../../grid/square.ts';
import { CORRIDOR, DOOR, ROCK, WALL } from '../../maze/layers.ts';
import { clamp } from '../../options/clamp.ts';
import { between } from '../../random/between.ts';
import type { Random } from '../../random/random.ts';
import type { Draft, Rectangle, Settings } from '../layout.ts';
import { paintRoom } from '../paint-room.ts';
import { chooseBorders } from './join.ts';
import { type Border, bordersOf, splitIntoPlots } from './plots.ts';

// Each plot holds a room or a junction. A corridor goes straight out to the line between two plots, along it, and
// straight in, so it never cuts through a room:
//
//    #####   ,,,+...#
//    #...+,,,,  #...#
//    #####   |  #####

/** A room with its walls, or a junction of corridors, which has no size. */
interface Place extends Rectangle {
  /** For each side, the row or column of its one door, or 0 while it has none. */
  readonly doors: number[];
}

/** At density 0, this share of the plots have a room. */
const SPARSEST = 0.4;

function roomIn(plot: Rectangle, { minRoom, maxRoom }: Settings, random: Random): Place {
  const sideIn = (space: number) => {
    const most = Math.min(maxRoom, space - 2);
    return 2 + between(random, Math.max(minRoom, Math.ceil(0.6 * most)), most);
  };
  const w = sideIn(plot.w);
  const h = sideIn(plot.h);
  const x = plot.x + between(random, 0, plot.w - w);
  const y = plot.y + between(random, 0, plot.h - h);
  return { x, y, w, h, doors: [0, 0, 0, 0] };
}

function junctionIn(plot: Rectangle): Place {
  const x = plot.x + (plot.w >> 1);
  const y = plot.y + (plot.h >> 1);
  return { x, y, w: 0, h: 0, doors: [x, y, x, y] };
}

/** Gives both places a door on the sides that face each other, in line if they can be. */
function alignDoors(a: Place, b: Place, down: boolean, random: Random): [number, number] {
  const [sideA, sideB] = down ? [SOUTH, NORTH] : [EAST, WEST];
  const lowest = (place: Place) => (down ? place.x : place.y) + 1;
  const highest = (place: Place) => (down ? place.x + place.w : place.y + place.h) - 2;
  const nearest = (place: Place, aim: number) => clamp(aim, lowest(place), highest(place));
  const shared = between(random, Math.max(lowest(a), lowest(b)), Math.min(highest(a), highest(b)));
  a.doors[sideA] ||= nearest(a, b.doors[sideB] || shared);
  b.doors[sideB] ||= nearest(b, a.doors[sideA]);
  return [a.doors[sideA], b.doors[sideB]];
}

function digLine(tileCodes: Uint8Array, from: number, to: number, step: number): void {
  for (let cell = Math.min(from, to), last = Math.max(from, to); cell <= last; cell += step) {
    tileCodes[cell] = tileCodes[cell] === WALL || tileCodes[cell] === DOOR ? DOOR : CORRIDOR;
  }
}

/** Fills in a corridor that leads nowhere, from its end back to a fork or a door. */
function fillDeadEnd(tileCodes: Uint8Array, width: number, end: number): void {
  const moves = sideOffsets(width);
  for (let cell = end; tileCodes[cell] === CORRIDOR; ) {
    const ways = moves.map((move) => cell + move).filter((next) => tileCodes[next] >= CORRIDOR);
    if (ways.length > 1) return;
    tileCodes[cell] = ROCK;
    cell = ways[0] ?? cell;
    if (tileCodes[cell] === DOOR) tileCodes[cell] = WALL;
  }
}

/** Scattered rooms, with corridors between neighbours. */
export function digRooms(settings: Settings, random: Random): Draft {
  const { width, height, minRoom, maxRoom, density, loops } = settings;
  const plots = splitIntoPlots({ x: 0, y: 0, w: width, h: height }, minRoom + 2, maxRoom + 6, random);
  const roomCount = Math.max(2, Math.round(plots.length * (SPARSEST + (1 - SPARSEST) * density)));
  const hasRoom = random.shuffle(plots.map((_, index) => index < roomCount));
  const places = plots.map((plot, index) => (hasRoom[index] ? roomIn(plot, settings, random) : junctionIn(plot)));
  const rooms = places.filter(({ w }) => w > 0);
  const tileCodes = new Uint8Array(width * height);
  for (const room of rooms) paintRoom(tileCodes, width, room);

  const digCorridor = ({ first, second, down }: Border) => {
    const [a, b] = [places[first], places[second]];
    const [ahead, aside] = down ? [width, 1] : [1, width];
    const [doorA, doorB] = alignDoors(a, b, down, random);
    const from = down ? a.y + Math.max(0, a.h - 1) : a.x + Math.max(0, a.w - 1);
    const line = (down ? plots[second].y : plots[second].x) - 1;
    const to = down ? b.y : b.x;
    digLine(tileCodes, from * ahead + doorA * aside, line * ahead + doorA * aside, ahead);
    digLine(tileCodes, line * ahead + doorA * aside, line * ahead + doorB * aside, aside);
    digLine(tileCodes, line * ahead + doorB * aside, to * ahead + doorB * aside, ahead);
  };
  const borders = bordersOf(plots, width, height);
  const { tree, spare } = chooseBorders(borders, plots.length, minRoom + 1, loops, random);
  for (const border of tree.concat(spare)) digCorridor(border);
  for (const { x, y, w } of places) if (w === 0) fillDeadEnd(tileCodes, width, y * width + x);
  return { tileCodes, rooms };
}
