import type { Point } from '../../grid/lattice.ts';
import { WALL_HEIGHT } from '../dimensions.ts';
import { type MeshBuilder, TEXTURE_SPAN, type Vector } from './mesh-builder.ts';
import { randomAt } from './scatter.ts';
import type { Face } from './wall-faces.ts';

/** The four pictures of the foliage texture, in reading order. */
export const SPRIGS = ['leaves', 'grass', 'ivy', 'flowers'] as const;
type Sprig = (typeof SPRIGS)[number];

interface WallToDress {
  readonly mesh: MeshBuilder;
  readonly face: Face;
  readonly random: () => number;
  /** Whether there is sky above the wall, as opposed to another storey. */
  readonly roofless: boolean;
}

/** A place at a share of the way along a face, and a distance out from it. */
function onFace({ from, to, normal }: Face, share: number, out: number): Point {
  return { x: from.x + (to.x - from.x) * share + normal.x * out, y: from.y + (to.y - from.y) * share + normal.y * out };
}

/** Repeats something, on average so many times for each unit of a face's length. */
function strew({ face, random }: WallToDress, perUnit: number, add: (share: number) => void): void {
  for (let left = Math.floor(face.length * perUnit + random()); left > 0; left--) add(random());
}

/** A cut-out picture that is seen from both sides. It stands on `foot`, with `across` as half its width. */
function addSprig({ mesh, face }: WallToDress, sprig: Sprig, foot: Vector, across: Point, rise: Vector): void {
  const index = SPRIGS.indexOf(sprig);
  const normal: Vector = [face.normal.x * 0.8, 0.6, face.normal.y * 0.8];
  const vertices = [0, 1, 1, 0].map((right, i) => {
    const [side, up] = [right * 2 - 1, i >> 1];
    const place: Vector = [
      foot[0] + across.x * side + rise[0] * up,
      foot[1] + rise[1] * up,
      foot[2] + across.y * side + rise[2] * up,
    ];
    const [u, v] = [(index & 1) + 0.01 + right * 0.98, (index >> 1) + 0.01 + up * 0.98];
    return mesh.vertex(place, normal, (u * TEXTURE_SPAN) / 2, (v * TEXTURE_SPAN) / 2, 'foliage');
  });
  mesh.fan(vertices);
  mesh.fan(vertices.toReversed());
}

/** The direction along a face, turned by an angle and scaled. */
function skewed({ normal }: Face, angle: number, length: number): Point {
  const [cos, sin] = [Math.cos(angle) * length, Math.sin(angle) * length];
  return { x: normal.y * cos + normal.x * sin, y: normal.y * sin - normal.x * cos };
}

function addTufts(wall: WallToDress, sprig: Sprig, perUnit: number): void {
  const { face, random } = wall;
  strew(wall, perUnit, (share) => {
    const { x, y } = onFace(face, share, 0.05 + random() * 0.05);
    const size = 0.08 + random() * 0.09;
    addSprig(wall, sprig, [x, 0, y], skewed(face, random() - 0.5, size * 0.6), [0, size, 0]);
  });
}

