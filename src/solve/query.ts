import { GameMap, type MazeOrMap } from '../maze/game-map.ts';
import { checkMaze, checkOpenCell, requireSquare } from '../maze/guards.ts';
import { checkCell } from '../maze/maze.ts';
import type { OptionsOf } from '../options/declare.ts';
import { CELL_LIMIT } from '../options/limits.ts';
import { MazeError, quote } from '../options/maze-error.ts';
import { CORNER_RULES, type CornerRule } from './moves.ts';

// The options that routes and distances share, and their checks.

export const MOVE_OPTIONS = {
  diagonal: { kind: 'flag', help: 'Allow diagonal steps that cut no corner (square block maps only)' },
  /** How many of the two squares beside a diagonal step may be walls: `never` any, `one`, or `both`. */
  cutCorners: { kind: 'choice', choices: CORNER_RULES, default: 'never', help: 'Walls that a diagonal step may pass' },
} as const;

export const QUERY_OPTIONS = {
  /** Where no goal is reached, go as near to one as can be. The route then has `partial: true`. */
  nearest: { kind: 'flag', help: 'Go as near as can be to a goal that cannot be reached' },
  /** Give up after exploring this many cells. */
  maxCells: { kind: 'integer', min: 1, max: CELL_LIMIT, help: 'Give up after exploring this many cells' },
} as const;

/** Which steps may be taken. */
export type MoveOptions = OptionsOf<typeof MOVE_OPTIONS>;

/** One cell, or a list of them. */
export type Cells = number | Iterable<number>;

export interface AvoidOption {
  /** Cells that are taken for this query, as by other monsters. A route's own ends are never avoided. */
  avoid?: Iterable<number>;
}

/** What can differ from one route to the next. */
export type QueryOptions = OptionsOf<typeof QUERY_OPTIONS> & AvoidOption;

/** Refuses anything but a maze or a map, for callers without types. */
export function checkMazeOrMap(map: unknown): asserts map is MazeOrMap {
  if (!(map instanceof GameMap)) checkMaze(map, ', or a map from createMap');
}

/** The rule for diagonal steps, where they are asked for and have a meaning. */
export function cornerRuleOf(map: MazeOrMap, { diagonal, cutCorners }: MoveOptions): CornerRule | undefined {
  if (cutCorners && !diagonal) throw new MazeError('conflicting-options', 'cutCorners needs diagonal to be true');
  if (!diagonal) return undefined;
  if (!(map instanceof GameMap)) requireSquare(map, 'diagonal', { flat: true, blocks: true });
  return cutCorners ?? MOVE_OPTIONS.cutCorners.default;
}

const isList = (value: unknown): value is Iterable<number> =>
  typeof value === 'object' && value !== null && Symbol.iterator in value;

/** An end that was given, or else the maze's own. A map from tiles has none. */
export function endOr<End>(given: End | undefined, own: End | undefined, name: string): End {
  const end = given ?? own;
  if (end !== undefined) return end;
  throw new MazeError('bad-option', `${name} is needed, since this map has no start or goal of its own`);
}

/** One cell or several as a list. Solid ones are refused, unless they are `allowed`. */
export function listOf(map: MazeOrMap, cells: Cells, name: string, solid?: 'allowed'): number[] {
  const check = solid ? checkCell : checkOpenCell;
  return isList(cells) ? Array.from(cells, (cell) => check(map, cell, name)) : [check(map, cells, name)];
}

export function avoidedBy(map: MazeOrMap, { avoid }: AvoidOption): number[] | undefined {
  if (avoid === undefined) return undefined;
  if (!isList(avoid)) throw new MazeError('bad-option', `avoid must be a list of cells, not ${quote(avoid)}`);
  const cells = listOf(map, avoid, 'avoid', 'allowed');
  return cells.length > 0 ? cells : undefined;
}
