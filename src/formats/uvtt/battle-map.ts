import { encode } from 'fast-png';
import { doorways } from '../../maze/doors.ts';
import { CORRIDOR, SECRET_DOOR } from '../../maze/layers.ts';
import type { Maze } from '../../maze/maze.ts';
import { toTiles } from '../../maze/tiles.ts';
import type { Torch } from '../../space/light/torches.ts';
import { hash } from '../../space/mesh/scatter.ts';
import { palette } from './materials.ts';
import { CENTRE, type Feature, paintSquare, type SquareLook } from './paint-square.ts';

/** Each look comes in this many patterns of stone. */
const VARIANTS = 6;

function featuresOf(maze: Maze, torches: readonly Torch[]): Map<number, Feature> {
  const features = new Map<number, Feature>();
  for (const { x, y, normal } of torches) {
    const side = Math.abs(normal.x) > 0.5 ? (normal.x > 0 ? 'west' : 'east') : normal.y > 0 ? 'north' : 'south';
    features.set(maze.grid.locate(x, y), `torch-${side}`);
  }
  for (const { cell, northSouth } of doorways(maze)) features.set(cell, northSouth ? 'door-across' : 'door-along');
  features.set(maze.start, 'stairs-up');
  for (const goal of maze.goals) features.set(goal, 'stairs-down');
  return features;
}

/** For a cell, the set of solid places among the nine at and around it. A secret door is as solid as any wall. */
function surroundings(maze: Maze): (x: number, y: number) => number {
  const { width, height, tiles } = toTiles(maze);
  maze.tileCodes?.forEach((code, cell) => {
    if (code === SECRET_DOOR) tiles[cell] = 1;
  });
  const tileOf = (at: number) => (maze.walls === 'thin' ? 2 * at + 1 : at);
  return (x, y) => {
    let solid = 0;
    for (let i = 0; i < 9; i++) {
      const [column, row] = [tileOf(x) + (i % 3) - 1, tileOf(y) + Math.floor(i / 3) - 1];
      const inside = column >= 0 && column < width && row >= 0 && row < height;
      solid |= (inside ? tiles[row * width + column] : 1) << i;
    }
    return solid;
  };
}

/** The players' picture, as a PNG with no margin. Squares that look alike are painted once. */
export function battleMap(maze: Maze, torches: readonly Torch[], scale: number): Uint8Array {
  const [width, height] = [maze.width * scale, maze.height * scale];
  const data = new Uint8Array(width * height);
  const features = featuresOf(maze, torches);
  const solidAround = surroundings(maze);
  const walls = maze.caveNumbers ? 'rough' : maze.walls;
  const painted = new Map<string, Uint8Array[]>();
  for (let cell = 0; cell < maze.cellCount; cell++) {
    const { x, y } = maze.grid.pointOf(cell);
    const solid = solidAround(x, y);
    const open = !(solid & CENTRE);
    const look: SquareLook = {
      walls,
      solid,
      cobbled: open && maze.tileCodes?.[cell] === CORRIDOR,
      feature: open ? features.get(cell) : undefined,
      variant: Math.floor(hash(x, y) * VARIANTS),
    };
    const key = Object.values(look).join();
    const rows = painted.get(key) ?? paintSquare(look, scale);
    painted.set(key, rows);
    for (let row = 0; row < scale; row++) data.set(rows[row], (y * scale + row) * width + x * scale);
  }
  return encode({ width, height, data, channels: 1, depth: 8, palette: palette() }, { zlib: { level: 2 } });
}
