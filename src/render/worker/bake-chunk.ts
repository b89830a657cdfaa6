import type { Door, Level } from '../../game/level/level.ts';
import { ABSENT, type Maze } from '../../maze/maze.ts';
import { LOW_WALL_HEIGHT } from '../../space/collision/barrier.ts';
import { STOREY_HEIGHT, WALL_HEIGHT, wallInset } from '../../space/dimensions.ts';
import type { Sun } from '../../space/light/daylight.ts';
import { bakeLight, darknessAt, LIGHT_MARGIN } from '../../space/light/light-map.ts';
import { placeTorches, TORCH_RANGE, type Torch } from '../../space/light/torches.ts';
import { cellsNear, type Plot, plotHolds, widen } from '../../space/mesh/chunks.ts';
import type { MeshBuilder } from '../../space/mesh/mesh-builder.ts';
import { type ChunkMesh, meshChunk } from '../../space/mesh/mesh-chunk.ts';
import { addOrnaments } from '../../space/mesh/ornaments.ts';
import { ROOFS } from '../../space/mesh/roofs.ts';
import { lowWallFaces, wallFaces } from '../../space/mesh/wall-faces.ts';
import type { Theme } from '../themes/theme.ts';

/** The parts of a level that chunks are made from. In `maze`, a secret door is a block until it opens. */
export interface ChunkSource extends Pick<Level, 'doors' | 'darkRooms' | 'lowWalls'> {
  readonly maze: Maze;
  readonly theme: Theme;
  readonly sun: Sun;
}

export interface BakedChunk {
  readonly mesh: ChunkMesh;
  readonly light: Uint8Array;
  readonly torches: readonly Torch[];
}

const INDOOR_TORCH_SPACING = 2.7;

/** Two jambs, and a lintel that carries the wall across. */
function addDoorway(mesh: MeshBuilder, { x, y, heading }: Door): void {
  const way = { x: Math.cos(heading), y: Math.sin(heading) };
  for (const side of [-1, 1]) {
    const beside = (out: number) => ({ x: x - way.y * side * out, y: y + way.x * side * out });
    mesh.box(beside(0.44), way, [0.12, 0.24], [0, 0.82], 'trim');
    mesh.box(beside(0.42), way, [0.16, 0.28], [0.74, 0.82], 'trim');
  }
  mesh.box({ x, y }, way, [1, 0.26], [0.82, WALL_HEIGHT - 0.01], 'trim');
}

/** Whether cells of the maze cover a chunk exactly, and no other storey looks down on it. */
function isTiledByCells({ shape, storeys, grid, fill }: Maze, chunk: Plot): boolean {
  if (shape !== 'square' || storeys > 1) return false;
  const cells = [...cellsNear(grid, chunk)].filter(
    (cell) => fill[cell] !== ABSENT && plotHolds(chunk, grid.centre(cell)),
  );
  return cells.length === chunk.size ** 2;
}

/** A chunk's mesh, torches and light. An `ornate` one has the theme's mouldings and ornaments. */
export function bakeChunk(source: ChunkSource, chunk: Plot, ornate: boolean): BakedChunk {
  const { maze, theme, sun } = source;
  const topmost = chunk.storey === maze.storeys - 1;
  const roofless = topmost && !theme.ceiling;
  const spacing = topmost ? theme.torches.spacing : INDOOR_TORCH_SPACING;
  const lit = widen(chunk, LIGHT_MARGIN + TORCH_RANGE);
  const faces = wallFaces(maze, widen(lit, spacing ?? 0));
  for (const { from, to, z } of source.lowWalls) {
    if (Math.round(z / STOREY_HEIGHT) !== chunk.storey || !plotHolds(lit, from)) continue;
    faces.push(...lowWallFaces(from, to, wallInset(maze) * 0.9 || 0.07, LOW_WALL_HEIGHT));
  }
  const darkRooms = source.darkRooms.filter(
    ({ x, y, w, h }) => x < lit.x + lit.size && y < lit.y + lit.size && x + w > lit.x && y + h > lit.y,
  );
  // No torch hangs in a dark room, or on a door or the wall that hides one.
  const doorAt = (x: number, y: number) => source.doors.has(maze.grid.locate(x, y, chunk.storey));
  const torches = (spacing ? placeTorches(faces, spacing) : []).filter(
    ({ x, y, normal }) => !darknessAt(darkRooms, x, y) && !doorAt(x, y) && !doorAt(x - normal.x / 2, y - normal.y / 2),
  );
  const mesh = meshChunk(maze, chunk, {
    faces,
    // A floor for each cell is drawn only where it is in sight, which spares a software renderer a fifth of a frame.
    groundSheet: ornate || !isTiledByCells(maze, chunk),
    profile: ornate || theme.profile.rough ? theme.profile : undefined,
    decorate: ornate ? (builder, face) => addOrnaments(builder, face, theme.ornaments, roofless) : undefined,
    furnish(builder, cell) {
      if (topmost && theme.ceiling) ROOFS[theme.ceiling](builder, maze, cell);
      const door = source.doors.get(cell);
      if (door && door.kind !== 'secret') addDoorway(builder, door);
    },
  });
  return {
    mesh,
    light: bakeLight(maze, chunk, { sun, faces, torches, darkRooms }),
    torches: torches.filter((torch) => plotHolds(chunk, torch)),
  };
}
