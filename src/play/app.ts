import { continueGame, type Game, nextPlay, startGame } from '../game/game.ts';
import type { Level } from '../game/level.ts';
import { type Mode, type PlayOptions, settlePlay } from '../game/options.ts';
import type { Maze } from '../maze/maze.ts';
import { type Destination, destinationOfLink, type Outing, queryOf } from './destination.ts';
import { Emitter } from './emitter.ts';
import type { GameStatus } from './handle.ts';
import type { Page } from './screens/page.tsx';
import { showBackdrop } from './session/backdrop.ts';
import { Director } from './session/director.ts';
import { fetchMaze } from './session/fetch-maze.ts';
import { orderLevel } from './session/order-level.ts';
import { Preferences } from './session/preferences.ts';
import { Session } from './session/session.ts';
import { NoWebGl, Stage, suitsRetroView } from './session/stage.ts';
import { assistsOf, type Settings, viewSettingsOf } from './settings.ts';
import { savedGame } from './storage/saves.ts';
import { Shelf } from './storage/shelf.ts';

export type Screen =
  | { readonly name: 'title' | 'play' | 'workshop' }
  | { readonly name: 'loading'; readonly task: string; readonly progress?: number }
  | { readonly name: 'problem'; readonly message: string; readonly offersRetro: boolean };

/** A menu over the screen's own. */
export type Panel =
  { readonly name: 'settings' | 'help' } | { readonly name: 'setup'; readonly options: PlayOptions & { mode: Mode } };

interface WorkshopHost {
  readonly params: URLSearchParams;
  readonly ownsAddress: boolean;
  walk(maze: Maze): void;
  home(): void;
}

/** Fetches the workshop's code. The page supplies this, since the game does not import the workshop. */
export type WorkshopLoader = () => Promise<{
  openWorkshop(element: HTMLElement, host: WorkshopHost): { destroy(): void };
}>;

const NO_GAME: GameStatus = { phase: 'title', position: { x: 0, y: 0, z: 0 }, heading: 0, elapsed: 0 };

/** Which screen is showing, and the ways from one to another. */
export class App {
  readonly page: Page;
  readonly events = new Emitter();
  readonly shelf = new Shelf((notice) => this.notify(notice));
  readonly stage: Stage;
  readonly director: Director;
  screen: Screen = { name: 'title' };
  panel: Panel | undefined;
  notices: string[] = [];
  outing: Outing | undefined;
  session: Session | undefined;
  /** The open workshop. It stays, hidden, while its maze is being walked. */
  workshop: { destroy(): void } | undefined;
  private readonly preferences = new Preferences(this.shelf);
  private readonly life = new AbortController();
  /** Aborted when the player goes elsewhere, which calls off whatever was loading. */
  private visit = new AbortController();
  private toldPhase = NO_GAME.phase;

  private readonly loadWorkshop: WorkshopLoader;

  constructor(page: Page, loadWorkshop: WorkshopLoader) {
    this.loadWorkshop = loadWorkshop;
    this.page = page;
    this.stage = new Stage(page.stage);
    this.director = new Director(this, this.life.signal);
    if (page.ownsPage) window.addEventListener('popstate', () => this.open(), { signal: this.life.signal });
  }

  get settings(): Settings {
    return this.preferences.current;
  }

  status(): GameStatus {
    return this.session?.status() ?? NO_GAME;
  }

  /** Brings the page up to date, and tells listeners of a new phase. */
  changed(): void {
    if (this.life.signal.aborted) return;
    this.page.draw(this);
    const status = this.status();
    if (status.phase !== this.toldPhase) this.events.emit('phase', status);
    this.toldPhase = status.phase;
  }

  notify(notice: string): void {
    // Storage is read while menus are being drawn, and before there are any.
    queueMicrotask(() => {
      this.notices = [...new Set([...this.notices, notice])];
      this.changed();
    });
  }

  /** Waits for code that is fetched after the first frame. If it never comes, play goes on with a notice. */
  async fetched<Code>(what: string, code: Promise<Code>): Promise<Code | undefined> {
    try {
      return await code;
    } catch {
      this.notify(`${what} could not be fetched. Check the connection, then reload the page.`);
    }
  }

  private show(screen: Screen): void {
    this.screen = screen;
    this.changed();
  }

  openPanel(panel: Panel | undefined): void {
    this.panel = panel;
    this.changed();
  }

  /** What Escape and a gamepad's back button do in a menu. */
  back(): void {
    if (this.panel) this.openPanel(undefined);
    else this.director.resume();
  }

  changeSettings(changes: Partial<Settings>): void {
    this.preferences.change(changes);
    this.stage.view?.configure(viewSettingsOf(this.settings));
    const { session, outing } = this;
    if (session) session.game.assists = assistsOf(this.settings);
    if (session && outing && changes.view) this.play(outing, session.game);
    else this.changed();
  }

  /** Leaves the present screen to do something that takes a while, and shows why if it fails. */
  private async go(journey: (signal: AbortSignal) => Promise<void> | void): Promise<void> {
    this.visit.abort();
    this.visit = new AbortController();
    const { signal } = this.visit;
    this.director.stop();
    this.session = this.panel = undefined;
    try {
      await journey(signal);
    } catch (thrown) {
      if (signal.aborted) return;
      const error = thrown instanceof Error ? thrown : new Error(String(thrown));
      this.show({ name: 'problem', message: error.message, offersRetro: error instanceof NoWebGl });
      this.events.emit('error', error);
    }
  }

