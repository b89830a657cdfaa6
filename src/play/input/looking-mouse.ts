import { IDLE, type Input } from '../../game/input.ts';
import type { DeviceHost } from './device.ts';

export const RADIANS_PER_PIXEL = 0.0024;
/** Browsers now and then report one huge movement among small ones. A real flick builds up over several events. */
const SPIKE_PIXELS = 200;
const SPIKE_RATIO = 6;

/** Looking with a locked pointer, or by dragging where the browser refuses the lock. */
export class LookingMouse {
  private readonly host: DeviceHost;
  /** When the player last freed the pointer, on the clock of `performance.now`. */
  escapedAt = -Infinity;
  private right = 0;
  private down = 0;
  private lastSize = 0;
  private wanted = false;
  private wasLocked = false;

  /** `escaped` is called when the player, not the game, has freed the pointer. */
  constructor(host: DeviceHost, escaped: () => void) {
    this.host = host;
    const { area, signal } = host;
    area.addEventListener('mousemove', (event) => this.move(event), { signal });
    const lockChanged = () => {
      if (this.wasLocked && !this.locked && this.wanted) {
        this.escapedAt = performance.now();
        escaped();
      }
      if (this.locked && !this.wanted) document.exitPointerLock();
      this.wasLocked = this.locked;
    };
    document.addEventListener('pointerlockchange', lockChanged, { signal });
  }

  /** Inside a shadow tree, it is the tree's root that knows the locked element. */
  get locked(): boolean {
    const root = this.host.area.getRootNode();
    return root instanceof ShadowRoot && root.pointerLockElement === this.host.area;
  }

  /** The browser refuses for a moment after Escape, and without a recent click. The next click tries again. */
  async lock(): Promise<void> {
    this.wanted = true;
    try {
      if (!this.locked) await this.host.area.requestPointerLock();
      this.wasLocked ||= this.locked;
    } catch {
      this.wanted = false;
    }
  }

  private move({ movementX, movementY, buttons }: MouseEvent): void {
    if (!this.locked && buttons === 0) return;
    const size = Math.hypot(movementX, movementY);
    const spike = size > SPIKE_PIXELS && size > SPIKE_RATIO * this.lastSize;
    this.lastSize = size;
    if (spike) return;
    this.right += movementX;
    this.down += movementY;
  }

  read(): Input {
    const { mouseTurn, invert } = this.host.settings();
    const scale = RADIANS_PER_PIXEL * mouseTurn;
    const input = { ...IDLE, lookRight: this.right * scale, lookUp: this.down * (invert ? scale : -scale) };
    this.right = this.down = 0;
    return input;
  }

  release(): void {
    this.wanted = false;
    this.right = this.down = 0;
    if (this.locked) document.exitPointerLock();
  }
}
