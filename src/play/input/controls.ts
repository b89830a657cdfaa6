import { combineInputs, IDLE, type Input, type StepCommand } from '../../game/input.ts';
import type { Spot } from '../../game/level/level.ts';
import { lookWaits } from '../../game/look/look.ts';
import { traceEnd } from '../../game/look/trace.ts';
import type { Game } from '../../game/rules/game.ts';
import { usesSteps } from '../../game/rules/game.ts';
import { ITEM_KINDS } from '../../game/rules/kinds.ts';
import type { Point } from '../../grid/lattice.ts';
import { clamp } from '../../options/clamp.ts';
import type { Settings } from '../settings.ts';
import { ACTION_NAMES, type Action } from './bindings.ts';
import type { DeviceHost, DeviceName } from './device.ts';
import { isOnButton } from './device.ts';
import { Gamepads } from './gamepad.ts';
import { HeadsetControllers } from './headset.ts';
import { JoystickMouse } from './joystick-mouse.ts';
import { Keyboard } from './keyboard.ts';
import { LookingMouse, RADIANS_PER_PIXEL } from './looking-mouse.ts';
import { Stepper } from './stepper.ts';
import { Touch } from './touch.ts';
import { isTracing, Tracer } from './tracer.ts';

const STEPS: Partial<Record<Action, StepCommand>> = {
  forward: 'forward',
  back: 'back',
  left: 'left',
  right: 'right',
  stepLeft: 'left',
  stepRight: 'right',
};
/** The way across the screen that each key takes the trace: x to the right and y up. */
const TRACE_KEYS = new Map<Action, Point>([
  ['forward', { x: 0, y: 1 }],
  ['back', { x: 0, y: -1 }],
  ['left', { x: -1, y: 0 }],
  ['stepLeft', { x: -1, y: 0 }],
  ['right', { x: 1, y: 0 }],
  ['stepRight', { x: 1, y: 0 }],
]);
/** Shares of the play area a second. */
const SIGHT_SPEED = 0.5;

/** The page and the session, as the controls see them. */
export interface ControlsHost extends Pick<DeviceHost, 'area' | 'signal' | 'settings'> {
  /** The game that is being played, unless a menu is over it. */
  playing(): Game | undefined;
  /** The ground under a place on the screen. */
  pick(clientX: number, clientY: number): Spot | undefined;
  /** Handles the actions that the page carries out, not the game's rules. */
  command(action: 'pause' | 'describe'): void;
  /** Leaves a review for a headset, which shows no menus, by the card of an index if there are cards. */
  proceed(choice: number): void;
}

/** Whether the player is under a parachute that falls by itself, with a sight to aim pins by. */
export function isAiming(game: Game): boolean {
  const { bounce, steps } = game.level.rules;
  return game.state.phase === 'drop' && !lookWaits(game) && !bounce && !steps;
}

/** The item that an action spends. Asking for a look spends an updraft when no look is held. */
function itemOf({ state }: Game, action: Action): Input['item'] {
  if (action === 'look') return state.looks === 0 ? 'updraft' : null;
  return ITEM_KINDS.find((item) => item === action) ?? null;
}

/** Combines every device into one input record. */
export class Controls implements DeviceHost {
  readonly area: HTMLElement;
  readonly signal: AbortSignal;
  readonly keyboard: Keyboard;
  readonly joystick: JoystickMouse;
  readonly mouse: LookingMouse;
  readonly touch: Touch;
  readonly gamepads: Gamepads;
  device: DeviceName = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys';
  /** Where a pin would go, as shares of the play area. Any device can move it. */
  sight: Point = { x: 0.5, y: 0.5 };
  private readonly host: ControlsHost;
  private readonly stepper = new Stepper();
  private readonly tracer: Tracer;
  private headset: HeadsetControllers | undefined;
  private presses = IDLE;
  private runLatched = false;
  private mapLatched = false;

  constructor(host: ControlsHost) {
    this.host = host;
    this.area = host.area;
    this.signal = host.signal;
    this.keyboard = new Keyboard(this);
    this.joystick = new JoystickMouse(this);
    this.mouse = new LookingMouse(this, () => host.command('pause'));
    this.touch = new Touch(this);
    this.gamepads = new Gamepads(this);
    this.tracer = new Tracer(host);
    host.area.addEventListener('pointerdown', (event) => this.click(event), { signal: host.signal });
  }

  settings(): Settings {
    return this.host.settings();
  }

  using(device: DeviceName): void {
    this.device = device;
  }

  useHeadset(session: XRSession | undefined): void {
    this.headset = session && new HeadsetControllers(this, session);
  }

  get showsMap(): boolean {
    return (
      this.mapLatched ||
      (this.settings().mapKey === 'hold' && (this.keyboard.holds('map') || this.gamepads.holds('map')))
    );
  }

  /** For the button on the screen, which toggles whatever the map key does. */
  toggleMap(): void {
    this.mapLatched = !this.mapLatched;
  }

  closeMap(): void {
    this.mapLatched = false;
  }

  /** Adds presses to the next record. */
  send(presses: Partial<Input>): void {
    this.presses = combineInputs(this.presses, { ...IDLE, ...presses });
  }

  press(action: Action): void {
    const game = this.host.playing();
    if (action === 'pause' || action === 'describe') this.host.command(action);
    else if (game && isTracing(game)) this.actInLook(game, action);
    else if (game) this.act(game, action);
    else if (this.headset && (action === 'use' || action === 'jump')) this.host.proceed(Number(action === 'jump'));
  }

