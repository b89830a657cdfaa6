import type { GameEvent } from '../game/events.ts';
import { continueGame, type Game, nextPlay, startGame } from '../game/game.ts';
import type { Level } from '../game/level.ts';
import { type Mode, type PlayOptions, settlePlay } from '../game/options.ts';
import type { Maze } from '../maze/maze.ts';
import type { Address } from './address.ts';
import { type Destination, destinationOfLink, type LevelRequest, queryOf } from './destination.ts';
import type { Emitter } from './emitter.ts';
import type { Notices } from './notices.ts';
import { NoWebGl } from './page/game-canvas.ts';
import type { Preferences } from './preferences.ts';
import { Autosave } from './session/autosave.ts';
import { fetchMaze } from './session/fetch-maze.ts';
import { Session } from './session/session.ts';
import { assistsOf, type Settings } from './settings.ts';
import type { GameStorage } from './storage/game-storage.ts';
import { savedGame } from './storage/saves.ts';
import type { WorkshopSlot } from './workshop-slot.ts';

export type Screen =
  | { readonly name: 'title' | 'play' | 'workshop' }
  | { readonly name: 'loading'; readonly task: string; readonly progress?: number }
  | { readonly name: 'problem'; readonly message: string; readonly offersRetro: boolean };

/** A menu that is opened from another, and covers it. */
export type Panel =
  { readonly name: 'settings' | 'help' } | { readonly name: 'setup'; readonly options: PlayOptions & { mode: Mode } };

/** The services that navigation uses. Tests give it ones that need no browser. */
export interface NavigationHost {
  readonly address: Address;
  readonly storage: GameStorage;
  readonly preferences: Preferences;
  readonly notices: Notices;
  readonly events: Emitter;
  readonly workshop: WorkshopSlot;
  showBackdrop(signal: AbortSignal): Promise<void>;
  /** Builds the level, unless it is `built` already, and makes it ready to draw. */
  loadLevel(
    request: LevelRequest,
    built: Level | undefined,
    signal: AbortSignal,
    onProgress: (level: Level, fraction: number) => void,
  ): Promise<Level>;
  /** Called after every change of screen, panel, session or pause. */
  changed(): void;
}

/** Which screen is showing, and every way from one to another. It touches no DOM. */
export class Navigation {
  screen: Screen = { name: 'title' };
  panel: Panel | undefined;
  /** The level that is being loaded or played. */
  request: LevelRequest | undefined;
  session: Session | undefined;
  private readonly host: NavigationHost;
  private readonly autosave: Autosave;
  /** Aborted when the player goes elsewhere, which cancels whatever was loading. */
  private loading = new AbortController();

  constructor(host: NavigationHost) {
    this.host = host;
    this.autosave = new Autosave(host.storage, host.notices);
  }

  private show(screen: Screen): void {
    this.screen = screen;
    this.host.changed();
  }

  /** Saves and ends the session, and cancels any loading. */
  stop(): void {
    this.loading.abort();
    if (this.session) this.autosave.save(this.session);
    this.session = this.panel = undefined;
  }

  /** Leaves the present screen to load another, and shows the cause if that fails. */
  private async go(load: (signal: AbortSignal) => Promise<void> | void): Promise<void> {
    this.stop();
    this.loading = new AbortController();
    const { signal } = this.loading;
    try {
      await load(signal);
    } catch (thrown) {
      if (signal.aborted) return;
      const error = thrown instanceof Error ? thrown : new Error(String(thrown));
      this.show({ name: 'problem', message: error.message, offersRetro: error instanceof NoWebGl });
      this.host.events.emit('error', error);
    }
  }

  private setAddress(how: 'push' | 'replace', options: PlayOptions | { mode: 'workshop' }): void {
    this.host.address[how](queryOf(options, this.host.preferences.display));
  }

  /** Opens a destination, by default that of the page's address. */
  open(given?: Destination): Promise<void> {
    const { address, preferences, workshop } = this.host;
    return this.go(async (signal) => {
      const destination = given ?? destinationOfLink(address.query());
      preferences.override(destination.display);
      this.request = undefined;
      if (destination.to === 'workshop') {
        const exits = { walk: (maze: Maze) => this.walk(maze), home: () => this.leave() };
        return workshop.open(destination.params, exits, () => this.show({ name: 'workshop' }), signal);
      }
      workshop.close();
      if (destination.to === 'title') {
        this.show({ name: 'title' });
        return this.host.showBackdrop(signal);
      }
      if (destination.to === 'play') {
        const { play, maze, ghost } = destination.request;
        if (!maze && !ghost) this.setAddress('replace', play);
        return ghost ? this.play(destination.request) : this.continueOrStart(destination.request, signal);
      }
      this.show({ name: 'loading', task: 'Reading the maze' });
      const maze = await fetchMaze(destination.file, signal);
      return this.play({ play: settlePlay(destination.options, maze), maze });
    });
  }

