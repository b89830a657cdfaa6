import type { GameEvent } from '../../game/events.ts';
import { type Game, resultLabels } from '../../game/game.ts';
import { describeSurroundings } from '../../game/words/surroundings.ts';
import { messageOf } from '../../options/maze-error.ts';
import { STOREY_HEIGHT } from '../../space/dimensions.ts';
import type { App } from '../app.ts';
import type { Soundscape } from '../audio/soundscape.ts';
import { Controls } from '../input/controls.ts';
import { moveInMenu } from '../input/menu-moves.ts';
import { recordScore } from '../storage/bests.ts';
import { keepGame, loadSaveFormat } from '../storage/saves.ts';
import { onFocusLost } from './focus.ts';
import type { Session } from './session.ts';
import type { View } from './stage.ts';

const SAVE_EVERY_MS = 2000;
/** A paused picture changes only with the window or a setting, so it is seldom redrawn. */
const PAUSED_FRAME_MS = 250;
const HEADSET_MODES: readonly string[] = ['classic', 'dungeon', 'custom'];

/** Runs the session of an app frame by frame: controls in; picture, sound, saves and events out. */
export class Director {
  readonly controls: Controls;
  headset: XRSession | undefined;
  private readonly app: App;
  private sound: Soundscape | undefined;
  private saveFormat: Awaited<ReturnType<typeof loadSaveFormat>> | undefined;
  private hasHeadset = false;
  private lastSave = 0;
  private lastDraw = 0;

  constructor(app: App, signal: AbortSignal) {
    this.app = app;
    const { root, stage } = app.page;
    this.controls = new Controls({
      stage,
      signal,
      settings: () => app.settings,
      playing: () => this.playing(),
      pick: (clientX, clientY) => {
        const point = app.stage.view?.pick(clientX, clientY);
        return point && { x: point.x, y: point.y, z: point.storey * STOREY_HEIGHT };
      },
      command: (action) => {
        if (action === 'pause') this.pause();
        else if (action === 'proceed') app.proceed();
        else if (app.session) app.session.commentary.say(describeSurroundings(app.session.game));
      },
    });
    onFocusLost(root, signal, () => this.headset || this.pause());
    for (const gesture of ['pointerup', 'keydown']) {
      root.addEventListener(gesture, () => this.startSound(signal), { signal, capture: true });
    }
    signal.addEventListener('abort', () => {
      this.save();
      this.controls.release();
      this.sound?.destroy();
      this.headset?.end();
    });
    this.pollGamepads(signal);
    this.findHeadset();
  }

  private playing(): Game | undefined {
    const { session } = this.app;
    return session?.underway && !session.paused ? session.game : undefined;
  }

  private async startSound(signal: AbortSignal): Promise<void> {
    this.sound?.wake();
    if (this.sound || this.app.screen.name === 'workshop') return;
    const audio = await this.app.fetched('The sound', import('../audio/soundscape.ts'));
    if (audio && !signal.aborted) this.sound ??= new audio.Soundscape();
  }

  private pollGamepads(signal: AbortSignal): void {
    const { app } = this;
    if (signal.aborted) return;
    requestAnimationFrame(() => this.pollGamepads(signal));
    if (!app.page.ownsPage && !app.page.root.activeElement) return;
    this.controls.gamepads.poll(
      this.playing() ? undefined : (move) => (move === 'back' ? app.back() : moveInMenu(app.page.root, move)),
    );
  }

  /** Starts the frames of a session. */
  run(session: Session, view: View): void {
    view.setAnimationLoop((milliseconds) => this.frame(session, view, milliseconds));
    this.lastSave = -Infinity;
  }

  /** Ends the frames of whatever was being shown. */
  stop(): void {
    this.save();
    this.app.stage.view?.setAnimationLoop(null);
    this.controls.release();
    this.sound?.hush();
  }

  private frame(session: Session, view: View, milliseconds: number): void {
    const { app } = this;
    if (session.paused && !this.headset && milliseconds - this.lastDraw < PAUSED_FRAME_MS) return;
    this.lastDraw = milliseconds;
    const { phase } = session.game.state;
    const events = session.advance(milliseconds, this.controls, view.headset?.()?.yaw ?? 0);
    session.draw(view, milliseconds, app.page.stage);
    app.page.drawHud(app);
    if (session.paused) return;
    this.sound?.update(session.game, events, app.settings);
    if (phase !== session.game.state.phase) this.phaseChanged(session, events);
    else if (session.underway && milliseconds - this.lastSave > SAVE_EVERY_MS) this.save();
    if (session.game.state.leaving && session.game.state.phase === 'review') app.descend();
  }

  private phaseChanged(session: Session, events: readonly GameEvent[]): void {
    const { app } = this;
    const { state, level } = session.game;
    if (!session.underway) this.controls.release();
    if (state.review && events.some(({ type }) => type === 'finish')) {
      const { seconds, points, medals } = state.review;
      app.events.emit('finish', { maze: level.maze, elapsed: seconds, points, medals });
    }
    if (!session.underway && !level.rules.wizard) {
      const score = { points: state.progress.points, labels: resultLabels(session.game).join(', ') };
      const contest = level.play.mode === 'daily' ? `daily.${level.play.date}` : level.play.mode;
      session.earlierBest = recordScore(app.shelf, contest, score);
    }
    this.save();
    app.changed();
  }

  /** Once the format has loaded, which is just after the first frame, this saves before it returns. */
  private async save(): Promise<void> {
    const { shelf, session } = this.app;
    this.lastSave = performance.now();
    if (!session) return;
    this.saveFormat ??= await this.app.fetched('The code that saves a game', loadSaveFormat());
    if (this.saveFormat) keepGame(shelf, session.game, this.saveFormat.writeSave);
  }

  pause(): void {
    const { session } = this.app;
    if (!session || !this.playing()) return;
    session.paused = true;
    this.controls.release();
    this.sound?.hush();
    this.save();
    this.app.changed();
  }

  resume(): void {
    const { session } = this.app;
    if (!session?.paused) return;
    session.paused = false;
    this.controls.release();
    this.app.changed();
    this.controls.capturePointer();
  }

  private async findHeadset(): Promise<void> {
    // An embedding page's policy can refuse the very question.
    this.hasHeadset = (await navigator.xr?.isSessionSupported('immersive-vr').catch(() => false)) ?? false;
  }

  get offersHeadset(): boolean {
    const { stage, session } = this.app;
    return (
      this.hasHeadset &&
      !this.headset &&
      stage.kind === '3d' &&
      HEADSET_MODES.includes(session?.game.level.play.mode ?? '')
    );
  }

  async enterHeadset(): Promise<void> {
    try {
      const session = await navigator.xr?.requestSession('immersive-vr');
      if (!session) return;
      const wear = (worn: XRSession | undefined) => {
        this.headset = worn;
        this.controls.useHeadset(worn);
      };
      session.addEventListener('end', () => {
        wear(undefined);
        this.pause();
      });
      // The player can still lose sight of the game, behind the headset's own menus.
      session.addEventListener('visibilitychange', () =>
        session.visibilityState === 'visible' ? this.resume() : this.pause(),
      );
      wear(session);
      await this.app.stage.view?.enterHeadset?.(session);
      this.resume();
    } catch (error) {
      this.headset?.end();
      this.app.notify(`The headset could not be started: ${messageOf(error)}`);
    }
  }
}
