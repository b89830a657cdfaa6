import { IDLE, type Input } from '../../game/input.ts';
import type { Action } from './bindings.ts';
import { type DeviceHost, pastDeadZone } from './device.ts';

const SNAP_TURN = Math.PI / 6;
/** The stick must come back most of the way before it snaps again. */
const SNAP_AT = 0.7;
const REARM_AT = 0.3;
const DEAD_ZONE = 0.2;
/** The `xr-standard` mapping. */
const [TRIGGER, GRIP, STICK, LOWER_BUTTON, UPPER_BUTTON] = [0, 1, 3, 4, 5];
const PRESSES = new Map<number, Action>([
  [TRIGGER, 'use'],
  [STICK, 'lookBack'],
  [LOWER_BUTTON, 'jump'],
  [UPPER_BUTTON, 'look'],
]);
const [STICK_X, STICK_Y] = [2, 3];

/** A headset's controllers. The left stick walks the way the head faces, and the right one turns in snaps. */
export class HeadsetControllers {
  private readonly host: DeviceHost;
  private readonly session: XRSession;
  private armed = true;
  private held = new Set<number>();

  constructor(host: DeviceHost, session: XRSession) {
    this.host = host;
    this.session = session;
  }

  /** `yaw` is how far to the right of the player's heading the head is turned. */
  read(yaw: number): Input {
    const sources = [...this.session.inputSources];
    const axis = (hand: XRHandedness, index: number) =>
      pastDeadZone(sources.find(({ handedness }) => handedness === hand)?.gamepad?.axes[index] ?? 0, DEAD_ZONE);
    const before = this.held;
    this.held = new Set(
      [GRIP, ...PRESSES.keys()].filter((i) => sources.some(({ gamepad }) => gamepad?.buttons[i]?.pressed)),
    );
    for (const [button, action] of PRESSES) if (this.held.has(button) && !before.has(button)) this.host.press(action);

    const twist = axis('right', STICK_X);
    const snaps = this.armed && Math.abs(twist) > SNAP_AT;
    this.armed = Math.abs(twist) < REARM_AT || (this.armed && !snaps);
    const ahead = -axis('left', STICK_Y);
    const across = axis('left', STICK_X);
    return {
      ...IDLE,
      walk: ahead * Math.cos(yaw) - across * Math.sin(yaw),
      sidestep: ahead * Math.sin(yaw) + across * Math.cos(yaw),
      lookRight: snaps ? Math.sign(twist) * SNAP_TURN : 0,
      run: this.held.has(GRIP),
    };
  }
}
