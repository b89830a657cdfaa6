import type { Point } from '../../grid/lattice.ts';
import { WALL_HEIGHT } from '../dimensions.ts';
import { type MeshBuilder, raised, type Surface, type Vector } from './mesh-builder.ts';
import type { Face, FaceEnd } from './wall-faces.ts';

/**
 * A wall's cross-section from the ground up. Each step is how far it stands out from the face, its height as a
 * share of the wall's, and the surface that leads up to it.
 */
export interface WallProfile {
  readonly steps: readonly (readonly [out: number, height: number, surface: Surface])[];
  /** Whether light blends over the steps and corners, as on a hedge. */
  readonly rounded?: boolean;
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

/** Sweeps a profile along a face. */
export function addWall(mesh: MeshBuilder, face: Face, profile: WallProfile): void {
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
