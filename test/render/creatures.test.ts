import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { RIGS } from '../../src/render/models/models.ts';
import { carried, limb, MOST_BONES, ROOT } from '../../src/render/models/skeleton.ts';
import { ahead, Feet } from '../../src/render/things/feet.ts';

const FRAME = 1 / 60;

test.each(Object.entries(RIGS))("the %s's feet stay where they are put, at a walk and at a run", (_, rig) => {
  for (const speed of [rig.gait.run * 0.4, rig.gait.run]) {
    const pose = { x: 0, y: 0, z: 0, heading: 0.7, pitch: 0 };
    const footing = new Feet(rig.gait, pose);
    let [before, planted, lifted] = [[], 0, 0];
    for (let frame = 0; frame < 300; frame++) {
      Object.assign(pose, ahead(pose, speed * FRAME, 0));
      const feet = footing.step(pose, speed * FRAME, FRAME);
      const now = feet.map(({ x, y, z }) => ({ ...ahead(pose, x, z), lift: y }));
      for (const [i, { x, y, lift }] of frame > 100 ? now.entries() : []) {
        if (lift > 0) lifted++;
        else if (before[i].lift === 0 && ++planted)
          expect(Math.hypot(x - before[i].x, y - before[i].y)).toBeLessThan(1e-9);
      }
      before = now;
      const bones = rig.pose({
        time: frame,
        gait: frame,
        pace: footing.pace,
        feet,
        crouch: 0,
        rear: 0,
        gape: 0,
        yaw: 0,
        pitch: 0,
      });
      expect(bones.length <= MOST_BONES && bones.every(({ elements }) => elements.every(Number.isFinite))).toBe(true);
    }
    expect(Math.min(planted, lifted)).toBeGreaterThan(40);
  }
});

test('a limb reaches its target without coming apart', () => {
  const joints = [
    [0, 1, 0],
    [0.3, 0.5, 0],
    [0, 0, 0],
  ];
  const target = new Vector3(0.4, 0.3, 0.2);
  const [upper, lower, end] = limb(ROOT, joints, target);
  const gaps = [
    carried(upper, joints[0]).distanceTo(new Vector3(0, 1, 0)),
    carried(upper, joints[1]).distanceTo(carried(lower, joints[1])),
    carried(lower, joints[2]).distanceTo(target),
    carried(end, joints[2]).distanceTo(target),
  ];
  expect(Math.max(...gaps)).toBeLessThan(1e-9);
});
