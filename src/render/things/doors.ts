import type { Door } from '../../game/level/level.ts';
import { doorOpenness } from '../../game/rules/game.ts';
import type { DrawnGame } from '../view-types.ts';
import type { Walls } from '../walls.ts';
import type { DrawList } from './draw-list.ts';

const SECRET_VIOLET = 0xe070ff;

/** The sign of a secret door: a crack on each face, and dust on the draught that comes through it. */
function drawSecret(list: DrawList, door: Door, known: boolean): void {
  const [cos, sin] = [Math.cos(door.heading), Math.sin(door.heading)];
  if (known && list.enlargement > 1) {
    list.sprite('ring', door, { size: 0.45 * Math.min(2, list.enlargement), colour: SECRET_VIOLET, rise: 1.05 });
  }
  for (const way of [-1, 1]) {
    const out = (forward: number, aside = 0) => ({
      x: door.x + cos * way * forward - sin * aside,
      y: door.y + sin * way * forward + cos * aside,
      z: door.z,
    });
    if (!list.sight.sees(out(1))) continue;
    const [colour, strength] = known ? [SECRET_VIOLET, 1] : [0x8c9cac, 0.75];
    list.sprite('crack', out(0.506), { to: out(1), size: 0.45, rise: 0.44, colour, strength });
    for (let i = 0; i < 5; i++) {
      const age = (list.time * 0.25 + i / 5) % 1;
      const look = { size: 0.014, colour, rise: 0.12 + i * 0.09 + age * 0.1, strength: Math.sin(age * Math.PI) };
      list.sprite('spark', out(0.53 + age * 0.35, i % 2 ? 0.27 : -0.27), look);
    }
  }
}

/** Draws doors as they swing, and secret ones as they sink. */
export class Doors {
  /** Which way each opened door swung: away from where the player then stood. */
  private readonly swings = new Map<number, number>();

  draw(list: DrawList, walls: Walls, door: Door, { level, state }: DrawnGame): void {
    const { wizard } = level.rules;
    const openness = doorOpenness(state, door.cell);
    if (door.kind === 'secret') {
      if (openness > 0) walls.sink(door, openness);
      else drawSecret(list, door, wizard || state.doors.has(door.cell));
      return;
    }
    if (!list.sight.sees(door)) return;
    if (openness === 0 || !this.swings.has(door.cell)) {
      const { x, y } = state.player.pose;
      this.swings.set(
        door.cell,
        Math.sign((door.x - x) * Math.cos(door.heading) + (door.y - y) * Math.sin(door.heading)) || 1,
      );
    }
    const action = openness * (2 - openness) * (this.swings.get(door.cell) ?? 1);
    list.model(door.kind === 'locked' ? 'lockedDoor' : 'door', door, { heading: door.heading, action });
    if (list.enlargement > 1 && openness === 0 && wizard)
      list.sprite('ring', door, { size: 0.45, colour: 0xffffff, rise: 1.05, overlaid: true });
  }
}
