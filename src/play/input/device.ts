import { clamp } from '../../options/clamp.ts';
import type { Settings } from '../settings.ts';
import type { Action } from './bindings.ts';

export type DeviceName = 'keys' | 'touch' | 'gamepad';

/** The controls, as each device sees them. */
export interface DeviceHost {
  /** The element that play is drawn in. Devices listen on it, so that nothing leaks into the page around. */
  readonly area: HTMLElement;
  /** Aborted when the game is destroyed. */
  readonly signal: AbortSignal;
  settings(): Settings;
  /** A button has gone down. */
  press(action: Action): void;
  /** A place on the screen has been clicked or tapped. */
  point(clientX: number, clientY: number): void;
  /** The player has used a device, so prompts should name its buttons. */
  using(device: DeviceName): void;
}

/** An axis from −1 to 1 that is 0 within the dead zone and rises smoothly from its edge. */
export function pastDeadZone(axis: number, deadZone: number): number {
  return Math.sign(axis) * clamp((Math.abs(axis) - deadZone) / (1 - deadZone), 0, 1);
}

/** Whether a pointer is on one of the buttons over the picture, which is no input to the game. */
export function isOnButton({ target }: Event): boolean {
  return target instanceof Element && target.closest('button') !== null;
}
