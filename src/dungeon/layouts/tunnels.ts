import { sideOffsets } from '../../grid/square.ts';
import { CORRIDOR, FLOOR } from '../../maze/layers.ts';
import type { Random } from '../../random/random.ts';
import { DisjointSets } from '../../solve/disjoint-sets.ts';
import type { Draft, Settings } from '../layout.ts';

type Chambers = Required<Omit<Draft, 'doorPlaces'>>;

/** Two cells side by side, each nearer to its own chamber than to any other. */
interface Meeting {
  readonly first: number;
  readonly second: number;
  readonly cell: number;
  readonly next: number;
}

/** The owner of the map's edge, through which no tunnel goes. */
const EDGE = 0x3fffffff;

/**
 * Floods the rock from every chamber at once. It gives the first place at which each two floods meet, nearest pairs
 * first, and for each cell of rock the side that leads back to its chamber.
 */
function floodRock(
  { caveNumbers, rooms }: Chambers,
  width: number,
  random: Random,
): { meetings: Meeting[]; backs: Uint8Array } {
  const moves = sideOffsets(width);
  const owners = caveNumbers.slice().fill(EDGE, 0, width).fill(EDGE, -width);
  for (let row = width; row < owners.length; row += width) owners[row - 1] = owners[row] = EDGE;
  const backs = new Uint8Array(owners.length);
  const queue = new Int32Array(owners.length);
  let tail = 0;
  for (let cell = width; cell < owners.length - width; cell++) {
    if (caveNumbers[cell] === 0) continue;
    if (!(owners[cell - width] && owners[cell + 1] && owners[cell + width] && owners[cell - 1])) queue[tail++] = cell;
  }
  const meetings: Meeting[] = [];
  const met = rooms.map((): number[] => []);
  for (let head = 0; head < tail; head++) {
    const cell = queue[head];
    const owner = owners[cell];
    // Starting from any side makes tunnels wind.
    for (let turn = random.bits() & 3, end = turn + 4; turn < end; turn++) {
      const next = cell + moves[turn & 3];
      const other = owners[next];
      if (other === 0) {
        owners[next] = owner;
        backs[next] = (turn + 2) & 3;
        queue[tail++] = next;
      } else if (other < owner && !met[owner - 1].includes(other)) {
        met[owner - 1].push(other);
        meetings.push({ first: owner - 1, second: other - 1, cell, next });
      }
    }
  }
  return { meetings, backs };
}

/** Joins the chambers by the shortest tunnels, and adds loops. It gives a place for a door in each tunnel that has one. */
export function digTunnels(chambers: Chambers, { width, maxRoom, loops }: Settings, random: Random): number[] {
  const { tileCodes, rooms } = chambers;
  const moves = sideOffsets(width);
  const { meetings, backs } = floodRock(chambers, width, random);
  const wayBack = (from: number) => {
    const cells: number[] = [];
    for (let cell = from; tileCodes[cell] !== FLOOR; cell += moves[backs[cell]]) cells.push(cell);
    return cells;
  };
  const tunnelAt = ({ cell, next }: Meeting) => wayBack(cell).reverse().concat(wayBack(next));
  const makesLoop = (meeting: Meeting) => random.chance(loops) && tunnelAt(meeting).length <= maxRoom;
  const joined = new DisjointSets(rooms.length);
  const tunnels = meetings
    .filter((meeting) => joined.join(meeting.first, meeting.second) || makesLoop(meeting))
    .map(tunnelAt);
  for (const tunnel of tunnels) for (const cell of tunnel) tileCodes[cell] = CORRIDOR;

  const isOpen = (cell: number) => tileCodes[cell] >= FLOOR;
  const fitsDoor = (cell: number) =>
    isOpen(cell - 1) === isOpen(cell + 1) &&
    isOpen(cell - width) === isOpen(cell + width) &&
    isOpen(cell - 1) !== isOpen(cell - width);
  return tunnels.flatMap((tunnel) => {
    const places = tunnel.filter(fitsDoor);
    return places.length > 0 ? [places[places.length >> 1]] : [];
  });
}
