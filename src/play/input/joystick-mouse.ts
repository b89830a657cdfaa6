import { IDLE, type Input } from '../../game/input.ts';
import type { Point } from '../../grid/lattice.ts';
import { type DeviceHost, isOnButton, pastDeadZone } from './device.ts';

/** As shares of the way from the centre to the edge: nothing happens within the first, and all by the second. */
export const DEAD_ZONE = 0.14;
const FULL_TILT = 0.7;

/** The mouse of Classic: its offset from the centre sets the speed and the turn, for as long as it rests there. */
export class JoystickMouse {
  private readonly host: DeviceHost;
  /** From −1 to 1 across the play area, whatever its size. */
  offset: Point = { x: 0, y: 0 };
  /** The first event only reports where the pointer happened to be. */
  private awake = false;

  constructor(host: DeviceHost) {
    this.host = host;
    const { area, signal } = host;
    area.addEventListener('pointermove', (event) => this.move(event), { signal });
    area.addEventListener('pointerleave', () => this.release(), { signal });
  }

  private move(event: PointerEvent): void {
    const { pointerType, clientX, clientY } = event;
    if (pointerType === 'touch') return;
    const { left, top, width, height } = this.host.area.getBoundingClientRect();
    if (isOnButton(event)) this.offset = { x: 0, y: 0 };
    else if (this.awake) this.offset = { x: (2 * (clientX - left)) / width - 1, y: (2 * (clientY - top)) / height - 1 };
    this.awake = true;
  }

  read(): Input {
    const { mouseWalk, mouseReverse, mouseTurn, invert } = this.host.settings();
    const tilt = (offset: number) => pastDeadZone(offset / FULL_TILT, DEAD_ZONE / FULL_TILT);
    const ahead = tilt(invert ? this.offset.y : -this.offset.y);
    return { ...IDLE, walk: ahead * (ahead > 0 ? mouseWalk : mouseReverse), turn: tilt(this.offset.x) * mouseTurn };
  }

  release(): void {
    this.offset = { x: 0, y: 0 };
    this.awake = false;
  }
}