  private record(options: PlayOptions | { mode: 'workshop' }, how: 'pushState' | 'replaceState'): void {
    if (this.page.ownsPage) history[how](null, '', location.pathname + queryOf(options, this.preferences.display));
  }

  /** Goes where options lead, by default those of the page's address. */
  open(given?: Destination): void {
    this.go(async (signal) => {
      const destination = given ?? destinationOfLink(location.search);
      this.preferences.follow(destination.display);
      this.outing = undefined;
      if (destination.to === 'workshop') return this.showWorkshop(destination.params, signal);
      this.workshop?.destroy();
      this.workshop = undefined;
      if (destination.to === 'title') {
        this.show({ name: 'title' });
        return showBackdrop(this.stage, this.settings, signal);
      }
      if (destination.to === 'play') {
        const { play, maze, ghost } = destination.outing;
        if (!maze && !ghost) this.record(play, 'replaceState');
        return ghost ? this.play(destination.outing) : this.takeUp(destination.outing, signal);
      }
      this.show({ name: 'loading', task: 'Reading the maze' });
      const maze = await fetchMaze(destination.file, signal);
      return this.play({ play: settlePlay(destination.options, maze), maze });
    });
  }

  /** Goes to the title, or back to the workshop from a walk in its maze. */
  leave(): void {
    if (this.screen.name !== 'workshop' && this.workshop) {
      this.go(() => this.show({ name: 'workshop' }));
      return;
    }
    this.record({}, 'pushState');
    this.open({ to: 'title', display: this.preferences.display });
  }

  openWorkshop(): void {
    this.record({ mode: 'workshop' }, 'pushState');
    this.open({ to: 'workshop', display: this.preferences.display, params: new URLSearchParams() });
  }

  private async showWorkshop(params: URLSearchParams, signal: AbortSignal): Promise<void> {
    const { openWorkshop } = await this.loadWorkshop();
    signal.throwIfAborted();
    this.show({ name: 'workshop' });
    this.workshop ??= openWorkshop(this.page.workshop, {
      params,
      ownsAddress: this.page.ownsPage,
      walk: (maze: Maze) => this.go(() => this.play({ play: settlePlay({ mode: 'custom' }, maze), maze })),
      home: () => this.leave(),
    });
  }

  /** Starts a game from a menu, or goes on with its save. Bad options throw. */
  start(options: PlayOptions): void {
    const play = settlePlay(options);
    this.record(play, 'pushState');
    this.go((signal) => this.takeUp({ play }, signal));
  }

  private async takeUp(outing: Outing, signal: AbortSignal): Promise<void> {
    const saved = await savedGame(this.shelf, outing.play);
    if (!signal.aborted) await this.play(outing, saved);
  }

  /** Builds and shows a level. `ready` is a game to go on with, or makes the game from the new level. */
  private play(outing: Outing, ready?: Game | ((level: Level) => Game)): Promise<void> {
    return this.go(async (signal) => {
      this.outing = outing;
      this.show({ name: 'loading', task: 'Carving the maze' });
      const wanted = outing.play.mode === 'retro' ? 'retro' : this.settings.view;
      const [level] = await Promise.all([
        typeof ready === 'object' ? ready.level : orderLevel(outing, signal),
        this.stage.prepare(wanted, this.settings, signal),
      ]);
      const view = await this.stage.prepare(suitsRetroView(level) ? wanted : '3d', this.settings, signal);
      await view.load(
        level,
        (progress) => signal.aborted || this.show({ name: 'loading', task: level.title, progress }),
      );
      signal.throwIfAborted();

      const game = typeof ready === 'object' ? ready : (ready ?? startGame)(level);
      game.assists = assistsOf(this.settings);
      this.session = new Session(game, outing.ghost);
      // A run that is taken up again waits until the player is ready.
      this.session.paused = game.state.ticks > 0;
      this.session.commentary.say(level.title);
      this.director.run(this.session, view);
      this.show({ name: 'play' });
      this.events.emit('start', { maze: level.maze, title: level.title });
    });
  }

  /** The same level from its beginning. */
  again(): void {
    if (this.outing && this.session) this.play(this.outing, startGame(this.session.game.level));
  }

  /** A new maze of the same kind. */
  another(): void {
    if (this.outing) this.start({ ...this.outing.play, floor: undefined, seed: undefined });
  }

  /** Goes down to the next floor or depth, with all that the player carries. */
  descend(): void {
    const game = this.session?.game;
    const play = game && nextPlay(game);
    if (!play) return;
    if (play.mode === 'dungeon') this.record(play, 'replaceState');
    this.play({ play }, (level) => continueGame(game, level));
  }

  /** Leaves a review by its most obvious way, for a headset, which shows no menus. */
  proceed(): void {
    if (!this.session || this.session.underway) return;
    if (nextPlay(this.session.game)) this.descend();
    else if (this.outing?.maze) this.again();
    else this.another();
  }

  /** Plays what could not be drawn in 3D in the retro view, or Retro mode where its maze would not suit that. */
  fallBackToRetro(): void {
    const { outing } = this;
    this.preferences.follow({ ...this.preferences.display, view: 'retro' });
    const shape = outing?.maze ?? outing?.play;
    const suits =
      (shape?.shape ?? 'square') === 'square' && (shape?.storeys ?? 1) === 1 && outing?.play.mode !== 'descent';
    if (outing && suits) this.play(outing);
    else this.start({ mode: 'retro' });
  }

  destroy(): void {
    this.visit.abort();
    this.life.abort();
    this.workshop?.destroy();
    this.stage.clear();
    this.page.destroy();
    this.session = this.outing = this.workshop = undefined;
  }
}