  private actInLook(game: Game, action: Action): void {
    const way = TRACE_KEYS.get(action);
    if (way) this.tracer.push(Math.atan2(way.x, way.y));
    if (action === 'lookBack') this.send({ traceSteps: ['ladder'] });
    if (action === 'jump' || (action === 'use' && this.headset)) {
      this.send({ jump: true });
      this.lockPointer(game);
    } else if (action === 'use') this.send({ pin: traceEnd(game) });
  }

  private act(game: Game, action: Action): void {
    const { runKey, mapKey } = this.settings();
    const step = STEPS[action];
    if (step && usesSteps(game) && game.state.phase === 'run') this.stepper.push(step);
    if (action === 'run' && runKey === 'toggle') this.runLatched = !this.runLatched;
    if (action === 'map' && mapKey === 'toggle') this.toggleMap();
    // A headset has no sight to aim, so its trigger dives.
    const dives = action === 'use' && this.headset !== undefined && game.state.phase === 'drop';
    if (action === 'use' && isAiming(game) && !dives) this.pointAtSight();
    else
      this.send({
        jump: action === 'jump' || dives,
        use: action === 'use',
        look: action === 'look',
        item: itemOf(game, action),
      });
  }

  point(clientX: number, clientY: number): void {
    const game = this.host.playing();
    if (!game || (game.state.phase === 'drop' && lookWaits(game))) return;
    if (isAiming(game)) this.send({ pin: this.host.pick(clientX, clientY) ?? null });
    else if (game.state.phase === 'drop') this.send({ jump: true });
    else if (this.mouse.locked) this.send({ use: true });
  }

  private pointAtSight(): void {
    const { left, top, width, height } = this.area.getBoundingClientRect();
    this.point(left + this.sight.x * width, top + this.sight.y * height);
  }

  private click(event: PointerEvent): void {
    if (event.pointerType === 'touch' || event.button !== 0 || isOnButton(event)) return;
    this.using('keys');
    if (!this.mouse.locked) {
      const { left, top, width, height } = this.area.getBoundingClientRect();
      this.sight = { x: (event.clientX - left) / width, y: (event.clientY - top) / height };
    }
    this.pointAtSight();
    this.capturePointer();
  }

  /** Locks the pointer, unless it is needed for tracing. */
  capturePointer(): void {
    const game = this.host.playing();
    if (game && !isTracing(game)) this.lockPointer(game);
  }

  /** Locks the pointer, in the modes that look with it. */
  private lockPointer(game: Game): void {
    if (!game.level.rules.bounce && !usesSteps(game) && this.device === 'keys' && !this.headset) this.mouse.lock();
  }

  private readLook(game: Game, seconds: number, headYaw: number): Input {
    const held = [...TRACE_KEYS].filter(([action]) => this.keyboard.holds(action)).map(([, way]) => way);
    const keys = held.reduce((a, b) => ({ x: a.x + b.x, y: a.y + b.y }), { x: 0, y: 0 });
    const sticks = combineInputs(this.gamepads.read(seconds), this.headset?.read(headYaw) ?? IDLE);
    const input = combineInputs(this.tracer.read(game, keys, sticks, seconds), this.presses);
    if (!input.jump) this.mouse.release();
    this.touch.release();
    this.keyboard.read();
    this.presses = IDLE;
    return input;
  }

  /** The record for one frame. */
  read(game: Game, seconds: number, headYaw: number): Input {
    if (isTracing(game)) return this.readLook(game, seconds, headYaw);
    const steps = usesSteps(game);
    const looked = this.mouse.read();
    const sticks = [this.touch.read(), this.gamepads.read(seconds), this.headset?.read(headYaw) ?? IDLE].reduce(
      combineInputs,
    );
    const mouse = game.level.rules.bounce ? this.joystick.read() : looked;
    const input = [this.keyboard.read(), mouse, sticks, this.presses].reduce(combineInputs);
    this.presses = IDLE;
    if (isAiming(game)) {
      this.moveSight(input, looked, seconds);
      return { ...input, lookRight: 0, lookUp: 0 };
    }
    const run = input.run || this.runLatched;
    if (!steps) return { ...input, run };
    const key = ACTION_NAMES.find((action) => STEPS[action] && this.keyboard.holds(action));
    if (!this.headset && game.state.phase === 'run') this.stepper.drag(input.lookRight);
    // A snap turn is one turn to the next side.
    const tilt = this.headset ? { ...sticks, turn: Math.sign(sticks.lookRight) } : sticks;
    const step = this.stepper.next(game.state.player, (key && STEPS[key]) ?? null, tilt, seconds);
    return { ...input, run, step, lookRight: 0, lookUp: 0 };
  }

  private moveSight({ walk, turn, sidestep }: Input, { lookRight, lookUp }: Input, seconds: number): void {
    const within = (share: number) => clamp(share, 0.02, 0.98);
    const { clientWidth, clientHeight } = this.area;
    const down = (this.settings().invert ? lookUp : -lookUp) / RADIANS_PER_PIXEL;
    this.sight = {
      x: within(this.sight.x + (turn + sidestep) * SIGHT_SPEED * seconds + lookRight / RADIANS_PER_PIXEL / clientWidth),
      y: within(this.sight.y - walk * SIGHT_SPEED * seconds + down / clientHeight),
    };
  }

  /** Lets go of everything, so that the player stands still when play goes on. */
  release(): void {
    for (const device of [this.keyboard, this.joystick, this.mouse, this.touch, this.stepper, this.tracer])
      device.release();
    this.runLatched = false;
  }
}
