import { gridOf } from '../grid/grid.ts';
import { Maze } from '../maze/maze.ts';
import { randomStream, settleSeed } from '../random/seed.ts';
import { aldousBroder } from './algorithms/aldous-broder.ts';
import { backtracker } from './algorithms/backtracker.ts';
import { binaryTree } from './algorithms/binary-tree.ts';
import { division } from './algorithms/division.ts';
import { eller } from './algorithms/eller.ts';
import { growingTree } from './algorithms/growing-tree.ts';
import { huntAndKill } from './algorithms/hunt-and-kill.ts';
import { kruskal } from './algorithms/kruskal.ts';
import { breakThroughBlock, pathFirst } from './algorithms/path-first.ts';
import { prim } from './algorithms/prim.ts';
import { shuffle } from './algorithms/shuffle.ts';
import { sidewinder } from './algorithms/sidewinder.ts';
import { wilson } from './algorithms/wilson.ts';
import { blockOfRoom, withBlockWalls } from './block-walls.ts';
import { Board } from './board.ts';
import { endsByDifficulty } from './difficulty.ts';
import { defaultEnds, type Ends, endsAcross, placeEnds } from './ends.ts';
import { addLoops, breakThroughWall } from './loops.ts';
import { applyMask } from './mask.ts';
import type { Algorithm, GenerateOptions } from './options.ts';
import { carvePicture } from './picture.ts';
import { type Plan, planMaze } from './plan.ts';
import { placeShafts } from './shafts.ts';
import { checkMaskWalk, walksAtRandom } from './walk-limits.ts';
import { weave, wovenCarves } from './weave.ts';

const CARVERS: Record<Exclude<Algorithm, 'path-first'>, (board: Board, plan: Plan) => void> = {
  backtracker,
  shuffle,
  prim,
  kruskal,
  wilson,
  'aldous-broder': aldousBroder,
  'hunt-and-kill': huntAndKill,
  'growing-tree': growingTree,
  eller,
  sidewinder,
  'binary-tree': binaryTree,
  division,
};

/** Gives the finished board, which is a new one where it was woven, and its ends. */
function carve(board: Board, plan: Plan): [Board, Ends] {
  if (plan.algorithm === 'path-first') {
    const ends = pathFirst(board, plan);
    if (plan.loops > 0) addLoops(board, plan.loops, breakThroughBlock);
    return [board, ends];
  }
  if (plan.picture) return [board, carvePicture(board, plan.picture)];
  if (plan.mask) applyMask(board, plan.mask);
  if (plan.size.storeys > 1) placeShafts(board, plan.shafts);
  if (plan.mask && walksAtRandom(plan.algorithm)) checkMaskWalk(plan.algorithm, board);
  CARVERS[plan.algorithm](board, plan);
  const woven = plan.weave > 0 ? weave(board, plan.weave) : board;
  if (plan.loops > 0) addLoops(woven, plan.loops, breakThroughWall);
  if (plan.difficulty) return [woven, endsByDifficulty(woven, plan.difficulty)];
  const usual = plan.mask?.proportional ? endsAcross(woven) : defaultEnds(woven);
  return [woven, plan.start || plan.goal ? placeEnds(woven, usual, plan) : usual];
}

/** The maze as it is carved, which for most algorithms is with thin walls whatever the plan's. */
function carvedMaze(plan: Plan, options: GenerateOptions, log?: number[]): Maze {
  const seed = settleSeed(options.seed);
  const board = new Board(gridOf(plan.size), randomStream(seed, 'layout'), log);
  const [{ grid, linkBits, fill }, { start, goals, openings }] = carve(board, plan);
  const walls = plan.algorithm === 'path-first' ? 'block' : 'thin';
  return new Maze({ grid, walls, linkBits, fill, start, goals, openings, seed });
}

/** Makes a maze. The same options and seed give the same maze in every engine and every release. */
export function generate(options: GenerateOptions = {}): Maze {
  const plan = planMaze(options);
  const maze = carvedMaze(plan, options);
  return maze.walls === plan.walls ? maze : withBlockWalls(maze);
}

/** A maze and the order of its making. */
export interface Carving {
  readonly maze: Maze;
  /** Every link once, in the order carved: link i joins cells `carves[2 * i]` and `carves[2 * i + 1]`. */
  readonly carves: Int32Array;
}

/** Makes the same maze as `generate`, and records the order of its carves for showing it being made. */
export function generateWithCarves(options: GenerateOptions = {}): Carving {
  const plan = planMaze(options);
  const log: number[] = [];
  const carved = carvedMaze(plan, options, log);
  if (carved.walls === plan.walls) {
    return { maze: carved, carves: Int32Array.from(plan.weave > 0 ? wovenCarves(carved, log) : log) };
  }

  // A link between rooms is two links between blocks, unless it is a ladder.
  const maze = withBlockWalls(carved);
  const carves: number[] = [];
  for (let i = 0; i < log.length; i += 2) {
    const from = blockOfRoom(carved.grid, maze.grid, log[i]);
    const to = blockOfRoom(carved.grid, maze.grid, log[i + 1]);
    if (maze.grid.storeyOf(from) === maze.grid.storeyOf(to)) carves.push(from, (from + to) / 2, (from + to) / 2, to);
    else carves.push(from, to);
  }
  for (const { cell } of maze.openings) carves.push(maze.links(cell)[0], cell);
  return { maze, carves: Int32Array.from(carves) };
}
