import { IDLE, type Input } from '../../game/input.ts';
import type { Point } from '../../grid/lattice.ts';
import { type DeviceHost, isOnButton, pastDeadZone } from './device.ts';

/** In CSS pixels. Pushing the stick well past its rim runs. */
export const STICK_RADIUS = 52;
const RUN_REACH = 1.6;
const TAP_SLOP = 12;
const RADIANS_PER_PIXEL = 0.007;

export interface Finger {
  readonly id: number;
  readonly from: Point;
  at: Point;
}

/** A finger on the left half is a stick that walks and steers, so one thumb is enough. One on the right half looks. */
export class Touch {
  private readonly host: DeviceHost;
  stick: Finger | undefined;
  private looker: Finger | undefined;
  private right = 0;
  private down = 0;

  constructor(host: DeviceHost) {
    this.host = host;
    const listen = (
      type: 'pointerdown' | 'pointermove' | 'pointerup' | 'pointercancel',
      then: (event: PointerEvent) => void,
    ) =>
      host.area.addEventListener(type, (event) => event.pointerType === 'touch' && then(event), {
        signal: host.signal,
      });
    listen('pointerdown', (event) => this.begin(event));
    listen('pointermove', (event) => this.move(event));
    listen('pointerup', (event) => this.end(event));
    listen('pointercancel', (event) => this.end(event));
  }

  private placeOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = this.host.area.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  private fingerOf({ pointerId }: PointerEvent): Finger | undefined {
    return [this.stick, this.looker].find((finger) => finger?.id === pointerId);
  }

  private begin(event: PointerEvent): void {
    this.host.using('touch');
    if (isOnButton(event)) return;
    const at = this.placeOf(event);
    const finger = { id: event.pointerId, from: at, at };
    if (at.x < this.host.area.clientWidth / 2 && !this.stick) this.stick = finger;
    else this.looker ??= finger;
  }

  private move(event: PointerEvent): void {
    const finger = this.fingerOf(event);
    if (!finger) return;
    const at = this.placeOf(event);
    if (finger === this.looker) {
      this.right += at.x - finger.at.x;
      this.down += at.y - finger.at.y;
    }
    finger.at = at;
  }

  private end(event: PointerEvent): void {
    const finger = this.fingerOf(event);
    if (!finger) return;
    if (finger === this.stick) this.stick = undefined;
    else this.looker = undefined;
    const tapped = Math.hypot(finger.at.x - finger.from.x, finger.at.y - finger.from.y) < TAP_SLOP;
    if (tapped && event.type === 'pointerup') this.host.point(event.clientX, event.clientY);
  }

  read(): Input {
    const { mouseTurn, invert } = this.host.settings();
    const { stick } = this;
    const across = stick ? (stick.at.x - stick.from.x) / STICK_RADIUS : 0;
    const ahead = stick ? (stick.from.y - stick.at.y) / STICK_RADIUS : 0;
    const scale = RADIANS_PER_PIXEL * mouseTurn;
    const input = {
      ...IDLE,
      walk: pastDeadZone(ahead, 0.15),
      turn: pastDeadZone(across, 0.25),
      run: ahead > RUN_REACH,
      lookRight: this.right * scale,
      lookUp: this.down * (invert ? scale : -scale),
    };
    this.right = this.down = 0;
    return input;
  }

  release(): void {
    this.stick = this.looker = undefined;
    this.right = this.down = 0;
  }
}
