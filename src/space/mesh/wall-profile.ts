import type { Point } from '../../grid/lattice.ts';
import { WALL_HEIGHT } from '../dimensions.ts';
import { type MeshBuilder, raised, type Surface, type Vector } from './mesh-builder.ts';
import { randomAt } from './scatter.ts';
import type { Face, FaceEnd } from './wall-faces.ts';

/**
 * A wall's cross-section from the ground up. Each step is how far it stands out from the face, its height as a
 * share of the wall's, and the surface that leads up to it.
 */
export interface WallProfile {
  readonly steps: readonly (readonly [out: number, height: number, surface: Surface])[];
  /** Whether light blends over the steps and corners, as on a hedge. */
  readonly rounded?: boolean;
  /** How far the face bulges here and there, as rock does. Its top edge stays straight. */
  readonly rough?: number;
}

export const FLAT_WALL: WallProfile = {
  steps: [
    [0, 0, 'wall'],
    [0, 1, 'wall'],
  ],
};

const pushed = (end: FaceEnd, out: number): Point => ({ x: end.x + end.mitre.x * out, y: end.y + end.mitre.y * out });

function addRounded(mesh: MeshBuilder, face: Face, { steps }: WallProfile): void {
  const rows = steps.map(([out, height, surface], i) => {
    const [below, above] = [steps[Math.max(0, i - 1)], steps[Math.min(steps.length - 1, i + 1)]];
    const [rise, lean] = [above[1] - below[1], below[0] - above[0]];
    return [face.from, face.to].map((end) => {
      const place = raised(pushed(end, out), height * face.height);
      const [x, z] = [face.normal.x + end.mitre.x * 0.4, face.normal.y + end.mitre.y * 0.4];
      const scale = rise / Math.hypot(x, z);
      const size = Math.hypot(rise, lean);
      const normal: Vector = [(x * scale) / size, lean / size, (z * scale) / size];
      return mesh.vertex(place, normal, mesh.across(place, face.normal.x, face.normal.y), place[1], surface);
    });
  });
  for (let i = 1; i < rows.length; i++) mesh.fan([rows[i - 1][0], rows[i - 1][1], rows[i][1], rows[i][0]]);
}

/** Facets between points that each stand out by chance. An end's points depend on its place, so that faces meet. */
function addRough(mesh: MeshBuilder, face: Face, { steps, rough = 0 }: WallProfile): void {
  const middle = { ...face.middle, root: face.middle, mitre: face.normal };
  const columns = (face.length > 0.5 ? [face.from, middle, face.to] : [face.from, face.to]).map((end) => {
    const random = randomAt(end);
    return steps.map(([out, height], i) => {
      if (i === steps.length - 1) return raised(pushed(end, out), height * face.height);
      const lift = i > 0 ? (random() - 0.5) * 0.17 : 0;
      return raised(pushed(end, out + rough * (random() * 1.3 - 0.3)), (height + lift) * face.height);
    });
  });
  for (let column = 1; column < columns.length; column++) {
    const [left, right] = [columns[column - 1], columns[column]];
    for (let i = 1; i < steps.length; i++) {
      const corners = [left[i - 1], right[i - 1], right[i], left[i]];
      // The diagonals alternate, so that no grain runs through the rock.
      const first = (i + column) % 2;
      for (const half of [first, first + 2]) {
        const [a, b, c] = [0, 1, 2].map((corner) => corners[(half + corner) % 4]);
        const normal = facetNormal(a, b, c);
        const u = (place: Vector) => mesh.across(place, face.normal.x, face.normal.y);
        mesh.fan([a, b, c].map((place) => mesh.vertex(place, normal, u(place), place[1], steps[i][2])));
      }
    }
  }
}

function facetNormal(a: Vector, b: Vector, c: Vector): Vector {
  const [p, q] = [b, c].map((corner) => corner.map((value, axis) => value - a[axis]));
  const [x, y, z] = [p[1] * q[2] - p[2] * q[1], p[2] * q[0] - p[0] * q[2], p[0] * q[1] - p[1] * q[0]];
  const size = Math.hypot(x, y, z) || 1;
  // No facet counts as facing straight down, which would make it part of a roof.
  return [x / size, Math.max(-0.49, y / size), z / size];
}

/** Sweeps a profile along a face. */
export function addWall(mesh: MeshBuilder, face: Face, profile: WallProfile): void {
  if (profile.rough) {
    addRough(mesh, face, profile);
    return;
  }
  if (profile.rounded) {
    addRounded(mesh, face, profile);
    return;
  }
  const at = (end: FaceEnd, step: number) =>
    raised(pushed(end, profile.steps[step][0]), profile.steps[step][1] * face.height);
  for (let i = 1; i < profile.steps.length; i++) {
    mesh.polygon([at(face.from, i - 1), at(face.to, i - 1), at(face.to, i), at(face.from, i)], profile.steps[i][2]);
  }
}

/** Covers a wall from the top of a face back to its centre line. */
export function addWallTop(mesh: MeshBuilder, { from, to, height }: Face, { steps }: WallProfile): void {
  const [out] = steps[steps.length - 1];
  const roots = from.root === to.root ? [to.root] : [from.root, to.root];
  mesh.floor([...roots, pushed(to, out), pushed(from, out)], height, height < WALL_HEIGHT ? 'trim' : 'top');
}
