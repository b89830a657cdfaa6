import type { Grid } from '../../grid/grid.ts';
import type { Arc, Point } from '../../grid/lattice.ts';
import { type CurvePen, traceArc } from './pens.ts';

/** A place on a line, reached from the one before it along an arc or else straight. */
export interface Step extends Point {
  readonly arc?: Arc;
}

/** A straight or curved stretch. `sweep` is signed, in radians. */
interface Stretch {
  readonly from: Point;
  readonly to: Point;
  readonly arc: Arc | undefined;
  readonly sweep: number;
  readonly length: number;
}

const TOLERANCE = 1e-6;
/** The handles of a rounded corner, as a share of its legs. This makes a right angle nearly a quarter circle. */
const HANDLE = 0.56;

const angleOn = ({ centre }: Arc, { x, y }: Point) => Math.atan2(y - centre.y, x - centre.x);

function stretchOf(from: Point, to: Point, arc: Arc | undefined, sweep: number): Stretch {
  const length = arc ? Math.abs(sweep) * arc.radius : Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
  return { from, to, arc, sweep, length };
}

/** Joins the steps that lie along one line or circle. A way that doubles back on a circle is cut short. */
function stretchesOf(steps: readonly Step[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (let i = 1; i < steps.length; i++) {
    const to = steps[i];
    const { arc } = to;
    let from: Point = steps[i - 1];
    const turn = arc ? angleOn(arc, to) - angleOn(arc, from) : 0;
    let sweep = turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI));
    const last = stretches.at(-1);
    if (last && last.arc?.radius === arc?.radius) {
      const cross = (from.x - last.from.x) * (to.y - from.y) - (from.y - last.from.y) * (to.x - from.x);
      if (arc || Math.abs(cross) < TOLERANCE) {
        stretches.pop();
        from = last.from;
        sweep += last.sweep;
      }
    }
    const stretch = stretchOf(from, to, arc, sweep);
    if (stretch.length > TOLERANCE) stretches.push(stretch);
  }
  return stretches;
}

/** The place so far along a stretch, and `ahead` further along its tangent there. */
function along({ from, to, arc, sweep, length }: Stretch, distance: number, ahead = 0): Point {
  if (!arc) {
    const share = (distance + ahead) / length;
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  }
  const angle = angleOn(arc, from) + (sweep * distance) / length;
  const [cos, sin, tangent] = [Math.cos(angle), Math.sin(angle), Math.sign(sweep) * ahead];
  return { x: arc.centre.x + arc.radius * cos - tangent * sin, y: arc.centre.y + arc.radius * sin + tangent * cos };
}

/** Traces a line through some steps. Each corner is rounded from `rounding` before it to as far after. */
export function traceSteps(pen: CurvePen, steps: readonly Step[], rounding: number): void {
  const stretches = stretchesOf(steps);
  pen.moveTo(steps[0].x, steps[0].y);
  // A line of no length still has its ends drawn.
  if (stretches.length === 0) pen.lineTo(steps[0].x + 0.01, steps[0].y);
  let begun = 0;
  stretches.forEach((stretch, i) => {
    const { arc, from, sweep, length } = stretch;
    const next = stretches[i + 1];
    const leg = next ? Math.min(rounding, length / 2, next.length / 2) : 0;
    const rest = length - leg - begun;
    if (arc) {
      const start = angleOn(arc, from) + (sweep * begun) / length;
      traceArc(pen, arc.centre.x, arc.centre.y, arc.radius, start, (sweep * rest) / length);
    } else if (rest > TOLERANCE) {
      const { x, y } = leg > 0 ? along(stretch, length - leg) : stretch.to;
      pen.lineTo(x, y);
    }
    begun = leg;
    if (leg === 0) return;
    const [a, b, c] = [along(stretch, length - leg, HANDLE * leg), along(next, leg, -HANDLE * leg), along(next, leg)];
    pen.bezierCurveTo(a.x, a.y, b.x, b.y, c.x, c.y);
  });
}

/** The steps through the middles of some cells. In a round maze they keep to arcs and spokes, and so off the walls. */
export function stepsThrough(grid: Grid, cells: readonly number[]): Step[] {
  if (!grid.lattice.centred) return cells.map((cell) => grid.centre(cell));
  const centre = grid.centre(0);
  const depth = centre.x / grid.height;
  const places = cells.map((cell) => {
    const ring = grid.pointOf(cell).y;
    const arc = { centre, radius: ring && (ring + 0.5) * depth };
    return { arc, angle: angleOn(arc, grid.centre(cell)) };
  });
  const at = ({ radius }: Arc, angle: number) => ({
    x: centre.x + radius * Math.cos(angle),
    y: centre.y + radius * Math.sin(angle),
  });
  return places.flatMap(({ arc, angle }, i): Step[] => {
    const before = places[i - 1];
    if (!before) return [at(arc, angle)];
    // The doorway between two rings is as wide as the outer cell.
    if (before.arc.radius < arc.radius) return [{ ...at(before.arc, angle), arc: before.arc }, at(arc, angle)];
    return [at(arc, before.angle), { ...at(arc, angle), arc }];
  });
}

/**
 * Splits a network into chains that run from junction to junction, so that a pen can round every bend. It gives
 * those that touch some nodes. A ring with no junction ends where it starts.
 */
export function* chainsOf<Node>(nodes: Iterable<Node>, linksOf: (node: Node) => readonly Node[]): Generator<Node[]> {
  const done = new Set<Node>();
  const extend = (chain: Node[]) => {
    for (let node = chain[chain.length - 1]; !done.has(node); chain.push(node)) {
      const links = linksOf(node);
      if (links.length !== 2) break;
      done.add(node);
      node = links[+(links[0] === chain[chain.length - 2])];
    }
    return chain;
  };
  for (const node of nodes) {
    if (done.has(node)) continue;
    const links = linksOf(node);
    done.add(node);
    if (links.length === 0) yield [node];
    else if (links.length === 2) {
      const half = extend([node, links[0]]).reverse();
      yield half[0] === node ? half : extend([...half, links[1]]);
    } else for (const next of links) if (!done.has(next)) yield extend([node, next]);
  }
}
