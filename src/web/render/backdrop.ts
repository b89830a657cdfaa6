import { BufferGeometry, Float32BufferAttribute, type Material, Mesh } from 'three';

/** The backdrop is drawn last, so that it is shaded only where nothing hides it. */
const BACKDROP_ORDER = 2000;

/** The sky (`way` 1) or the land (−1): a pyramid with its base on the horizon, which the shader keeps around the eye. */
export function createBackdrop(material: Material, way: number): Mesh {
  const corners = [0, way, 0, 1, 0, 0, 0, 0, way, -1, 0, 0, 0, 0, -way];
  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(corners, 3))
    .setIndex([0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 1]);
  const mesh = new Mesh(geometry, material);
  mesh.frustumCulled = false;
  mesh.renderOrder = BACKDROP_ORDER;
  return mesh;
}
