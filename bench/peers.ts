// Each peer, driven as its own documents show, with what can be prepared once prepared outside the timed work.
import EasyStar from 'easystarjs';
import astar from 'javascript-astar';
import createPlanner from 'l1-path-finder';
import mazeGeneration from 'maze-generation';
import { type GameMap, type Maze, toTiles } from 'mazewright';
import ndarray from 'ndarray';
import PF from 'pathfinding';
import * as ROT from 'rot-js';

function rowsOf(maze: Maze): number[][] {
  const { width, height, tiles } = toTiles(maze);
  return Array.from({ length: height }, (_, y) => [...tiles.subarray(y * width, (y + 1) * width)]);
}

function ends(maze: Maze | GameMap, from: number, to: number): [number, number, number, number] {
  const [a, b] = [maze.pointOf(from), maze.pointOf(to)];
  return [a.x, a.y, b.x, b.y];
}

export function rotEller(rooms: number): Uint8Array {
  const side = 2 * rooms + 1;
  const tiles = new Uint8Array(side * side);
  new ROT.Map.EllerMaze(side, side).create((x, y, wall) => {
    tiles[y * side + x] = wall;
  });
  return tiles;
}

/** rot-js logs a line when it fails to connect a room, which is not part of its time. */
export function rotRogue(): unknown {
  const { log } = console;
  console.log = () => {};
  const tiles = new Uint8Array(80 * 23);
  new ROT.Map.Rogue(80, 23, {}).create((x, y, wall) => {
    tiles[y * 80 + x] = wall;
  });
  console.log = log;
  return tiles;
}

export function rotFieldOfView(maze: Maze) {
  const { width, height, tiles } = toTiles(maze);
  const view = new ROT.FOV.RecursiveShadowcasting(
    (x, y) => x >= 0 && y >= 0 && x < width && y < height && tiles[y * width + x] === 0,
  );
  return (cell: number, radius: number) => {
    const seen: number[] = [];
    view.compute(cell % width, Math.floor(cell / width), radius, (x, y) => seen.push(y * width + x));
    return seen;
  };
}

export const peerBacktracker = (side: number) => mazeGeneration({ width: side, height: side, seed: 1 });

/** A search spoils its grid, so pathfinding needs a fresh copy for each. `solve` also starts from nothing. */
export function pathfindingSolver(maze: Maze) {
  const grid = new PF.Grid(rowsOf(maze));
  const finder = new PF.BreadthFirstFinder();
  return (from: number, to: number) => finder.findPath(...ends(maze, from, to), grid.clone()).length - 1;
}

export function easystarSolver(maze: Maze) {
  const finder = new EasyStar.js();
  finder.setGrid(rowsOf(maze));
  finder.setAcceptableTiles([0]);
  finder.enableSync();
  return (from: number, to: number) => {
    let steps = -1;
    finder.findPath(...ends(maze, from, to), (path) => {
      steps = path.length - 1;
    });
    finder.calculate();
    return steps;
  };
}

/** Both take the map once, and give the cost of the route that they found. */
export function costSolvers(map: GameMap) {
  const { width, height } = map;
  const weight = (x: number, y: number) => (map.isOpen(y * width + x) ? map.cost(y * width + x) : 0);
  const rows = Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => weight(x, y)));
  const weights = [...new Set(rows.flat())].filter(Boolean);
  const finder = new EasyStar.js();
  finder.setGrid(rows);
  finder.setAcceptableTiles(weights);
  for (const each of weights) finder.setTileCost(each, each);
  finder.enableSync();
  const graph = new astar.Graph(rows);
  const nodeAt = (cell: number) => graph.grid[Math.floor(cell / width)][cell % width];
  return {
    easystarjs(from: number, to: number) {
      let cost = -1;
      finder.findPath(...ends(map, from, to), (path) => {
        cost = path.slice(1).reduce((sum, { x, y }) => sum + rows[y][x], 0);
      });
      finder.calculate();
      return cost;
    },
    'javascript-astar'(from: number, to: number) {
      const cost = astar.astar.search(graph, nodeAt(from), nodeAt(to)).at(-1)?.g ?? 0;
      // It never notes its start as a node to clean, which would spoil later searches.
      graph.markDirty(nodeAt(from));
      return cost;
    },
  };
}

/** The preparation is the call of the function that this returns. */
export function l1Preparer(maze: Maze) {
  const { width, height, tiles } = toTiles(maze);
  return () => createPlanner(ndarray(tiles, [width, height], [1, width]));
}

/** A query fills a list with the route's turns, and gives its length. */
export function l1Router(maze: Maze) {
  const { width } = maze;
  const planner = l1Preparer(maze)();
  return (from: number, to: number): number =>
    planner.search(from % width, (from / width) | 0, to % width, (to / width) | 0, []);
}

/** Returns the length and the milliseconds of the search alone: the copy of the grid that it needs is not counted. */
export function jumpPointSearch(maze: Maze) {
  const grid = new PF.Grid(rowsOf(maze));
  const finder = PF.JumpPointFinder({
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  });
  return (from: number, to: number) => {
    const copy = grid.clone();
    const began = performance.now();
    const path = finder.findPath(...ends(maze, from, to), copy);
    return { ms: performance.now() - began, length: PF.Util.pathLength(path) };
  };
}

/** Half walls at random, four generations and `connect`, as in rot-js's manual. */
export function rotCaves(width: number, height: number): Uint8Array {
  const tiles = new Uint8Array(width * height);
  const map = new ROT.Map.Cellular(width, height);
  map.randomize(0.5);
  for (let generation = 0; generation < 4; generation++) map.create();
  map.connect((x, y, wall) => {
    tiles[y * width + x] = wall;
  }, 0);
  return tiles;
}

export function rotDigger(width: number, height: number): Uint8Array {
  const tiles = new Uint8Array(width * height);
  new ROT.Map.Digger(width, height).create((x, y, wall) => {
    tiles[y * width + x] = wall;
  });
  return tiles;
}
