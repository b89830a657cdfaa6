import { IDLE, type Input } from '../../game/input.ts';
import { type Action, actionOf } from './bindings.ts';
import type { DeviceHost } from './device.ts';

/** Keys, measured by how long each was down between frames. So neither key repeat nor frame rate changes a move. */
export class Keyboard {
  private readonly host: DeviceHost;
  /** For each key that is down, its action and the time up to which it has been counted. */
  private readonly down = new Map<string, { action: Action; since: number }>();
  private readonly heldFor = new Map<Action, number>();
  private lastRead = performance.now();

  constructor(host: DeviceHost) {
    this.host = host;
    const { area, signal } = host;
    area.addEventListener('keydown', (event) => this.keyDown(event), { signal });
    area.addEventListener('keyup', (event) => this.keyUp(event), { signal });
  }

  private keyDown(event: KeyboardEvent): void {
    // macOS sends no key-up while Cmd is down, so a key that is let go then would stick.
    if (event.key === 'Meta') this.release();
    const action = actionOf(this.host.settings().keys, event.code);
    // A modifier that the player has given to an action is a key like any other.
    const modifies = (held: boolean, name: string) =>
      held && !event.code.startsWith(name) && !this.down.keys().some((code) => code.startsWith(name));
    const shortcut = event.metaKey || modifies(event.ctrlKey, 'Control') || modifies(event.altKey, 'Alt');
    const forButton = event.target instanceof HTMLButtonElement && (event.code === 'Space' || event.code === 'Enter');
    if (!action || shortcut || forButton) return;
    event.preventDefault();
    event.stopPropagation();
    // A repeat may be of a key that was held through a pause, which must not start the player off again.
    if (event.repeat || this.down.has(event.code)) return;
    this.down.set(event.code, { action, since: event.timeStamp });
    this.host.using('keys');
    this.host.press(action);
  }

  private keyUp(event: KeyboardEvent): void {
    const key = this.down.get(event.code);
    if (!key) return;
    event.stopPropagation();
    this.count(key, event.timeStamp);
    this.down.delete(event.code);
  }

  private count(key: { action: Action; since: number }, until: number): void {
    this.heldFor.set(key.action, (this.heldFor.get(key.action) ?? 0) + Math.max(0, until - key.since));
    key.since = until;
  }

  holds(action: Action): boolean {
    return [...this.down.values()].some((key) => key.action === action);
  }

  read(): Input {
    const now = performance.now();
    for (const key of this.down.values()) this.count(key, now);
    const span = Math.max(now - this.lastRead, Number.EPSILON);
    const share = (action: Action) => Math.min(1, (this.heldFor.get(action) ?? 0) / span);
    const { keyWalk, keyReverse, keyTurn, runKey } = this.host.settings();
    const input = {
      ...IDLE,
      walk: share('forward') * keyWalk - share('back') * keyReverse,
      turn: (share('right') - share('left')) * keyTurn,
      sidestep: share('stepRight') - share('stepLeft'),
      run: runKey === 'hold' && this.holds('run'),
      lookBack: this.holds('lookBack'),
    };
    this.heldFor.clear();
    this.lastRead = now;
    return input;
  }

  /** Lets go of every key, for when their key-ups may never come. */
  release(): void {
    this.down.clear();
    this.heldFor.clear();
    this.lastRead = performance.now();
  }
}
