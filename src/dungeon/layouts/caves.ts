import { sideOffsets } from '../../grid/square.ts';
import { FLOOR, ROCK, WALL } from '../../maze/layers.ts';
import { clamp } from '../../options/clamp.ts';
import { between } from '../../random/between.ts';
import type { Random } from '../../random/random.ts';
import type { Draft, Rectangle, Settings } from '../layout.ts';
import { splitIntoPlots } from './plots.ts';
import { digTunnels } from './tunnels.ts';

const SMOOTHINGS = 3;
/** How often a chamber may run into the next. Much more, and one chamber would spread across a whole large map. */
const MERGING = 0.55;

/** For each of some rows or columns, a shift that wanders within `reach`. It hides the straight lines between plots. */
function wanderingShifts(count: number, reach: number, random: Random): Int32Array {
  const shifts = new Int32Array(count);
  for (let i = 0, shift = 0, aim = 0; i < count; i++) {
    if (Math.abs(aim - shift) < 0.5) aim = between(random, -reach, reach);
    shift += clamp(aim - shift, -0.45, 0.45);
    shifts[i] = Math.round(shift);
  }
  return shifts;
}

/** Noise with 1 for open, which is likeliest in the middle of each plot. The edge of the map stays 0. */
function seedChambers({ width, height, minRoom, maxRoom, density }: Settings, random: Random): Uint8Array {
  const open = new Uint8Array(width * height);
  const plots = splitIntoPlots(
    { x: 1, y: 1, w: width - 2, h: height - 2 },
    Math.max(4, minRoom) + 1,
    maxRoom + 2,
    random,
  );
  const reach = Math.min(maxRoom >> 2, Math.min(width, height) >> 3);
  const rowShifts = wanderingShifts(height, reach, random);
  const columnShifts = wanderingShifts(width, reach, random);
  const falloff = 0.6 - 0.4 * density;
  for (const plot of plots) {
    // Smoothing wears through a line of rock one tile thick, so most plots leave two.
    const { x, y } = plot;
    const w = plot.w - +(x + plot.w < width - 1 && !random.chance(MERGING));
    const h = plot.h - +(y + plot.h < height - 1 && !random.chance(MERGING));
    for (let row = y; row < y + h; row++) {
      const down = (2 * (row - y) + 1 - h) / h;
      for (let column = x; column < x + w; column++) {
        const across = (2 * (column - x) + 1 - w) / w;
        const shiftedX = column + rowShifts[row];
        if (shiftedX < 1 || shiftedX > width - 2) continue;
        const shiftedY = row + columnShifts[shiftedX];
        if (shiftedY < 1 || shiftedY > height - 2) continue;
        open[shiftedY * width + shiftedX] = +random.chance(0.81 - falloff * (across * across + down * down));
      }
    }
  }
  return open;
}

/** Writes 1 where at least so many of the nine cells at and around a cell are 1. The edge of the map is left alone. */
function countAround(from: Uint8Array, to: Uint8Array, width: number, least: number): void {
  for (let row = width; row < from.length - width; row += width) {
    let left = 0;
    let middle = from[row + 1 - width] + from[row + 1] + from[row + 1 + width];
    for (let cell = row + 1; cell < row + width - 1; cell++) {
      const right = from[cell + 1 - width] + from[cell + 1] + from[cell + 1 + width];
      to[cell] = +(left + middle + right >= least);
      left = middle;
      middle = right;
    }
  }
}

/** Numbers the open regions of `least` cells or more, and gives the rectangle of each. It uses `open` up. */
function findChambers(open: Uint8Array, width: number, least: number, caveNumbers: Uint32Array): Rectangle[] {
  const rooms: Rectangle[] = [];
  const cells: number[] = [];
  const moves = sideOffsets(width);
  for (let first = open.indexOf(1); first >= 0; first = open.indexOf(1, first)) {
    let [west, east, last, count] = [width, 0, first, 1];
    cells[0] = first;
    open[first] = 0;
    for (let i = 0; i < count; i++) {
      const cell = cells[i];
      west = Math.min(west, cell % width);
      east = Math.max(east, cell % width);
      last = Math.max(last, cell);
      for (let side = 0; side < 4; side++) {
        if (!open[cell + moves[side]]) continue;
        open[cell + moves[side]] = 0;
        cells[count++] = cell + moves[side];
      }
    }
    if (count < least) continue;
    const [north, south] = [Math.floor(first / width), Math.floor(last / width)];
    rooms.push({ x: west - 1, y: north - 1, w: east - west + 3, h: south - north + 3 });
    for (let i = 0; i < count; i++) caveNumbers[cells[i]] = rooms.length;
  }
  return rooms;
}

/** Turns the rock that touches an open tile, even at a corner, into wall. */
function lineWithWalls(tileCodes: Uint8Array, width: number): void {
  const line = (cell: number) => {
    if (tileCodes[cell] === ROCK) tileCodes[cell] = WALL;
  };
  for (let cell = width; cell < tileCodes.length - width; cell++) {
    if (tileCodes[cell] < FLOOR) continue;
    // An open tile to the west has lined all but the three to the east.
    for (let column = tileCodes[cell - 1] < FLOOR ? cell - 1 : cell + 1; column <= cell + 1; column++) {
      line(column - width);
      line(column);
      line(column + width);
    }
  }
}

/** Rough chambers, grown from noise by a cellular automaton and joined by tunnels. */
export function digCaves(settings: Settings, random: Random): Draft {
  const { width, minRoom } = settings;
  for (;;) {
    let open = seedChambers(settings, random);
    let spare: Uint8Array = new Uint8Array(open.length);
    for (let pass = 0; pass < SMOOTHINGS; pass++) {
      countAround(open, spare, width, 5);
      [open, spare] = [spare, open];
    }
    const caveNumbers = new Uint32Array(open.length);
    const rooms = findChambers(open, width, Math.min(2 * minRoom, 30), caveNumbers);
    // On a map of few plots, chambers can run together or close up.
    if (rooms.length < 2) continue;
    const tileCodes = open;
    for (let cell = 0; cell < tileCodes.length; cell++) tileCodes[cell] = caveNumbers[cell] === 0 ? ROCK : FLOOR;
    const doorPlaces = digTunnels({ tileCodes, caveNumbers, rooms }, settings, random);
    lineWithWalls(tileCodes, width);
    return { tileCodes, rooms, caveNumbers, doorPlaces };
  }
}
