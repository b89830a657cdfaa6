import type { Input } from '../../game/input.ts';
import { IDLE } from '../../game/input.ts';
import type { Spot } from '../../game/level/level.ts';
import { distanceBetween } from '../../game/level/pose.ts';
import { lookHeading, lookWaits } from '../../game/look/look.ts';
import type { Game } from '../../game/rules/game.ts';
import type { Point } from '../../grid/lattice.ts';
import { isOnButton } from './device.ts';

/** In CSS pixels: how far a pointer may slip and still be a tap, and the gap between the places taken along a drag. */
const TAP_SLOP = 8;
const DRAG_STEP = 8;
const TILT = 0.5;
/** A held key or stick steps again after the first of these, and then at the second. */
const REPEAT_SECONDS = { first: 0.24, next: 0.085 };

/** Whether the player is in a look that can be traced on. */
export function isTracing(game: Game): boolean {
  return game.state.phase === 'drop' && lookWaits(game) && !game.state.look.diving;
}

interface TracerHost {
  readonly area: HTMLElement;
  readonly signal: AbortSignal;
  playing(): Game | undefined;
  pick(clientX: number, clientY: number): Spot | undefined;
}

/** The controls of a look. A drag traces and a tap pins, and keys and sticks step the trace across the screen. */
export class Tracer {
  private readonly host: TracerHost;
  private pointer: { id: number; from: Point; at: Point; dragged: boolean } | undefined;
  private presses = IDLE;
  /** Directions on the screen, in radians to the right of up, that were pressed and are still to be stepped. */
  private steps: number[] = [];
  private held: number | undefined;
  private wait = 0;

  constructor(host: TracerHost) {
    this.host = host;
    const { area, signal } = host;
    area.addEventListener('pointerdown', (event) => this.begin(event), { signal });
    area.addEventListener('pointermove', (event) => this.move(event), { signal });
    area.addEventListener('pointerup', (event) => this.end(event), { signal });
    area.addEventListener('pointercancel', () => this.release(), { signal });
  }

  private begin(event: PointerEvent): void {
    const game = this.host.playing();
    if (!game || !isTracing(game) || event.button !== 0 || isOnButton(event)) return;
    const at = { x: event.clientX, y: event.clientY };
    this.pointer = { id: event.pointerId, from: at, at, dragged: false };
  }

  private move({ pointerId, clientX, clientY }: PointerEvent): void {
    const { pointer } = this;
    if (pointer?.id !== pointerId) return;
    const to = { x: clientX, y: clientY };
    pointer.dragged ||= distanceBetween(pointer.from, to) > TAP_SLOP;
    if (!pointer.dragged) return;
    const { at } = pointer;
    const count = Math.ceil(distanceBetween(at, to) / DRAG_STEP);
    const spots = Array.from({ length: count + 1 }, (_, i) => i / (count || 1)).flatMap(
      (share) => this.host.pick(at.x + (to.x - at.x) * share, at.y + (to.y - at.y) * share) ?? [],
    );
    this.presses = { ...this.presses, traceTo: [...this.presses.traceTo, ...spots] };
    pointer.at = to;
  }

  private end({ pointerId, clientX, clientY }: PointerEvent): void {
    if (this.pointer?.id !== pointerId) return;
    if (!this.pointer.dragged) this.presses = { ...this.presses, pin: this.host.pick(clientX, clientY) ?? null };
    this.pointer = undefined;
  }

  /** A key has gone down. Each press is one step, however short. */
  push(direction: number): void {
    this.steps.push(direction);
    this.wait = REPEAT_SECONDS.first;
  }

  /** `keys` has the axes of the keys that are down, whose presses were pushed already, and `sticks` those of the rest. */
  read(game: Game, keys: Point, sticks: Input, seconds: number): Input {
    const tilt = { x: sticks.turn + sticks.sidestep, y: sticks.walk };
    const tilted = Math.hypot(tilt.x, tilt.y) > TILT;
    const { x, y } = tilted ? tilt : keys;
    const held = x || y ? Math.atan2(x, y) : undefined;
    if (tilted && held !== undefined && this.held === undefined) this.push(held);
    this.held = held;
    this.wait -= seconds;
    if (held !== undefined && this.wait <= 0 && this.steps.length === 0) {
      this.steps.push(held);
      this.wait = REPEAT_SECONDS.next;
    }
    const up = lookHeading(game.state.player.pose);
    const input = { ...this.presses, traceSteps: this.steps.map((step) => up + step) };
    this.presses = IDLE;
    this.steps = [];
    return input;
  }

  release(): void {
    this.pointer = this.held = undefined;
    this.presses = IDLE;
    this.steps = [];
  }
}
