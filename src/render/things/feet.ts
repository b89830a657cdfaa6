import { MathUtils, Vector3 } from 'three';
import type { Pose } from '../../game/level/level.ts';
import { distanceBetween } from '../../game/level/pose.ts';
import type { Point } from '../../grid/lattice.ts';
import type { Gait } from '../models/skeleton.ts';

/** The share of a cycle for which a foot is in the air, in a walk and in a run. */
const SWING = [0.36, 0.56];
/** A creature that stands shuffles its feet at so many cycles a second, once one is this share of a cycle out of place. */
const SHUFFLE = { rate: 2, slack: 0.12 };

/** A place that is given in a model's own axes. */
export const ahead = ({ x, y, z, heading }: Pose, forward: number, right: number) => ({
  x: x + Math.cos(heading) * forward - Math.sin(heading) * right,
  y: y + Math.sin(heading) * forward + Math.cos(heading) * right,
  z,
});

/** A creature's feet. Each stays where it was put on the ground until its turn comes to step. */
export class Feet {
  /** In cycles. */
  phase = 0;
  /** From 0, standing, to 1, running. */
  pace = 0;
  private stepping = 0;
  private readonly gait: Gait;
  private readonly feet: { at: Point; from: Point; lifted?: boolean }[];

  constructor(gait: Gait, pose: Pose) {
    this.gait = gait;
    this.feet = gait.feet.map(([x, z]) => ({ at: ahead(pose, x, z), from: ahead(pose, x, z) }));
  }

  /** Follows a body that has moved a distance in some seconds, and gives each foot's place in the model's axes. */
  step(pose: Pose, moved: number, seconds: number): Vector3[] {
    const { gait, feet } = this;
    if (seconds > 0) this.pace = MathUtils.damp(this.pace, Math.min(1, moved / seconds / gait.run), 7, seconds);
    const running = MathUtils.smoothstep(this.pace, 0.55, 0.95);
    const [cycle, swing] = [gait.cycle, SWING].map(([walk, run]) => MathUtils.lerp(walk, run, running));
    const homes = gait.feet.map(([x, z]) => ahead(pose, x, z));
    const restless = feet.some(({ at }, i) => distanceBetween(at, homes[i]) > SHUFFLE.slack * cycle);
    this.phase += moved > 0 ? moved / cycle : Number(restless) * SHUFFLE.rate * seconds;
    this.stepping = moved > 0 ? 1 : MathUtils.damp(this.stepping, Number(restless), 14, seconds);
    const reach = (cycle * (1 - swing)) / 2;
    const [cos, sin] = [Math.cos(pose.heading), Math.sin(pose.heading)];
    return gait.feet.map(([x, z, walk, run], i) => {
      const foot = feet[i];
      const share = ((this.phase + MathUtils.lerp(walk, run, running)) % 1) / swing;
      if (share < 1) {
        const to = ahead(pose, x + (moved > 0 ? reach : 0), z);
        const eased = MathUtils.smoothstep(share, 0, 1);
        foot.at = { x: MathUtils.lerp(foot.from.x, to.x, eased), y: MathUtils.lerp(foot.from.y, to.y, eased) };
      } else if (foot.lifted && moved > 0) {
        // It came down between two frames.
        foot.at = ahead(pose, x + reach - (share - 1) * swing * cycle, z);
      }
      foot.lifted = share < 1;
      // A foot that a sharp turn or a long frame has left out of reach is dragged.
      const strain = distanceBetween(foot.at, homes[i]) / (reach * 1.5);
      const dragged = (axis: 'x' | 'y') => homes[i][axis] + (foot.at[axis] - homes[i][axis]) / strain;
      if (strain > 1) foot.at = { x: dragged('x'), y: dragged('y') };
      if (share >= 1) foot.from = foot.at;
      const [east, south] = [foot.at.x - pose.x, foot.at.y - pose.y];
      const lift = share < 1 ? Math.sin(share * Math.PI) * gait.lift * this.stepping : 0;
      return new Vector3(east * cos + south * sin, lift, south * cos - east * sin);
    });
  }
}
