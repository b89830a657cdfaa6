import { modeOf } from '../../game/modes/modes.ts';
import { STOREY_HEIGHT } from '../../space/dimensions.ts';
import { LazySound } from '../audio/lazy-sound.ts';
import { Controls } from '../input/controls.ts';
import { moveInMenu } from '../input/menu-moves.ts';
import type { Navigation } from '../navigation.ts';
import type { Notices } from '../notices.ts';
import type { Preferences } from '../preferences.ts';
import type { Progression } from '../progression.ts';
import type { Session } from '../session/session.ts';
import { onFocusLost } from './focus.ts';
import type { GameCanvas, View } from './game-canvas.ts';
import { HeadsetSession } from './headset-session.ts';
import type { Page } from './page.ts';

/** A paused picture changes only with the window or a setting, so it is seldom redrawn. */
const PAUSED_FRAME_MS = 250;
/** The share of the picture that the review's panel covers: the right of a wide one, or the foot of a tall one. */
const REVIEW_PANEL = { wide: { right: 0.4 }, tall: { bottom: 0.62 } };

interface FrameLoopHost {
  readonly page: Page;
  readonly canvas: GameCanvas;
  readonly navigation: Navigation;
  readonly progression: Progression;
  readonly preferences: Preferences;
  readonly notices: Notices;
  readonly signal: AbortSignal;
  drawHud(): void;
}

/** Runs the present session frame by frame: it reads the controls, and updates the picture, HUD and sound. */
export class FrameLoop {
  readonly controls: Controls;
  /** Whether any frame of a session has been drawn. */
  started = false;
  private readonly host: FrameLoopHost;
  private readonly sound: LazySound;
  private readonly headset: HeadsetSession;
  /** The session and its state at the last `update`. */
  private session: Session | undefined;
  private running = false;
  /** Whether the session has yet to have the focus. Until then an embedded game stands still. */
  private waiting = false;
  private drawnAt = -Infinity;

  constructor(host: FrameLoopHost) {
    this.host = host;
    const { page, canvas, navigation, progression, preferences, notices, signal } = host;
    this.controls = new Controls({
      area: page.playArea,
      signal,
      settings: () => preferences.current,
      playing: () => (navigation.session?.running && !this.waiting ? navigation.session.game : undefined),
      pick: (clientX, clientY) => {
        const point = canvas.view?.pick(clientX, clientY);
        return point && { x: point.x, y: point.y, z: point.storey * STOREY_HEIGHT };
      },
      command: (action) => {
        if (action === 'pause') navigation.pause();
        else navigation.session?.commentary.describe(navigation.session.game);
      },
      proceed: (choice) => progression.proceed(() => this.controls.send({ choice })),
    });
    this.sound = new LazySound(page.root, notices, () => navigation.screen.name !== 'workshop', signal);
    this.headset = new HeadsetSession(
      {
        sessionChanged: (session) => this.controls.useHeadset(session),
        pause: () => navigation.pause(),
        resume: () => navigation.resume(),
        notify: (notice) => notices.add(notice),
      },
      signal,
    );
    onFocusLost(page.root, signal, () => this.headset.active || this.waiting || navigation.pause());
    signal.addEventListener('abort', () => this.controls.release());
    this.pollGamepads();
  }

  /** Starts the headset, if there is one and it can show the present level. */
  get enterHeadset(): (() => void) | undefined {
    const { canvas } = this.host;
    const suits = canvas.kind === '3d' && this.session && modeOf(this.session.game.level.play).headset;
    return suits && this.headset.available ? () => this.headset.enter(canvas.view) : undefined;
  }

  private pollGamepads(): void {
    const { page, navigation, signal } = this.host;
    if (signal.aborted) return;
    requestAnimationFrame(() => this.pollGamepads());
    if (!page.ownsPage && !page.root.activeElement) return;
    const pressed = this.controls.gamepads.poll(
      navigation.session?.running
        ? undefined
        : (move) => (move === 'back' ? navigation.back() : moveInMenu(page.root, move)),
    );
    if (pressed) this.sound.startByGamepad();
  }

  /** Follows a change of session or pause: starts or stops the frames, and releases the controls. */
  update(): void {
    const { session, screen } = this.host.navigation;
    const { view } = this.host.canvas;
    const running = session?.running ?? false;
    const replaced = session !== this.session;
    if (replaced || screen.name === 'workshop') {
      view?.setAnimationLoop(session ? (milliseconds) => this.frame(session, view, milliseconds) : null);
    }
    if (replaced) this.wait(running);
    if (replaced || running !== this.running) this.controls.release();
    if (!session?.underway) this.controls.closeMap();
    if (!replaced && running && !this.running) this.controls.capturePointer();
    if (!session || session.paused) this.sound.soundscape?.fadeOut();
    this.session = session;
    this.running = running;
  }

  /** Waits for the focus, if `wanted` and it is elsewhere in a page around the game. */
  private wait(wanted: boolean): void {
    const { page } = this.host;
    this.waiting = wanted && !page.ownsPage && !page.root.activeElement;
    page.playArea.classList.toggle('waiting', this.waiting);
    this.controls.release();
  }

  private frame(session: Session, view: View, milliseconds: number): void {
    const { page, navigation, progression, preferences } = this.host;
    if (session !== navigation.session) return;
    if (this.waiting) this.wait(session.running);
    const still = session.paused || this.waiting;
    if (still && !this.headset.active && milliseconds - this.drawnAt < PAUSED_FRAME_MS) return;
    this.drawnAt = milliseconds;
    const headYaw = view.headset?.()?.yaw ?? 0;
    const events = still
      ? []
      : session.advance(milliseconds, (seconds) => this.controls.read(session.game, seconds, headYaw));
    const { clientWidth, clientHeight } = page.playArea;
    const covered = session.underway ? undefined : REVIEW_PANEL[clientWidth >= clientHeight ? 'wide' : 'tall'];
    view.draw({ ...session.frame(), paused: still, time: milliseconds / 1000, covered });
    this.started = true;
    this.host.drawHud();
    if (still) return;
    this.sound.soundscape?.update(session.game, events, preferences.current);
    progression.played(events);
  }
}
