// Maps of the kinds that games ship, made from seeds, and those of a folder.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom, dungeon, fromTiles, generate, type Maze, toTiles } from 'mazewright';
import { parse } from 'mazewright/formats';

const SIDE = 512;

function drawn(isWall: (x: number, y: number) => boolean): Maze {
  const tiles = new Uint8Array(SIDE * SIDE).map((_, cell) => +isWall(cell % SIDE, Math.floor(cell / SIDE)));
  return fromTiles({ width: SIDE, height: SIDE, tiles });
}

/** Smooth noise from 0 to 1, with features about `span` cells wide. */
export function noise(seed: number, span: number): (x: number, y: number) => number {
  const random = createRandom(seed);
  const knots = Float64Array.from({ length: 1 << 16 }, () => random.fraction());
  const at = (column: number, row: number) => knots[(row & 255) * 256 + (column & 255)];
  return (x, y) => {
    const [column, row, across, down] = [Math.floor(x / span), Math.floor(y / span), (x / span) % 1, (y / span) % 1];
    const along = (line: number) => at(column, line) * (1 - across) + at(column + 1, line) * across;
    return along(row) * (1 - down) + along(row + 1) * down;
  };
}

function scattered(share: number): Maze {
  const random = createRandom(share * 1000);
  return drawn(() => random.chance(share));
}

/** A small map blown up, and with `slant` turned to stand on a corner, as isometric games have theirs. */
function enlarged(maze: Maze, scale: number, slant = false): Maze {
  const { width, height, tiles } = toTiles(maze);
  return drawn((x, y) => {
    const [u, v] = (slant ? [x + y - SIDE / 2, y - x + SIDE / 2] : [x, y]).map((at) => Math.floor(at / scale));
    return u < 0 || v < 0 || u >= width || v >= height || tiles[v * width + u] === 1;
  });
}

function land(span: number, trees: number): Maze {
  const [broad, fine, woods] = [noise(span, span), noise(2, 5), noise(3, 2.5)];
  return drawn((x, y) => broad(x, y) + 0.12 * fine(x, y) > 0.68 || woods(x, y) < trees);
}

const level = (layout: 'rooms' | 'halls' | 'caves' | 'warren', side: number) =>
  dungeon({ layout, width: side, height: side, seed: 1 });

const MADE: Record<string, () => Maze> = {
  lakes: () => land(48, 0),
  'lakes and woods': () => land(32, 0.08),
  'slanted halls': () => enlarged(level('halls', 64), 8, true),
  'great caves': () => enlarged(level('caves', 128), 4),
  'wide maze': () => enlarged(generate({ width: 31, height: 31, walls: 'block', loops: 0.1, seed: 1 }), 8),
  'very wide maze': () => enlarged(generate({ width: 8, height: 8, walls: 'block', seed: 1 }), 30),
  'great halls': () => enlarged(level('halls', 32), 16),
  'field, 0.1% walls': () => scattered(0.001),
  colonnade: () => drawn((x, y) => x % 3 === 1 && y % 3 === 1),
  'field, 20% walls': () => scattered(0.2),
  'rooms 512': () => level('rooms', SIDE),
  'caves 512': () => level('caves', SIDE),
  'warren 200': () => level('warren', 200),
  rogue: () => dungeon({ seed: 1 }),
};

/** The made maps, and the Moving AI maps of a folder if one is named. */
export function gameMaps(folder?: string): [string, () => Maze][] {
  const files = folder ? readdirSync(folder).filter((file) => file.endsWith('.map')) : [];
  const read = (file: string) => () => parse(readFileSync(join(folder ?? '', file)));
  return [...files.map((file): [string, () => Maze] => [file.slice(0, -4), read(file)]), ...Object.entries(MADE)];
}
