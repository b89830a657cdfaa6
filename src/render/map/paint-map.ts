import type { Game } from '../../game/game.ts';
import type { Spot } from '../../game/level.ts';
import { DOWN, UP } from '../../grid/directions.ts';
import type { Point } from '../../grid/lattice.ts';
import { clamp } from '../../options/clamp.ts';
import { STOREY_HEIGHT } from '../../space/dimensions.ts';
import type { MapWindow } from './map-window.ts';

const INK = '#14161f';
const PARCHMENT = '#f6efe0';
/** World units of room around the maze, where the player lands. */
const MARGIN = 2;

/** Each thing has a shape of its own as well as a colour. Outlines are in a box from −1 to 1. */
const MARKS = {
  exit: ['#2fbf71', 'M0-1.1.3-.4 1.1-.35.5.2.7 1 0 .55-.7 1-.5.2-1.1-.35-.3-.4Z'],
  gem: ['#ff5cb8', 'M0-.8.7 0 0 .8-.7 0Z'],
  key: ['#ffc933', 'M-.2-.2H1V.5H.6V.15H-.2A.45.45 0 1 1-.2-.2Z'],
  pin: ['#38c8ff', 'M0 .9-.55-.2A.62.62 0 1 1 .55-.2Z'],
  chalk: ['#ffffff', 'M-.5-.7 0-.2.5-.7.7-.5.2 0 .7.5.5.7 0 .2-.5.7-.7.5-.2 0-.7-.5Z'],
  pad: ['#b48cff', 'M-.7.6V0L0-.7.7 0V.6L0 0Z'],
  up: ['#c98a4b', 'M0-.9.7-.1H-.7Z'],
  down: ['#c98a4b', 'M0 .9.7.1H-.7Z'],
  plain: ['#a5692f', 'M-.5-.5H.5V.5H-.5Z'],
  locked: ['#e5484d', 'M-.6-.1H-.4A.4.6 0 0 1 .4-.1H.6V.7H-.6Z'],
  secret: ['#d26bff', 'M-.7-.7H.7V.7H-.7ZM-.3-.3V.3H.3V-.3Z'],
  player: ['#ff5c33', 'M.55 0A.55.55 0 1 1 .55-.01ZM.8-.6 1.8 0 .8.6Z'],
} as const;

/** Draws the overhead map, as large as fits in the middle of a canvas. North is up. */
export function paintMap(context: CanvasRenderingContext2D, map: MapWindow, { level, state }: Game): void {
  const { width, height } = context.canvas;
  const scale = Math.min(width / (map.size.x + 2 * MARGIN), height / (map.size.y + 2 * MARGIN));
  context.reset();
  context.translate(width / 2, height / 2);
  context.scale(scale, scale);
  context.translate(-map.origin.x - map.size.x / 2, -map.origin.y - map.size.y / 2);
  context.fillStyle = `${INK}d9`;
  context.roundRect(
    map.origin.x - MARGIN,
    map.origin.y - MARGIN,
    map.size.x + 2 * MARGIN,
    map.size.y + 2 * MARGIN,
    16 / scale,
  );
  context.fill();
  context.fillStyle = '#565b70';
  context.fill(map.floor);
  for (const [number, area] of map.passages) {
    context.fillStyle = `hsl(${(number * 137.5) % 360} 60% 50%)`;
    context.fill(area);
  }
  context.lineJoin = context.lineCap = 'round';
  context.strokeStyle = PARCHMENT;
  context.lineWidth = Math.max(0.12, 1.5 / scale);
  context.stroke(map.walls);

  const size = Math.max(0.36, (7 * devicePixelRatio) / scale);
  const mark = (kind: keyof typeof MARKS, { x, y }: Point, heading = 0) => {
    const outline = new Path2D(MARKS[kind][1]);
    context.save();
    context.translate(x, y);
    context.rotate(heading);
    context.scale(size, size);
    context.fillStyle = MARKS[kind][0];
    context.strokeStyle = INK;
    context.lineWidth = 0.35;
    context.stroke(outline);
    context.fill(outline);
    context.restore();
  };
  const { grid, linkBits } = level.maze;
  for (const cell of map.shown) {
    if (linkBits[cell] & (1 << UP)) mark('up', grid.centre(cell));
    if (linkBits[cell] & (1 << DOWN)) mark('down', grid.centre(cell));
    const door = level.doors.get(cell);
    if (door) mark(door.kind, door);
  }
  const shown = ({ cell }: { cell: number }) => map.shown.has(cell);
  const onStorey = ({ z }: Spot) => Math.floor(z / STOREY_HEIGHT + 0.01) === state.player.storey;
  for (const pad of level.pads.filter(shown)) mark('pad', pad);
  for (const exit of level.exits.filter(shown)) mark('exit', exit);
  for (const gem of state.gems) if (gem.status === 'loose' && shown(gem)) mark('gem', gem);
  if (level.key && !state.hasKey && shown(level.key)) mark('key', level.key);
  for (const chalk of state.chalk.filter(onStorey)) mark('chalk', chalk);
  for (const pin of state.pins.filter(onStorey)) mark('pin', pin);

  // Out on the plain, the player waits at the map's edge.
  const { x, y, heading } = state.player.pose;
  const within = (at: number, from: number, length: number) => clamp(at, from - 1.3, from + length + 1.3);
  mark('player', { x: within(x, map.origin.x, map.size.x), y: within(y, map.origin.y, map.size.y) }, heading);
}
