import { IDLE, type Input } from '../../game/input.ts';
import { clamp } from '../../options/clamp.ts';
import type { Action } from './bindings.ts';
import { type DeviceHost, pastDeadZone } from './device.ts';
import type { MenuMove } from './menu-moves.ts';

/** In the order of the standard mapping: each button's name, its action in play, and its move in a menu. */
const BUTTONS: readonly (readonly [string, Action?, MenuMove?])[] = [
  ['A', 'jump', 'accept'],
  ['B', 'chalk', 'back'],
  ['X', 'use'],
  ['Y', 'map'],
  ['LB', 'pebble'],
  ['RB', 'thread'],
  ['LT', 'look'],
  ['RT', 'run'],
  ['Back', 'describe'],
  ['Start', 'pause', 'back'],
  ['L3', 'run'],
  ['R3', 'lookBack'],
  ['Up', undefined, 'up'],
  ['Down', undefined, 'down'],
  ['Left', undefined, 'left'],
  ['Right', undefined, 'right'],
];
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
const DEAD_ZONE = 0.18;
const STICK_AS_BUTTON = 0.6;
/** Radians a second. */
const PITCH_SPEED = 1.6;

export function buttonName(action: Action): string | undefined {
  // The button for a look spends an updraft when no look is held.
  return BUTTONS.find((button) => button[1] === (action === 'updraft' ? 'look' : action))?.[0];
}

/** Other devices, such as pedals and throttles, rest with an axis at full tilt and would steer by themselves. */
function standardPads(): Gamepad[] {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.mapping === 'standard' ? pad : []));
  } catch {
    // A page that is not secure, or whose host's policy forbids gamepads, has none.
    return [];
  }
}

/** The left stick walks and sidesteps, the right one turns and looks, and the cross walks and turns. */
export class Gamepads {
  private readonly host: DeviceHost;
  private held: boolean[] = [];
  private axes = [0, 0, 0, 0];

  constructor(host: DeviceHost) {
    this.host = host;
  }

  /** Gamepads have no events, so call this every frame. With `menu`, new presses go there instead of to play. Returns whether there was one. */
  poll(menu: ((move: MenuMove) => void) | undefined): boolean {
    const pads = standardPads();
    this.axes = this.axes.map((_, i) => pads.reduce((sum, pad) => sum + pastDeadZone(pad.axes[i] ?? 0, DEAD_ZONE), 0));
    const before = this.held;
    this.held = BUTTONS.map((_, i) => pads.some((pad) => pad.buttons[i]?.pressed));
    if (menu) {
      const [across, down] = this.axes;
      [-down, down, -across, across].forEach((tilt, i) => {
        this.held[UP + i] ||= tilt > STICK_AS_BUTTON;
      });
    }
    if (this.held.includes(true) || this.axes.some(Boolean)) this.host.using('gamepad');
    BUTTONS.forEach(([, action, move], i) => {
      if (!this.held[i] || before[i]) return;
      if (menu && move) menu(move);
      else if (!menu && action) this.host.press(action);
    });
    return this.held.some((down, i) => down && !before[i]);
  }

  holds(action: Action): boolean {
    return BUTTONS.some((button, i) => button[1] === action && this.held[i]);
  }

  read(seconds: number): Input {
    const { keyTurn, invert, runKey } = this.host.settings();
    const [across, down, turn, pitch] = this.axes;
    const cross = (more: number, less: number) => Number(this.held[more] ?? 0) - Number(this.held[less] ?? 0);
    return {
      ...IDLE,
      walk: cross(UP, DOWN) || clamp(-down, -1, 1),
      sidestep: across,
      turn: (cross(RIGHT, LEFT) || turn) * keyTurn,
      lookUp: pitch * PITCH_SPEED * seconds * (invert ? 1 : -1),
      run: runKey === 'hold' && this.holds('run'),
      lookBack: this.holds('lookBack'),
    };
  }
}
