import { gridOf } from '../grid/grid.ts';
import { cellsOfTiles } from '../maze/blocks.ts';
import { DOOR, type Origin, type Room, SECRET_DOOR } from '../maze/layers.ts';
import { exitCells, exitsOf, numberPassages, unnumberedPassages } from '../maze/passages.ts';
import { middleOf } from '../maze/rooms.ts';
import type { Random } from '../random/random.ts';
import { flood, type Network } from '../solve/flood.ts';
import { searchBothWays } from '../solve/two-way-search.ts';
import { drawDarkness, drawSecrecy } from './depth.ts';
import type { Draft, DugLevel } from './layout.ts';

function greatest(cells: readonly number[], score: (cell: number) => number): number {
  const scores = cells.map(score);
  return cells[scores.indexOf(scores.reduce((a, b) => Math.max(a, b)))];
}

/** The start is far across the map from a random room. The goal is far from it both to walk and across, by the product. */
function chooseEnds(network: Network, middles: readonly number[], random: Random): { start: number; goals: number[] } {
  const { width } = network.grid;
  const across = (a: number, b: number) =>
    Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
  const anywhere = random.pick(middles);
  const start = greatest(middles, (cell) => across(cell, anywhere));
  const steps = flood(network, [start]);
  return { start, goals: [greatest(middles, (cell) => steps[cell] * across(cell, start))] };
}

/** Makes some doors secret, but none on the route. */
function hideDoors(
  tileCodes: Uint8Array,
  exits: readonly number[],
  route: readonly number[],
  isSecret: () => boolean,
): void {
  for (const cell of new Set(exits)) if (tileCodes[cell] === DOOR && isSecret()) tileCodes[cell] = SECRET_DOOR;
  for (const cell of route) if (tileCodes[cell] === SECRET_DOOR) tileCodes[cell] = DOOR;
}

/** Adds what every layout has: links, exits, passages, ends in two rooms far apart, and the darkness and secrets of depth. */
export function finishLevel(draft: Draft, width: number, origin: Origin, random: Random): DugLevel {
  const { tileCodes, caveNumbers, doorPlaces } = draft;
  const grid = gridOf({ shape: 'square', width, height: tileCodes.length / width, storeys: 1 });
  const { fill, linkBits } = cellsOfTiles(grid, tileCodes);
  const squares = { width, tileCodes, linkBits, caveNumbers };
  const rooms = draft.rooms.map(({ x, y, w, h }, index): Room => {
    const kind = caveNumbers ? 'cave' : 'normal';
    const exits = exitsOf(squares, { x, y, w, h, kind }, index);
    return { x, y, w, h, kind, dark: drawDarkness(random, origin.depth), exits };
  });
  const exits = exitCells(width, rooms);
  const passageNumbers = unnumberedPassages(tileCodes);
  const passages = numberPassages(squares, passageNumbers, exits);

  const network = { grid, linkBits };
  const middles = rooms.map((room, index) => middleOf(width, squares, room, index));
  const { start, goals } = chooseEnds(network, middles, random);
  if (origin.depth > 1) {
    hideDoors(tileCodes, exits, searchBothWays(network, start, goals) ?? [], () => drawSecrecy(random, origin.depth));
  }
  return {
    grid,
    walls: 'block',
    fill,
    linkBits,
    start,
    goals,
    openings: [],
    tileCodes,
    rooms,
    caveNumbers,
    passages,
    passageNumbers,
    origin,
    doorPlaces,
  };
}
