import type { Point } from '../../grid/lattice.ts';
import { BLOCK, type Maze, OPEN } from '../../maze/maze.ts';
import { WALL_HEIGHT } from '../dimensions.ts';
import { cellsNear, originOf, type Plot, plotHolds, widen } from './chunks.ts';
import { type MeshArrays, MeshBuilder } from './mesh-builder.ts';
import { byPatch, PATCHES } from './parts.ts';
import { addCeiling, addFloor, addSills, UNDERSIDE } from './slabs.ts';
import { type Face, fillBeyond, wallFaces } from './wall-faces.ts';
import { addWall, addWallTop, FLAT_WALL, type WallProfile } from './wall-profile.ts';

/** How the game dresses a chunk. Without these, it is the bare maze. */
export interface MeshOptions {
  /** The faces in and around the chunk, where they are known already or include low walls. */
  readonly faces?: readonly Face[];
  /** The cells to draw. By default they are all those of the chunk. */
  readonly cells?: readonly number[];
  readonly profile?: WallProfile;
  /** Adds ornaments to a face. */
  readonly decorate?: (mesh: MeshBuilder, face: Face) => void;
  /** Adds what stands in an open cell. */
  readonly furnish?: (mesh: MeshBuilder, cell: number) => void;
  /** The ground as one sheet, in place of a floor for each cell: its corners, or `true` for the whole chunk. */
  readonly groundSheet?: boolean | readonly Point[];
}

export interface ChunkMesh extends MeshArrays {
  /** Where each part of the chunk ends in `indices`. */
  readonly partEnds: readonly number[];
}

const squareAt = (x: number, y: number, size: number): Point[] =>
  [0, 1, 1, 0].map((east, i) => ({ x: x + east * size, y: i < 2 ? y : y + size }));

/** Whether a block has no open cell beside it or at a corner, so that it is hillside more than wall. */
function isBuried(maze: Maze, cell: number): boolean {
  const sides = maze.grid.sideCount(cell);
  for (let side = 0; side < sides; side++) {
    if (fillBeyond(maze, cell, side) !== BLOCK) return false;
    if (fillBeyond(maze, maze.grid.step(cell, side), (side + 1) % sides) !== BLOCK) return false;
  }
  return true;
}

/** The squares of a chunk that are no part of the maze. */
function addGroundAround(mesh: MeshBuilder, { grid, fill }: Maze, chunk: Plot): void {
  for (let y = chunk.y; y < chunk.y + chunk.size; y++) {
    for (let x = chunk.x; x < chunk.x + chunk.size; x++) {
      if (fill[grid.locate(x, y)] !== OPEN) mesh.floor(squareAt(x, y, 1), 0, 'floor');
    }
  }
}

/** The walls, floors, ceilings and ladders of one chunk of a maze of any shape. */
export function meshChunk(maze: Maze, chunk: Plot, options: MeshOptions = {}): ChunkMesh {
  const { grid, fill } = maze;
  const { profile = FLAT_WALL, decorate, furnish, groundSheet } = options;
  const { x, y, size, storey } = chunk;
  const mesh = new MeshBuilder(originOf(chunk));
  const faces = (options.faces ?? wallFaces(maze, widen(chunk, 3))).filter((face) => plotHolds(chunk, face.middle));
  const cells = options.cells ?? [...cellsNear(grid, chunk)].filter((cell) => plotHolds(chunk, grid.centre(cell)));
  const facesIn = byPatch(chunk, faces, (face) => face.middle);
  const cellsIn = byPatch(chunk, cells, (cell) => grid.centre(cell));
  const addFace = (face: Face) => {
    addWall(mesh, face, profile);
    decorate?.(mesh, face);
    if (face.outer && storey > 0) mesh.upright(face.from, face.to, UNDERSIDE, 0, 'trim');
    if (face.height < WALL_HEIGHT) addWallTop(mesh, face, profile);
  };

  const grounded = groundSheet && storey === 0;
  // One sheet would cover the ways that dip under bridges.
  const sheet = grounded && maze.bridges.length === 0;
  const partEnds: number[] = [];
  for (let patch = 0; patch < PATCHES; patch++) {
    for (const face of facesIn[patch]) if (!face.outer) addFace(face);
    for (const cell of cellsIn[patch]) {
      if (fill[cell] !== OPEN) continue;
      if (!sheet) addFloor(mesh, maze, cell);
      if (storey < maze.storeys - 1) addCeiling(mesh, maze, cell);
      furnish?.(mesh, cell);
    }
    partEnds.push(mesh.indexCount);
  }

  for (const face of faces) if (face.outer) addFace(face);
  if (sheet) mesh.floor(groundSheet === true ? squareAt(x, y, size) : groundSheet, 0, 'floor');
  else if (grounded) addGroundAround(mesh, maze, chunk);
  if (storey > 0) for (const cell of cells) if (fill[cell] === OPEN) addSills(mesh, maze, cell);
  partEnds.push(mesh.indexCount);

  for (let patch = 0; patch < PATCHES; patch++) {
    for (const face of facesIn[patch]) if (face.height === WALL_HEIGHT) addWallTop(mesh, face, profile);
    for (const cell of cellsIn[patch]) {
      if (fill[cell] === BLOCK) mesh.floor(grid.corners(cell), WALL_HEIGHT, isBuried(maze, cell) ? 'land' : 'top');
    }
    partEnds.push(mesh.indexCount);
  }
  return { ...mesh.finish(), partEnds };
}
