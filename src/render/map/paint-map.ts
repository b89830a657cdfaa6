import { isWithin } from '../../game/level/places.ts';
import { fogOf } from '../../game/look/fog.ts';
import type { Game } from '../../game/rules/game.ts';
import { DOWN, UP } from '../../grid/directions.ts';
import type { Point } from '../../grid/lattice.ts';
import { clamp } from '../../options/clamp.ts';
import { STOREY_HEIGHT } from '../../space/dimensions.ts';
import type { MapWindow } from './map-window.ts';
import type { SignShape } from './sign-shape.ts';
import { paintSign, SIGN_INK } from './sign-shape.ts';
import { PLAYER_SIGN, SIGNS, signsOf } from './signs.ts';

const PARCHMENT = '#f6efe0';
/** World units of room around the maze, where the player lands. */
const MARGIN = 2;

/** In CSS pixels: a map that may zoom draws a cell at least this wide, if it can do so without cutting off both axes. */
const LEAST_CELL = 13;

interface MapOptions {
  /** For a look, the compass heading that is up. Otherwise north is. */
  readonly up?: number;
  /** Whether a map that would be a thin strip shows only the part around the player. */
  readonly zoom?: boolean;
}

/** Draws the overhead map, as large as fits in the middle of a clear canvas. */
export function paintMap(
  context: CanvasRenderingContext2D,
  map: MapWindow,
  game: Game,
  { up, zoom }: MapOptions,
): void {
  const { level, state } = game;
  const { width, height } = context.canvas;
  const turn = up === undefined ? 0 : -up - Math.PI / 2;
  const [across, down] = Math.abs(Math.cos(turn)) > 0.5 ? [map.size.x, map.size.y] : [map.size.y, map.size.x];
  const fits = [width / (across + 2 * MARGIN), height / (down + 2 * MARGIN)];
  const scale = clamp(zoom ? LEAST_CELL * devicePixelRatio : 0, Math.min(...fits), Math.max(...fits));
  const middle = (axis: 'x' | 'y', pixels: number) => {
    const centre = map.origin[axis] + map.size[axis] / 2;
    const slack = zoom ? Math.max(0, map.size[axis] / 2 + MARGIN - pixels / scale / 2) : 0;
    return clamp(state.player.pose[axis], centre - slack, centre + slack);
  };
  context.translate(width / 2, height / 2);
  context.rotate(turn);
  context.scale(scale, scale);
  context.translate(-middle('x', width), -middle('y', height));
  context.fillStyle = `${SIGN_INK}d9`;
  context.roundRect(
    map.origin.x - MARGIN,
    map.origin.y - MARGIN,
    map.size.x + 2 * MARGIN,
    map.size.y + 2 * MARGIN,
    16 / scale,
  );
  context.fill();
  context.fillStyle = '#565b70';
  context.fill(map.floor, 'evenodd');
  for (const [number, area] of map.passages) {
    context.fillStyle = `hsl(${(number * 137.5) % 360} 60% 50%)`;
    context.fill(area);
  }
  context.lineJoin = context.lineCap = 'round';
  context.strokeStyle = PARCHMENT;
  context.lineWidth = Math.max(0.12, 1.5 / scale);
  context.stroke(map.walls);

  const size = Math.max(up === undefined ? 0.36 : 0.5, (7 * devicePixelRatio) / scale);
  const mark = (shape: SignShape, { x, y }: Point, heading = -turn) => {
    context.save();
    context.translate(x, y);
    context.rotate(heading);
    context.scale(size, size);
    paintSign(context, shape);
    context.restore();
  };

  const { maze } = level;
  for (const cell of map.shown) {
    if (maze.hasLink(cell, UP)) mark(SIGNS.up, maze.grid.centre(cell));
    if (maze.hasLink(cell, DOWN)) mark(SIGNS.down, maze.grid.centre(cell));
    const door = level.doors.get(cell);
    if (door) mark(SIGNS[door.kind], door);
  }
  const fog = up === undefined ? null : fogOf(game);
  context.fillStyle = '#c9cdd8';
  if (fog) context.fillRect(fog.x, fog.y, fog.w, fog.h);
  for (const sign of signsOf(game, up !== undefined)) {
    const onStorey = Math.max(0, Math.floor(sign.z / STOREY_HEIGHT + 0.01)) === state.player.storey;
    const fogged = fog && !sign.aboveFog && isWithin(fog, sign);
    if (onStorey && !fogged && (sign.cell === undefined || map.shown.has(sign.cell))) mark(sign.shape, sign);
  }

  // Out on the plain, the player waits at the map's edge.
  const { x, y, heading } = state.player.pose;
  const within = (at: number, from: number, length: number) => clamp(at, from - 1.3, from + length + 1.3);
  mark(PLAYER_SIGN, { x: within(x, map.origin.x, map.size.x), y: within(y, map.origin.y, map.size.y) }, heading);
}
