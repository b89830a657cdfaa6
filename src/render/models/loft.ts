import { BufferGeometry, CatmullRomCurve3, Float32BufferAttribute, MathUtils, Vector3 } from 'three';
import type { Vector } from '../../space/mesh/mesh-builder.ts';
import type { Finish, Part } from './sculpt.ts';

/** A place and the radius there. A fifth number is the bone that carries it, where 2.5 is half bone 2 and half bone 3. */
export type Knot = readonly [...Vector, radius: number, bone?: number];

export interface LoftFinish extends Finish {
  /** The width from side to side, as a multiple of the radius. */
  readonly wide?: number;
  /** The depth of lengthwise folds, as a share of the radius. */
  readonly folds?: number;
}

/** A smooth skin along a curve through some knots. `detail` multiplies its rings and sides. */
export function loft(knots: readonly Knot[], finish: LoftFinish, detail: number): Part {
  const { wide = 1, folds = 0 } = finish;
  const sides = Math.max(3, Math.round((finish.sides ?? 6) * (1 + (detail - 1) / 2)));
  const rings = knots.length > 2 ? (knots.length - 1) * detail : 1;
  const path = new CatmullRomCurve3(knots.map(([x, y, z]) => new Vector3(x, y, z)));
  const girth = new CatmullRomCurve3(
    knots.map((knot) => new Vector3(knot[3], 0, 0)),
    false,
    'catmullrom',
  );
  const bones = knots.map((knot) => knot[4] ?? finish.bone ?? 0);
  const columns: Record<string, number[]> = { position: [], bone: [], along: [] };
  const indices: number[] = [];
  const across = Math.abs(path.getTangent(0).z) > 0.9 ? new Vector3(1, 0, 0) : new Vector3(0, 0, 1);
  for (let ring = 0; ring <= rings; ring++) {
    const along = ring / rings;
    const [centre, tangent] = [path.getPoint(along), path.getTangent(along)];
    // Each ring keeps as near as it can to the last one's axes, so that the skin does not twist.
    across.projectOnPlane(tangent).normalize();
    const up = tangent.clone().cross(across);
    const knot = along * (knots.length - 1);
    for (let side = 0; side < sides; side++) {
      const angle = (side / sides) * 2 * Math.PI;
      const radius = Math.max(0, girth.getPoint(along).x) * (1 + folds * (side % 2 ? 1 : -1));
      const place = centre.clone().addScaledVector(across, Math.sin(angle) * radius * wide);
      columns.position.push(...place.addScaledVector(up, -Math.cos(angle) * radius));
      columns.bone.push(MathUtils.lerp(bones[Math.floor(knot)], bones[Math.ceil(knot)], knot % 1));
      columns.along.push(along);
      const [here, next] = [side, (side + 1) % sides].map((one) => ring * sides + one);
      if (ring < rings) indices.push(here, next, next + sides, here, next + sides, here + sides);
    }
  }
  const shape = new BufferGeometry().setIndex(indices);
  for (const [name, values] of Object.entries(columns))
    shape.setAttribute(name, new Float32BufferAttribute(values, name === 'position' ? 3 : 1));
  shape.computeVertexNormals();
  return { shape, finish };
}
