import type { Edge } from '../../game/level/level.ts';
import { clamp } from '../../options/clamp.ts';
import { portcullisSign } from '../map/signs.ts';
import { BAR_SPACING } from '../models/props.ts';
import type { DrawnGame } from '../view-types.ts';
import { drawSign } from './aerial-signs.ts';
import type { DrawList } from './draw-list.ts';

/** A portcullis that is up hangs this high. */
const RAISED = 0.82;

function drawGate(list: DrawList, { from, to, z }: Edge, rise = 0): void {
  const [east, south] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(east, south);
  const at = (share: number) => ({ x: from.x + east * share, y: from.y + south * share, z });
  const { x, y } = at(0.5);
  const seen = [-0.2, 0.2].some((out) => list.sight.sees({ x: x + south * out, y: y - east * out, z }));
  if (!seen || list.distanceTo(at(0.5)) > list.sight.reach * 0.7) return;
  const count = Math.round(length / BAR_SPACING);
  for (let i = 0.5; i < count; i++) list.model('bar', at(i / count), { heading: Math.atan2(east, -south), rise });
}

/** Draws the barred openings in the outer wall, and the portcullises. */
export class Gates {
  /** How far each group of portcullises has risen, which follows the state smoothly, and at what time. */
  private raised = [1, 0];
  private raisedAt = 0;

  draw(list: DrawList, { level, state }: DrawnGame): void {
    for (const gate of level.gates) drawGate(list, gate);
    const step = list.time ? 4 * Math.abs(list.time - this.raisedAt) : 1;
    this.raisedAt = list.time;
    this.raised = this.raised.map((share, group) => clamp(share + (group === state.shutGroup ? -step : step), 0, 1));
    for (const one of level.portcullises) {
      const rise = RAISED * this.raised[one.group];
      drawGate(list, one, rise);
      if (list.aerial === 0) drawSign(list, portcullisSign(one, state), { size: 0.13, rise: 1.12 + rise });
    }
  }
}
