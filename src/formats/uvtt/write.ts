import { EAST, NORTH } from '../../grid/directions.ts';
import type { Point } from '../../grid/lattice.ts';
import { type Doorway, doorways } from '../../maze/doors.ts';
import { requireSquare } from '../../maze/guards.ts';
import { FLOOR } from '../../maze/layers.ts';
import type { Maze } from '../../maze/maze.ts';
import { clamp } from '../../options/clamp.ts';
import { grouped } from '../../options/counts.ts';
import { CELL_LIMIT } from '../../options/limits.ts';
import { MazeError } from '../../options/maze-error.ts';
import { torchesOn } from '../../space/light/maze-torches.ts';
import type { Torch } from '../../space/light/torches.ts';
import { plotsOver } from '../../space/mesh/chunks.ts';
import { facesOfPlot } from '../../space/mesh/wall-faces.ts';
import { type Pen, traceWalls } from '../../space/outline.ts';
import { checkFileSize } from '../limits.ts';
import { checkWriting, UVTT_OPTIONS, type WithRoute } from '../options.ts';
import { battleMap } from './battle-map.ts';

/** Pixels a square. Foundry takes no fewer than 50, so by default only a map too large for that has fewer. */
const [USUAL_SCALE, SMALL_SCALE, LEAST_SCALE] = [70, 50, 10];
const USUAL_PIXELS = 16_000_000;
/** A secret door stands this far from the middle of its square, toward its room, so that no alcove gives it away. */
const FLUSH = 0.49;
const TORCH = { range: 5, intensity: 1, color: 'ffffb866', shadows: true };

function scaleFor({ cellCount }: Maze, wanted: number | undefined): number {
  const fitting = (pixels: number) => Math.floor(Math.sqrt(pixels / cellCount));
  const usual = Math.min(fitting(CELL_LIMIT), clamp(fitting(USUAL_PIXELS), SMALL_SCALE, USUAL_SCALE));
  const scale = wanted ?? Math.max(LEAST_SCALE, usual);
  if (scale < LEAST_SCALE)
    throw new MazeError('too-small', `scale must be at least ${LEAST_SCALE} for a battle map, not ${scale}`);
  if (scale <= fitting(CELL_LIMIT)) return scale;
  const pixels = grouped(cellCount * scale * scale);
  throw new MazeError(
    'too-large',
    `a battle map at scale ${scale} needs ${pixels} pixels; the limit is ${grouped(CELL_LIMIT)}`,
  );
}

function linesOfSight(maze: Maze): Point[][] {
  const lines: Point[][] = [];
  const extend = (point: Point) => lines[lines.length - 1].push(point);
  const pen: Pen = {
    moveTo: (x, y) => lines.push([{ x, y }]),
    lineTo: (x, y) => extend({ x, y }),
    closePath: () => extend(lines[lines.length - 1][0]),
    arc() {
      throw new Error('squares have no arcs');
    },
  };
  traceWalls(
    maze,
    pen,
    new Int32Array(maze.cellCount).map((_, cell) => cell),
  );
  return lines;
}

function portalOf({ grid, tileCodes }: Maze, { cell, secret, northSouth }: Doorway): object {
  const centre = grid.centre(cell);
  const roomFirst = tileCodes?.[grid.neighbor(cell, northSouth ? NORTH : EAST)] === FLOOR;
  const shift = secret ? (roomFirst ? FLUSH : -FLUSH) : 0;
  const { x, y } = northSouth ? { x: centre.x, y: centre.y - shift } : { x: centre.x + shift, y: centre.y };
  const bounds = [-0.5, 0.5].map((half) => (northSouth ? { x: x + half, y } : { x, y: y + half }));
  return { position: { x, y }, bounds, rotation: northSouth ? 0 : Math.PI / 2, closed: true, freestanding: false };
}

/**
 * A square maze of one storey as a Universal VTT file (`.dd2vtt`) for virtual tabletops: a battle map with one square a
 * cell, and its walls, doors and torches.
 */
export async function toUvtt(maze: Maze, options: WithRoute<typeof UVTT_OPTIONS> = {}): Promise<string> {
  checkWriting(maze, UVTT_OPTIONS, options);
  requireSquare(maze, 'a Universal VTT map', { flat: true });
  const scale = scaleFor(maze, options.scale);
  const torches: Torch[] = [...plotsOver(maze.grid, 48)].flatMap((plot) => torchesOn(maze, facesOfPlot(maze, plot)));
  const round = (at: number) => Math.round(at * 100) / 100;
  const text = JSON.stringify({
    format: 0.3,
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: maze.width, y: maze.height }, pixels_per_grid: scale },
    line_of_sight: linesOfSight(maze),
    objects_line_of_sight: [],
    portals: doorways(maze).map((door) => portalOf(maze, door)),
    environment: { baked_lighting: false, ambient_light: 'ffffffff' },
    lights: torches.map(({ x, y }) => ({ position: { x: round(x), y: round(y) }, ...TORCH })),
    image: battleMap(maze, torches, scale).toBase64(),
  });
  checkFileSize(text.length, 'this Universal VTT map');
  return text;
}
