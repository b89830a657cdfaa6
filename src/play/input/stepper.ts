import type { Input, StepCommand } from '../../game/input.ts';
import type { Player } from '../../game/state.ts';

const TILT = 0.5;
const REPEAT_AFTER_SECONDS = 0.3;
const LONGEST_QUEUE = 3;
/** A drag that would turn a free view by so many radians is one turn. */
const DRAG_PER_TURN = 0.45;

function commandOf({ walk, turn, sidestep }: Input, least: number): StepCommand | null {
  const across = turn + sidestep;
  if (Math.max(Math.abs(walk), Math.abs(across)) < least) return null;
  if (Math.abs(walk) >= Math.abs(across)) return walk > 0 ? 'forward' : 'back';
  return across > 0 ? 'right' : 'left';
}

/** Turns presses and sticks into the commands of step movement: one for each press, and more while it is held. */
export class Stepper {
  private queue: StepCommand[] = [];
  private tilted: StepCommand | null = null;
  private heldSeconds = 0;
  private dragged = 0;

  push(command: StepCommand): void {
    if (this.queue.length < LONGEST_QUEUE) this.queue.push(command);
    this.heldSeconds = 0;
  }

  /** Takes a frame's drag to the right, in radians. */
  drag(radians: number): void {
    this.dragged += radians;
    if (Math.abs(this.dragged) < DRAG_PER_TURN) return;
    this.push(this.dragged > 0 ? 'right' : 'left');
    this.dragged = 0;
  }

  /** `key` is the command of a key that is down now. Its press was pushed already. */
  next(player: Player, key: StepCommand | null, sticks: Input, seconds: number): StepCommand | null {
    const tilted = commandOf(sticks, TILT);
    const held = key ?? tilted;
    if (tilted && tilted !== this.tilted) this.push(tilted);
    this.tilted = tilted;
    if (player.queued) return null;
    const pressed = this.queue.shift();
    if (pressed) return pressed;
    this.heldSeconds = held ? this.heldSeconds + seconds : 0;
    return this.heldSeconds > REPEAT_AFTER_SECONDS && !player.glide ? held : null;
  }

  release(): void {
    this.queue = [];
    this.heldSeconds = this.dragged = 0;
  }
}
