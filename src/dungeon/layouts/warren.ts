import { NTH_DIRECTION, SET_SIZE } from '../../grid/directions.ts';
import { sideOffsets } from '../../grid/square.ts';
import { CORRIDOR, DOOR, FLOOR, ROCK, WALL } from '../../maze/layers.ts';
import { between } from '../../random/between.ts';
import type { Random } from '../../random/random.ts';
import type { Draft, Rectangle, Settings } from '../layout.ts';
import { paintRoom } from '../paint-room.ts';
import { splitIntoPlots } from './plots.ts';

// The maze's nodes are the tiles whose column and row are both odd. A room's floor begins and ends on nodes, so its
// sides are odd.

/** At density 0, this share of the plots have a room. */
const SPARSEST = 0.2;
/** How often a corridor that can go straight on does so without a draw. */
const STRAIGHTNESS = 0.35;
/** A node that the maze has not reached. */
const WAITING = 0xff;

const nodesAtLeast = (tiles: number) => (tiles >> 1) + 1;
const nodesAtMost = (tiles: number) => (tiles + 1) >> 1;

function placeRooms({ width, height, minRoom, maxRoom, density }: Settings, random: Random): Rectangle[] {
  const [least, most] = [nodesAtLeast(minRoom), nodesAtMost(maxRoom)];
  const area = { x: 0, y: 0, w: (width - 1) >> 1, h: (height - 1) >> 1 };
  const plots = splitIntoPlots(area, least, most + 3, random);
  const roomCount = Math.max(2, Math.round(plots.length * (SPARSEST + (1 - SPARSEST) * density)));
  const hasRoom = random.shuffle(plots.map((_, index) => index < roomCount));
  return plots
    .filter((_, index) => hasRoom[index])
    .map((plot) => {
      const w = between(random, least, Math.min(most, plot.w));
      const h = between(random, least, Math.min(most, plot.h));
      const x = plot.x + between(random, 0, plot.w - w);
      const y = plot.y + between(random, 0, plot.h - h);
      return { x: 2 * x, y: 2 * y, w: 2 * w + 1, h: 2 * h + 1 };
    });
}

/** The nodes just inside a room's walls. */
function rimOf({ x, y, w, h }: Rectangle, width: number): number[] {
  const nodes: number[] = [];
  for (let row = y + 1; row < y + h; row += 2) {
    const stride = row === y + 1 || row === y + h - 2 ? 2 : w - 3;
    for (let column = x + 1; column < x + w; column += stride) nodes.push(row * width + column);
  }
  return nodes;
}

/**
 * Carves one maze through the nodes by backtracking. A room counts as a single node: the maze enters it once, and may
 * leave from anywhere on its rim.
 */
function carveMaze(tileCodes: Uint8Array, width: number, rooms: readonly Rectangle[], random: Random): void {
  const moves = sideOffsets(width);
  const rims = new Map<number, number[]>();
  for (const rim of rooms.map((room) => rimOf(room, width))) for (const node of rim) rims.set(node, rim);
  for (let row = width; row < tileCodes.length - width; row += 2 * width) {
    for (let node = row + 1; node < row + width - 1; node += 2) if (tileCodes[node] === ROCK) tileCodes[node] = WAITING;
  }
  for (const node of rims.keys()) tileCodes[node] = WAITING;

  const stack: number[] = [];
  const enter = (node: number, byDoor: boolean) => {
    const rim = byDoor ? rims.get(node) : undefined;
    for (const each of rim ? random.shuffle(rim) : [node]) {
      tileCodes[each] = rim ? FLOOR : CORRIDOR;
      stack.push(each);
    }
  };
  enter((rooms[0].y + 1) * width + rooms[0].x + 1, true);
  for (let heading = 0; stack.length > 0; ) {
    const node = stack[stack.length - 1];
    // A step off the side of the map lands in an even row, where nothing waits.
    const open =
      +(node > 2 * width && tileCodes[node - 2 * width] === WAITING) |
      (+(tileCodes[node + 2] === WAITING) << 1) |
      (+(node + 2 * width < tileCodes.length && tileCodes[node + 2 * width] === WAITING) << 2) |
      (+(tileCodes[node - 2] === WAITING) << 3);
    if (open === 0) {
      stack.pop();
      continue;
    }
    if (!(open & (1 << heading) && random.chance(STRAIGHTNESS)))
      heading = NTH_DIRECTION[open * 8 + random.below(SET_SIZE[open])];
    const wall = node + moves[heading];
    tileCodes[wall] = tileCodes[wall] === WALL ? DOOR : CORRIDOR;
    enter(wall + moves[heading], tileCodes[wall] === DOOR);
  }
}

/** Gives each wall that has no door a chance of one. */
function addDoors(tileCodes: Uint8Array, { width, loops }: Settings, { x, y, w, h }: Rectangle, random: Random): void {
  const corner = y * width + x;
  const tryWall = (first: number, along: number, length: number, outward: number) => {
    if (!random.chance(loops)) return;
    for (let i = 1; i < length; i += 2) if (tileCodes[first + i * along] === DOOR) return;
    const door = first + (1 + 2 * random.below(length >> 1)) * along;
    if (tileCodes[door + outward] === CORRIDOR) tileCodes[door] = DOOR;
  };
  tryWall(corner, 1, w, -width);
  tryWall(corner + w - 1, width, h, 1);
  tryWall(corner + (h - 1) * width, 1, w, width);
  tryWall(corner, width, h, -1);
}

/** Rooms in a maze that fills all the space between them. */
export function digWarren(settings: Settings, random: Random): Draft {
  const { width, height } = settings;
  const rooms = placeRooms(settings, random);
  const tileCodes = new Uint8Array(width * height);
  for (const room of rooms) paintRoom(tileCodes, width, room);
  carveMaze(tileCodes, width, rooms, random);
  for (const room of rooms) addDoors(tileCodes, settings, room, random);
  return { tileCodes, rooms };
}
