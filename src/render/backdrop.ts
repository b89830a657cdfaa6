import { type Material, Mesh, PlaneGeometry } from 'three';

/** The backdrop is drawn last, so that it is shaded only where nothing hides it. */
const BACKDROP_ORDER = 2000;

/** The sky (`way` 1) or the land (−1): a rectangle that the shader fits to one side of the horizon. */
export function createBackdrop(material: Material, way: number): Mesh {
  const mesh = new Mesh(new PlaneGeometry(2, 1).translate(0, way / 2, 0), material);
  mesh.frustumCulled = false;
  mesh.renderOrder = BACKDROP_ORDER;
  return mesh;
}
