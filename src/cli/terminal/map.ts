import { CREATURES } from '../../game/creatures/creatures.ts';
import { keysLeft } from '../../game/player/onward.ts';
import type { Game } from '../../game/rules/game.ts';
import { isHiddenDoor } from '../../game/rules/game.ts';
import { EAST, NORTH, SOUTH, WEST } from '../../grid/directions.ts';
import { OPEN } from '../../maze/maze.ts';
import { clamp } from '../../options/clamp.ts';

const ARROWS = ['→', '↓', '←', '↑'];

const WALL = '██';
const BLANK = '  ';

/** What a map shows. A tile is two characters wide, and thin walls are tiles of their own between the cells. */
export interface MapRequest {
  readonly columns: number;
  readonly rows: number;
  /** Whether to show cells that have not been seen. */
  readonly whole: boolean;
}

const stride = ({ level }: Game) => (level.maze.walls === 'thin' ? 2 : 1);

/** The columns that the whole map would take, with room for the landing. */
export function mapWidth(game: Game): number {
  return 2 * (stride(game) * (game.level.maze.width + 4) + 1);
}

function markOf(game: Game, cell: number, whole: boolean): string {
  const { level, state } = game;
  const creature = whole && state.phase !== 'run' && state.creatures.find((one) => one.cell === cell);
  if (level.maze.goals.includes(cell)) return 'E ';
  if (creature) return `${CREATURES[creature.kind].letter} `;
  if (keysLeft(game).some((key) => key.cell === cell)) return 'k ';
  if (state.gems.some((gem) => gem.cell === cell && gem.status === 'loose')) return '* ';
  if (level.doors.has(cell)) return '+ ';
  return state.review && state.route.includes(cell) ? '· ' : BLANK;
}

function tileOf(game: Game, x: number, y: number, whole: boolean): string {
  const { maze } = game.level;
  const shown = (cell: number) =>
    maze.fill[cell] === OPEN && (whole || game.state.seen.has(cell)) && !isHiddenDoor(game, cell);
  const at = (column: number, row: number) => maze.grid.cellAt(column, row);
  if (maze.walls === 'block') {
    const cell = at(x, y);
    if (shown(cell)) return markOf(game, cell, whole);
    const solid = cell >= 0 && (maze.fill[cell] !== OPEN || isHiddenDoor(game, cell));
    return solid && [-1, 0, 1].some((dy) => [-1, 0, 1].some((dx) => shown(at(x + dx, y + dy)))) ? WALL : BLANK;
  }
  // Cell x,y is tile 2x + 1, 2y + 1. A tile between cells is wall if a cell beside it is shown and has one there.
  const [west, east, north, south] = [(x - 1) >> 1, x >> 1, (y - 1) >> 1, y >> 1];
  if (x & y & 1) return shown(at(west, north)) ? markOf(game, at(west, north), whole) : BLANK;
  const walled = (cell: number, ...sides: number[]) => shown(cell) && sides.some((side) => maze.hasWall(cell, side));
  const upright = (side: number) => (x & 1 ? [] : [side]);
  const level = (side: number) => (y & 1 ? [] : [side]);
  const isWall =
    walled(at(west, north), ...upright(EAST), ...level(SOUTH)) ||
    walled(at(east, north), ...upright(WEST), ...level(SOUTH)) ||
    walled(at(west, south), ...upright(EAST), ...level(NORTH)) ||
    walled(at(east, south), ...upright(WEST), ...level(NORTH));
  return isWall ? WALL : BLANK;
}

/** The overhead map, north up: centred if it fits, and otherwise following the player. */
export function mapLines(game: Game, { columns, rows, whole }: MapRequest): string[] {
  const { width, height } = game.level.maze;
  const { x, y, heading } = game.state.player.glide?.to ?? game.state.player.pose;
  const step = stride(game);
  const tile = (place: number) => step * Math.floor(place) + step - 1;
  const first = (player: number, cells: number, room: number) => {
    const tiles = step * cells + step - 1;
    const centred = Math.floor((tiles - room) / 2);
    const following = clamp(player - (room >> 1), -2 * step, tiles + 2 * step - room);
    return room >= tiles ? clamp(centred, player - room + 1, player) : following;
  };
  const across = columns >> 1;
  const left = first(tile(x), width, across);
  const top = first(tile(y), height, rows);
  const arrow = `${ARROWS[(Math.round(heading / (Math.PI / 2)) + 4) % 4]} `;
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: across }, (_, column) =>
      left + column === tile(x) && top + row === tile(y) ? arrow : tileOf(game, left + column, top + row, whole),
    )
      .join('')
      .padEnd(columns),
  );
}

/** The whole maze, at half size if that is what it takes to show more of it. */
export function overviewLines(game: Game, columns: number, rows: number): string[] {
  const { width, height } = game.level.maze;
  const fits = stride(game) * height < rows && 2 * stride(game) * width < columns;
  if (fits) return mapLines(game, { columns, rows, whole: true });
  const lines = mapLines(game, { columns: 2 * columns, rows: 2 * rows, whole: true });
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => {
      const [upper, lower] = [lines[2 * row][2 * column], lines[2 * row + 1][2 * column]];
      const mark = [upper, lower].find((tile) => !'█ ·'.includes(tile));
      return mark ?? ' ▄▀█'[2 * Number(upper === '█') + Number(lower === '█')];
    }).join(''),
  );
}
