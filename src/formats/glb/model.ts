import type { Point } from '../../grid/lattice.ts';
import { doorways } from '../../maze/doors.ts';
import { ABSENT, BLOCK, type Maze } from '../../maze/maze.ts';
import { STOREY_HEIGHT } from '../../space/dimensions.ts';
import { torchesOn } from '../../space/light/maze-torches.ts';
import { TORCH_HEIGHT } from '../../space/light/torches.ts';
import { groundOf, plotsOver } from '../../space/mesh/chunks.ts';
import { collisionMesh } from '../../space/mesh/collision-mesh.ts';
import { meshChunk } from '../../space/mesh/mesh-chunk.ts';
import { facesOfPlot, straightRuns } from '../../space/mesh/wall-faces.ts';
import { Container } from './container.ts';
import { Meshes } from './meshes.ts';
import { doorShape, keyShape, secretDoorShape } from './props.ts';

/** In world units. Larger than the game's chunks, since each one's margin is worked on twice. */
const CHUNK_SIDE = 48;
const LIGHT_RANGE = 6;
/** Godot turns a node whose name ends in this into a collision shape that is not drawn. */
const COLLISION_ONLY = '-colonly';

const LIGHTS = 'KHR_lights_punctual';

/** A model while it is being filled. */
interface Model {
  readonly maze: Maze;
  readonly meshes: Meshes;
  readonly nodes: object[];
  /** Adds a node to the model's root, at a place in world units. */
  add(name: string, place: Point, height: number, fields?: object): void;
}

/** The one light that every torch shares. */
function lightFields(metres: number): object {
  // The intensity is in candela. It grows with the square of the scale, so that a wall is as bright at any.
  const torch = {
    name: 'Torch',
    type: 'point',
    color: [1, 0.6, 0.28],
    range: LIGHT_RANGE * metres,
    intensity: 0.5 * metres * metres,
  };
  return { extensionsUsed: [LIGHTS], extensions: { [LIGHTS]: { lights: [torch] } } };
}

/** Adds the walls, floors and torches, and counts the torches. */
function addChunks({ maze, meshes, add }: Model): number {
  const { grid } = maze;
  // Where the cells fill their rectangle, a chunk's ground is one piece.
  const isRectangle = grid.extent.x * grid.extent.y === grid.cellsPerStorey && !maze.fill.includes(ABSENT);
  // Then only blocks and ceilings are left to draw cell by cell.
  const cells = isRectangle && maze.storeys === 1 && !maze.fill.includes(BLOCK) ? [] : undefined;
  let [chunks, lights] = [0, 0];
  for (const plot of plotsOver(grid, CHUNK_SIDE)) {
    const faces = straightRuns(plot, facesOfPlot(maze, plot));
    const arrays = meshChunk(maze, plot, { faces, cells, groundSheet: isRectangle && groundOf(grid, plot) });
    if (arrays.indices.length === 0) continue;
    const height = plot.storey * STOREY_HEIGHT;
    const [name, solidName] = [`Chunk ${chunks}`, `Collision ${chunks++}${COLLISION_ONLY}`];
    add(name, plot, height, { mesh: meshes.visible(name, arrays) });
    const solid = collisionMesh(maze, plot, faces);
    if (solid.indices.length > 0) add(solidName, plot, height, { mesh: meshes.collider(solidName, solid) });
    for (const torch of torchesOn(maze, faces)) {
      add(`Light ${++lights}`, torch, height + TORCH_HEIGHT, { extensions: { [LIGHTS]: { light: 0 } } });
    }
  }
  return lights;
}

/** Each door's collision shape is its child, and moves with it. Locks are numbered from 1. */
function addDoors({ maze, meshes, nodes, add }: Model): void {
  for (const [secret, doors] of Map.groupBy(doorways(maze), (door) => door.secret)) {
    const [kind, shape] = secret ? ['Secret door', secretDoorShape()] : ['Door', doorShape()];
    const [mesh, solid] = [meshes.visible(kind, shape), meshes.collider(`${kind}${COLLISION_ONLY}`, shape)];
    doors.forEach(({ cell, northSouth, lock }, i) => {
      const { x, y } = maze.grid.centre(cell);
      const child =
        nodes.push({ name: `Collision of ${kind.toLowerCase()} ${i + 1}${COLLISION_ONLY}`, mesh: solid }) - 1;
      add(`${kind} ${i + 1}`, northSouth ? { x: x - 0.5, y } : { x, y: y + 0.5 }, 0, {
        mesh,
        children: [child],
        rotation: northSouth ? undefined : [0, Math.SQRT1_2, 0, Math.SQRT1_2],
        extras: lock < 0 ? undefined : { lock: lock + 1 },
      });
    });
  }
}

function addMarks({ maze, meshes, add }: Model): void {
  const addAt = (name: string, cell: number, fields?: object) =>
    add(name, maze.grid.centre(cell), maze.grid.storeyOf(cell) * STOREY_HEIGHT, fields);
  addAt('Start', maze.start);
  for (const goal of maze.goals) addAt('Goal', goal);
  if (maze.locks.length === 0) return;
  const mesh = meshes.visible('Key', keyShape(), 'key');
  for (const [i, { key }] of maze.locks.entries()) addAt(`Key ${i + 1}`, key, { mesh, extras: { lock: i + 1 } });
}

/** A node for each chunk, so that an engine can cull them, and one for each thing. Nodes are not scaled: vertices are. */
export function writeModel(maze: Maze, title: string | undefined, metres: number): Uint8Array {
  const container = new Container();
  const children: number[] = [];
  const nodes: object[] = [{ name: 'Maze', extras: { title, seed: maze.seed }, children }];
  const add: Model['add'] = (name, { x, y }, height, fields) => {
    children.push(nodes.push({ name, translation: [x * metres, height * metres, y * metres], ...fields }) - 1);
  };
  const model = { maze, meshes: new Meshes(container, metres), nodes, add };
  const lights = addChunks(model);
  addDoors(model);
  addMarks(model);
  const scenes = [{ name: title || 'Maze', nodes: [0] }];
  return container.write({ scene: 0, scenes, nodes, ...model.meshes.fields(), ...(lights > 0 && lightFields(metres)) });
}
