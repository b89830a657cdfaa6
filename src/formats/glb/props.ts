import { WALL_HEIGHT } from '../../space/dimensions.ts';
import { type MeshArrays, MeshBuilder } from '../../space/mesh/mesh-builder.ts';

// The shapes of things, each about its own origin.

const SOUTH = { x: 0, y: 1 };

function shape(build: (mesh: MeshBuilder) => void): MeshArrays {
  const mesh = new MeshBuilder([0, 0, 0]);
  build(mesh);
  return mesh.finish();
}

/** A leaf that runs east from its hinge, so that turning its node opens it. */
export const doorShape = () => shape((mesh) => mesh.box({ x: 0.5, y: 0 }, SOUTH, [1, 0.08], [0, WALL_HEIGHT], 'wood'));

/** A block that looks like the wall around it. Its origin is where a door's hinge would be. */
export const secretDoorShape = () =>
  shape((mesh) => {
    const corners = [0, 1, 1, 0].map((x, i) => ({ x, y: i < 2 ? -0.5 : 0.5 }));
    for (let i = 0; i < 4; i++) mesh.upright(corners[(i + 1) % 4], corners[i], 0, WALL_HEIGHT, 'wall');
    mesh.floor(corners, WALL_HEIGHT, 'top');
  });

/** A key that floats upright: a square bow, a shaft and two teeth. */
export const keyShape = () =>
  shape((mesh) => {
    const bar = (x: number, width: number, bottom: number, top: number) =>
      mesh.box({ x, y: 0 }, SOUTH, [width, 0.03], [bottom, top], 'trim');
    for (const x of [-0.06, 0.06]) bar(x, 0.03, 0.43, 0.52);
    for (const bottom of [0.4, 0.52]) bar(0, 0.15, bottom, bottom + 0.03);
    bar(0, 0.03, 0.18, 0.4);
    for (const bottom of [0.18, 0.24]) bar(0.05, 0.07, bottom, bottom + 0.03);
  });
