import {
  BoxGeometry,
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  LatheGeometry,
  Quaternion,
  Vector2,
  Vector3,
} from 'three';
import { SURFACES, type Surface, type Vector } from '../../space/mesh/mesh-builder.ts';
import type { Rgb } from '../textures/texture-painter.ts';

// A model stands on the origin and faces along X, with Y up and Z to its right.

const DRIVERS = ['bone', 'clock', 'action'] as const;

/** A part turns about `pivot`. `swing` is the axis, as long as the greatest angle in radians. */
export interface Joint {
  readonly pivot: Vector;
  readonly swing: Vector;
  readonly driver: 'clock' | 'action';
  readonly phase?: number;
}

export interface Finish {
  readonly colour: Rgb;
  /** The colour that a loft turns to along its length. */
  readonly tip?: Rgb;
  /** How strongly fire shows through cracks in it. */
  readonly embers?: number;
  /** The bone that carries it. */
  readonly bone?: number;
  /** How strongly the part shines by itself. */
  readonly glow?: number;
  /** Whether it is foliage, which is rough and takes each instance's tint. */
  readonly tinted?: boolean;
  /** A texture of the theme, which the colour multiplies. */
  readonly surface?: Surface;
  /** How many sides a round part has. */
  readonly sides?: number;
  readonly faceted?: boolean;
  readonly joint?: Joint;
}

export interface Part {
  readonly shape: BufferGeometry;
  readonly finish: Finish;
}

/** A shape turned about an upright axis, from pairs of a radius and a height that go from the bottom up. */
export function turned(at: Vector, outline: readonly number[], finish: Finish): Part {
  const points = outline.flatMap((radius, i) => (i % 2 ? [] : [new Vector2(radius, outline[i + 1])]));
  return { shape: new LatheGeometry(points, finish.sides ?? 8).translate(...at), finish };
}

export function ball(at: Vector, radii: Vector | number, finish: Finish): Part {
  const rings = Math.ceil((finish.sides ?? 8) * 0.55);
  const outline = Array.from({ length: rings + 1 }, (_, i) => (i / rings) * Math.PI).flatMap((angle) => [
    Math.sin(angle),
    -Math.cos(angle),
  ]);
  const part = turned([0, 0, 0], outline, finish);
  const scale: Vector = typeof radii === 'number' ? [radii, radii, radii] : radii;
  part.shape.scale(...scale).translate(...at);
  return part;
}

/** A tapering rod through some places, each followed by the radius there. */
export function rod(knots: readonly (readonly [...Vector, number])[], finish: Finish): Part[] {
  return knots.slice(1).map(([x, y, z, radius], i) => {
    const [fromX, fromY, fromZ, fromRadius] = knots[i];
    const span = new Vector3(x - fromX, y - fromY, z - fromZ);
    const tip = i === knots.length - 2 && radius > 0.012 ? [0, span.length() + radius * 0.4] : [];
    // Each length starts inside the one before, which hides the gap at a bend.
    const outline = [fromRadius, i ? -fromRadius * 0.4 : 0, radius, span.length(), ...tip];
    const part = turned([0, 0, 0], outline, { sides: 6, ...finish });
    const lean = new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), span.normalize());
    part.shape.applyQuaternion(lean).translate(fromX, fromY, fromZ);
    return part;
  });
}

export function slab(at: Vector, size: Vector, finish: Finish): Part {
  return { shape: new BoxGeometry(...size).translate(...at), finish };
}

/** The parts for the left side (−1) and the right (1). */
export const paired = (side: (way: number) => (Part | Part[])[]): Part[] => [-1, 1].flatMap((way) => side(way).flat());

/** Parts evenly spaced round an upright axis, each made from its place on the unit circle. */
export function ringed(count: number, make: (x: number, z: number, index: number) => Part | Part[]): Part[] {
  return Array.from({ length: count }, (_, i) => {
    const angle = ((i + 0.5) / count) * 2 * Math.PI;
    return make(Math.cos(angle), Math.sin(angle), i);
  }).flat();
}

/** Joins parts into one geometry, with the attributes that the model shader reads. */
export function assemble(parts: readonly (Part | Part[])[]): BufferGeometry {
  const columns: Record<string, number[]> = { position: [], normal: [], paint: [], skin: [], pivot: [], swing: [] };
  for (const { shape, finish } of parts.flat()) {
    const { joint, glow = 0, embers = 0, tinted, faceted, surface, colour, tip = colour } = finish;
    const triangles = shape.toNonIndexed();
    if (faceted) triangles.computeVertexNormals();
    const { position, normal, bone, along } = triangles.attributes;
    const [base, end, blend] = [colour, tip, 0].map((one) => new Color(one));
    const skin = [surface ? SURFACES.indexOf(surface) : -1, tinted ? 1 : 0, embers];
    const swing = joint ? [...joint.swing, joint.phase ?? 0] : [0, 0, 0, 0];
    const [a, b, c] = [0, 0, 0].map(() => new Vector3());
    for (let first = 0; first < position.count; first += 3) {
      a.fromBufferAttribute(position, first);
      b.fromBufferAttribute(position, first + 1).sub(a);
      c.fromBufferAttribute(position, first + 2).sub(a);
      // Half the triangles at the pole of a turned shape have no area.
      if (b.cross(c).lengthSq() < 1e-16) continue;
      columns.position.push(...position.array.subarray(first * 3, first * 3 + 9));
      columns.normal.push(...normal.array.subarray(first * 3, first * 3 + 9));
      for (let vertex = first; vertex < first + 3; vertex++) {
        blend.lerpColors(base, end, (along?.getX(vertex) ?? 0) ** 2);
        columns.paint.push(blend.r, blend.g, blend.b, glow);
        columns.skin.push(...skin);
        if (joint) columns.pivot.push(...joint.pivot, DRIVERS.indexOf(joint.driver));
        else columns.pivot.push(bone?.getX(vertex) ?? finish.bone ?? -1, 0, 0, 0);
        columns.swing.push(...swing);
      }
    }
  }
  const geometry = new BufferGeometry();
  const vertices = columns.position.length / 3;
  for (const [name, values] of Object.entries(columns)) {
    geometry.setAttribute(name, new Float32BufferAttribute(values, values.length / vertices));
  }
  return geometry;
}
