import { Box3, Frustum, Matrix4, type PerspectiveCamera, Sphere, Vector3 } from 'three';
import type { Spot } from '../game/level/level.ts';
import { STOREY_HEIGHT, WALL_HEIGHT } from '../space/dimensions.ts';
import { LIGHT_MARGIN } from '../space/light/light-map.ts';
import { CHUNK_SIZE } from '../space/mesh/chunks.ts';
import { OUTSIDE, patchesAround, patchesWithin, TOPS, WALL_SPREAD } from '../space/mesh/parts.ts';
import { DIP } from '../space/relief.ts';
import { portalWalk } from '../space/visibility/portal-walk.ts';
import { SINKING } from './materials.ts';
import type { StoreyLayout } from './storey-layout.ts';

/** Of a tall building, this many storeys above and below the eye are drawn from outside. */
const STOREYS_IN_SIGHT = 24;

/** The chunks that a camera can see, found by the portal walk below the tops of the walls, and by distance above them. */
export class Sight {
  /** The camera's place. */
  eye: Spot = { x: 0, y: 0, z: 0 };
  reach = 0;
  /** Whether the eye is above the walls. */
  aerial = false;
  /** Whether any of the land outside may be in view. */
  outdoors = false;
  /** Out to this distance along the ground, the chunks hide all of the land. */
  covered = 0;
  /** Nearest first, each with the set of its parts that may be seen. */
  chunks: { readonly id: number; readonly parts: number }[] = [];
  private readonly cells = new Set<number>();
  private readonly frustum = new Frustum();
  private readonly matrix = new Matrix4();
  private readonly vector = new Vector3();
  private readonly box = new Box3();
  private readonly sphere = new Sphere();
  private readonly layout: StoreyLayout;

  constructor(layout: StoreyLayout) {
    this.layout = layout;
  }

  /** The wedge of ground under the camera's view. `margin` widens it, in radians. */
  private wedgeOf(camera: PerspectiveCamera, margin: number): { heading: number; spread: number } {
    const bearing = (x: number, y: number) => {
      const ray = this.vector.set(x, y, 0).applyMatrix4(camera.projectionMatrixInverse);
      ray.transformDirection(camera.matrixWorld);
      return Math.atan2(ray.z, ray.x);
    };
    const heading = bearing(0, 0);
    const least = Math.min(...[0, 1, 2, 3].map((i) => Math.cos(bearing((i & 1) * 2 - 1, (i & 2) - 1) - heading)));
    // A corner that points behind the eye means that the view takes in the ground at its feet, or the zenith.
    return { heading, spread: least < 0.05 ? Math.PI : Math.acos(least) + margin };
  }

  /** `wide` allows for a second eye beside the camera. */
  look(camera: PerspectiveCamera, reach: number, wide: boolean): void {
    const { layout } = this;
    const { maze, chunks } = layout;
    const { x, y: z, z: y } = this.vector.setFromMatrixPosition(camera.matrixWorld);
    const storey = layout.storeyAt(z);
    const top = maze.storeys - 1;
    this.eye = { x, y, z };
    this.reach = reach;
    this.aerial = layout.apart > 0 || z > top * STOREY_HEIGHT + WALL_HEIGHT - 0.03;
    this.matrix.copy(camera.projectionMatrix);
    if (wide) this.matrix.elements[0] *= 0.7;
    this.frustum.setFromProjectionMatrix(this.matrix.multiply(camera.matrixWorldInverse));

    const parts = new Map<number, number>();
    const add = (id: number, more: number) => parts.set(id, (parts.get(id) ?? OUTSIDE) | more);
    this.cells.clear();
    this.outdoors = this.aerial;
    if (!this.aerial) {
      const gaze = { x, y, storey, range: reach, ...this.wedgeOf(camera, wide ? 0.25 : 0.02) };
      this.outdoors = portalWalk(maze, gaze, (cell) => {
        const centre = maze.grid.centre(cell);
        this.cells.add(cell);
        chunks.around(centre.x, centre.y, maze.grid.storeyOf(cell), WALL_SPREAD, (id) =>
          add(id, patchesAround(chunks.at(id), centre, WALL_SPREAD)),
        );
      });
    }
    // Beyond this distance along the ground only the flat plan is drawn.
    const across = Math.sqrt(Math.max(0, reach ** 2 - Math.max(0, z - layout.roof) ** 2));
    const toEdge = top > 0 ? 0 : Math.min(x, y, maze.grid.extent.x - x, maze.grid.extent.y - y);
    this.covered = Math.max(0, Math.min(across * (this.aerial ? 1 : SINKING), this.outdoors ? toEdge : Infinity) - 1);
    const middle = this.aerial ? top : storey;
    const storeys = layout.apart ? top : STOREYS_IN_SIGHT;
    for (
      let level = Math.max(0, middle - storeys);
      this.outdoors && level <= Math.min(top, middle + storeys);
      level++
    ) {
      const open = layout.apart > 0 || (this.aerial && level === top);
      const range = layout.apart ? Infinity : across;
      chunks.around(x, y, level, range, (id) =>
        add(id, open ? TOPS | patchesWithin(chunks.at(id), this.eye, range) : OUTSIDE),
      );
    }

    // The eye's own storey sorts first, so that other storeys are dropped when the budget runs out.
    this.chunks = [...parts]
      .map(([id, inSight]) => ({ id, parts: inSight, distance: this.distanceTo(id) }))
      .filter(({ distance }) => distance < reach)
      .map((chunk) => ({ ...chunk, distance: chunk.distance + Math.abs(chunks.at(chunk.id).storey - middle) * 6 }))
      .sort((a, b) => a.distance - b.distance);
  }

  /** From the eye to the nearest part of a chunk, or Infinity when the chunk is out of view. */
  private distanceTo(id: number): number {
    const { box, eye, layout } = this;
    const { x, y, storey } = layout.chunks.at(id);
    const corner = layout.place({ x, y, z: storey * STOREY_HEIGHT }, storey);
    // The box goes down to the ground, toward which a far chunk sinks.
    box.min.set(corner.x - LIGHT_MARGIN, DIP, corner.y - LIGHT_MARGIN);
    box.max.set(corner.x + CHUNK_SIZE + LIGHT_MARGIN, corner.z + 1.5, corner.y + CHUNK_SIZE + LIGHT_MARGIN);
    return this.frustum.intersectsBox(box) ? box.distanceToPoint(this.vector.set(eye.x, eye.z, eye.y)) : Infinity;
  }

  /** Whether a sphere is within the camera's frustum. Walls are not considered. */
  frames({ x, y, z }: Spot, radius: number): boolean {
    return this.frustum.intersectsSphere(this.sphere.set(this.vector.set(x, z, y), radius));
  }

  /** Whether something that stands between the walls, and is at most a cell wide, may be seen. */
  sees(spot: Spot): boolean {
    const { layout, cells } = this;
    const storey = layout.storeyAt(spot.z);
    if (this.aerial)
      return (layout.apart > 0 || storey === layout.maze.storeys - 1) && this.frames(layout.place(spot), 2);
    const home = layout.maze.grid.locate(spot.x, spot.y, storey);
    if (home < 0) return this.outdoors;
    return cells.has(home) || layout.maze.links(home).some((cell) => cells.has(cell));
  }
}