const ORNAMENTS = {
  /** A capped pier on each free end of a thin wall, and on each projecting corner of a block. */
  piers({ mesh, face, roofless }: WallToDress) {
    const { from, to, normal, turn } = face;
    const isEnd = from.root === to.root && face.length > 0.15;
    const isCorner = turn < -1.5 && to.x === to.root.x && to.y === to.root.y;
    if (!isEnd && !isCorner) return;
    const sunk = isEnd ? 0 : 0.075;
    const centre = { x: to.root.x - to.mitre.x * sunk, y: to.root.y - to.mitre.y * sunk };
    const top = roofless ? WALL_HEIGHT + 0.07 : WALL_HEIGHT - 0.05;
    mesh.box(centre, normal, [0.235, 0.235], [0, top], 'trim');
    mesh.box(centre, normal, [0.275, 0.275], [0, 0.13], 'trim');
    mesh.box(centre, normal, [0.295, 0.295], [top, top + 0.045], 'top');
  },

  merlons({ mesh, face, roofless }: WallToDress) {
    // The two faces of a thin wall share one row, which the face that looks more to the south-east carries.
    const thin = face.from.x !== face.from.root.x || face.from.y !== face.from.root.y;
    if (!roofless || face.length < 0.5 || (thin && face.normal.x + face.normal.y * 1.01 < 0)) return;
    const count = Math.round(face.length * 3);
    for (let i = 0.5; i < count; i++) {
      mesh.box(onFace(face, i / count, -0.08), face.normal, [0.17, 0.2], [WALL_HEIGHT, WALL_HEIGHT + 0.13], 'top');
    }
  },

  /** What is left of higher courses, and the stones that have fallen from them. */
  rubble(wall: WallToDress) {
    const { mesh, face, random, roofless } = wall;
    if (face.length < 0.5) return;
    if (roofless && random() < 0.55) {
      let [share, width, bottom] = [0.35 + random() * 0.3, face.length * (0.35 + random() * 0.3), WALL_HEIGHT];
      do {
        const depth = 0.13 + random() * 0.025;
        mesh.box(onFace(face, share, -0.08), face.normal, [width, depth], [bottom, bottom + 0.125], 'wall');
        share += (random() - 0.5) * 0.15;
        width *= 0.55;
        bottom += 0.125;
      } while (width > 0.14 && random() < 0.5);
    }
    strew(wall, 0.8, (share) => {
      const size = 0.03 + random() * 0.05;
      mesh.box(onFace(face, share, 0.06), skewed(face, random() * 3, 1), [size * 1.5, size], [0, size * 0.7], 'trim');
    });
  },

  /** Shoots that break a hedge's outline. */
  leaves(wall: WallToDress) {
    const { face, random } = wall;
    const shoot = (share: number, height: number, out: number) => {
      const { x, y } = onFace(face, share, out);
      const size = 0.13 + random() * 0.07;
      const lean = size * (0.15 + random() * 0.4);
      const rise: Vector = [face.normal.x * lean, size, face.normal.y * lean];
      addSprig(wall, 'leaves', [x, height, y], skewed(face, (random() - 0.5) * 1.5, size * 0.6), rise);
    };
    if (wall.roofless) strew(wall, 7, (share) => shoot(share, face.height - 0.13 + random() * 0.07, 0));
    strew(wall, face.length < 0.5 ? 40 : 13, (share) => shoot(share, random() * (face.height - 0.2), 0.025));
  },

  ivy(wall: WallToDress) {
    const { face, random } = wall;
    if (face.length < 0.7 || random() > 0.4 || !(wall.roofless || face.outer)) return;
    strew(wall, 2.5, (share) => {
      const { x, y } = onFace(face, 0.2 + share * 0.6, 0.036 + random() * 0.015);
      const drop = 0.35 + random() * 0.35;
      addSprig(wall, 'ivy', [x, face.height + 0.02 - drop, y], skewed(face, 0, drop * 0.36), [0, drop, 0]);
    });
  },

  /** Stalactites under the lip of a wall, and stalagmites at its foot. */
  dripstones(wall: WallToDress) {
    const { mesh, face, random } = wall;
    strew(wall, 2.6, (share) => {
      const hangs = random() < 0.7;
      const centre = onFace(face, share, hangs ? 0.11 + random() * 0.05 : 0.09);
      const [radius, length] = [0.03 + random() * 0.025, 0.1 + random() * 0.22];
      const [base, tip] = hangs ? [WALL_HEIGHT - 0.005, WALL_HEIGHT - length] : [0, length];
      const rim = [0, 1, 2, 3, 4].map((i): Vector => {
        const { x, y } = skewed(face, (i * 2 * Math.PI * (hangs ? 1 : -1)) / 5, radius);
        return [centre.x + x, base, centre.y + y];
      });
      for (const [i, corner] of rim.entries())
        mesh.polygon([corner, rim[(i + 1) % 5], [centre.x, tip, centre.y]], 'trim');
    });
  },

  grass: (wall: WallToDress) => addTufts(wall, 'grass', 3),
  flowers: (wall: WallToDress) => addTufts(wall, 'flowers', 1.4),
};

export type Ornament = keyof typeof ORNAMENTS;

/** Dresses a face. Nothing stands out far enough to meet a player who is against the wall. */
export function addOrnaments(mesh: MeshBuilder, face: Face, ornaments: readonly Ornament[], roofless: boolean): void {
  if (face.height < WALL_HEIGHT) return;
  const wall = { mesh, face, roofless, random: randomAt(face.middle) };
  for (const ornament of ornaments) ORNAMENTS[ornament](wall);
}