  /** Goes to the title, or back to the workshop from a walk in its maze. */
  leave(): Promise<void> {
    if (this.screen.name !== 'workshop' && this.host.workshop.isOpen) {
      return this.go(() => this.show({ name: 'workshop' }));
    }
    this.setAddress('push', {});
    return this.open({ to: 'title', display: this.host.preferences.display });
  }

  openWorkshop(): Promise<void> {
    this.setAddress('push', { mode: 'workshop' });
    return this.open({ to: 'workshop', display: this.host.preferences.display, params: new URLSearchParams() });
  }

  private walk(maze: Maze): Promise<void> {
    return this.go(() => this.play({ play: settlePlay({ mode: 'custom' }, maze), maze }));
  }

  /** Starts a game from a menu, or continues its save. Bad options throw. */
  start(options: PlayOptions): Promise<void> {
    const play = settlePlay(options);
    this.setAddress('push', play);
    return this.go((signal) => this.continueOrStart({ play }, signal));
  }

  private async continueOrStart(request: LevelRequest, signal: AbortSignal): Promise<void> {
    const saved = await savedGame(this.host.storage, request.play);
    if (!signal.aborted) await this.play(request, saved);
  }

  /** Loads and shows a level. `from` is a game to continue, or a function that makes the game from the new level. */
  private play(request: LevelRequest, from: Game | ((level: Level) => Game) = startGame): Promise<void> {
    return this.go(async (signal) => {
      this.request = request;
      this.show({ name: 'loading', task: 'Carving the maze' });
      const built = typeof from === 'object' ? from.level : undefined;
      const level = await this.host.loadLevel(request, built, signal, ({ title }, progress) => {
        if (!signal.aborted) this.show({ name: 'loading', task: title, progress });
      });
      signal.throwIfAborted();

      const game = typeof from === 'object' ? from : from(level);
      game.assists = assistsOf(this.host.preferences.current);
      this.session = new Session(game, request.ghost);
      this.show({ name: 'play' });
      this.host.events.emit('start', { maze: level.maze, title: level.title });
    });
  }

  /** Takes the events of a frame that has just been played. */
  played(events: readonly GameEvent[]): void {
    const { session } = this;
    if (!session) return;
    const { state, level } = session.game;
    if (state.review && events.some(({ type }) => type === 'finish')) {
      const { seconds, points, medals } = state.review;
      this.host.events.emit('finish', { maze: level.maze, elapsed: seconds, points, medals });
    }
    if (session.phaseChanged) {
      if (!session.underway) this.autosave.recordBest(session);
      this.autosave.save(session);
      this.host.changed();
    } else if (session.underway && this.autosave.isDue) {
      this.autosave.save(session);
    }
    if (state.leaving && state.phase === 'review') this.descend();
  }

  pause(): void {
    if (!this.session?.running) return;
    this.session.paused = true;
    this.autosave.save(this.session);
    this.host.changed();
  }

  resume(): void {
    if (!this.session?.paused) return;
    this.session.paused = false;
    this.host.changed();
  }

  openPanel(panel: Panel | undefined): void {
    this.panel = panel;
    this.host.changed();
  }

  /** Closes the open panel, or else resumes play. Escape and a gamepad's back button do this. */
  back(): void {
    if (this.panel) this.openPanel(undefined);
    else this.resume();
  }

  changeSettings(changes: Partial<Settings>): void {
    const { session, request } = this;
    this.host.preferences.change(changes);
    if (session) session.game.assists = assistsOf(this.host.preferences.current);
    if (session && request && changes.view) this.play(request, session.game);
    else this.host.changed();
  }

  /** Plays the same level from its beginning. */
  async again(): Promise<void> {
    if (this.request && this.session) await this.play(this.request, startGame(this.session.game.level));
  }

  /** Plays a new maze of the same kind. */
  async another(): Promise<void> {
    if (this.request) await this.start({ ...this.request.play, floor: undefined, seed: undefined });
  }

  /** Goes down to the next floor or depth, with the player's hearts, items and points. */
  async descend(): Promise<void> {
    const game = this.session?.game;
    const play = game && nextPlay(game);
    if (!play) return;
    if (play.mode === 'dungeon') this.setAddress('replace', play);
    await this.play({ play }, (level) => continueGame(game, level));
  }

  /** Does what a review's main button does, for a headset, which shows no menus. */
  proceed(): void {
    if (!this.session || this.session.underway) return;
    if (nextPlay(this.session.game)) this.descend();
    else if (this.request?.maze) this.again();
    else this.another();
  }

  /** Plays the level that could not be drawn in 3D in the retro view, or Retro mode if that view cannot draw it. */
  fallBackToRetro(): void {
    const { request } = this;
    const { preferences } = this.host;
    preferences.override({ ...preferences.display, view: 'retro' });
    const shape = request?.maze ?? request?.play;
    const suits =
      (shape?.shape ?? 'square') === 'square' && (shape?.storeys ?? 1) === 1 && request?.play.mode !== 'descent';
    if (request && suits) this.play(request);
    else this.start({ mode: 'retro' });
  }
}
