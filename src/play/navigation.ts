import type { Level } from '../game/level/level.ts';
import { modeOf } from '../game/modes/modes.ts';
import type { PlayOptions } from '../game/modes/play.ts';
import { settlePlay } from '../game/modes/settle.ts';
import type { Game } from '../game/rules/game.ts';
import { readGhost } from '../game/save/ghost.ts';
import type { Maze } from '../maze/maze.ts';
import type { Command } from './command.ts';
import { type Destination, destinationOfLink, type LevelRequest, queryOf } from './destination.ts';
import type { NavigationHost } from './navigation-host.ts';
import { NoWebGl } from './no-webgl.ts';
import type { Panel, Screen } from './screen.ts';
import { fetchMaze } from './session/fetch-maze.ts';
import type { Run } from './session/run.ts';
import { newRun, startLevel } from './session/run.ts';
import { RunStore } from './session/run-store.ts';
import { Session } from './session/session.ts';
import { assistsOf, type Settings } from './settings.ts';
import { NewerEntry } from './storage/entry.ts';
import type { RunKey } from './storage/saves.ts';

/** Which screen is showing, and the ways to it from links and menus. It touches no DOM. */
export class Navigation {
  screen: Screen = { name: 'title' };
  panel: Panel | undefined;
  /** The level that is being loaded or played. */
  request: LevelRequest | undefined;
  session: Session | undefined;
  /** The level that the page around an embedded game asked for, which the title leads back to. */
  embedded: Destination | undefined;
  readonly runs: RunStore;
  private readonly host: NavigationHost;
  /** Aborted when the player goes elsewhere, which cancels whatever was loading. */
  private loading = new AbortController();

  constructor(host: NavigationHost) {
    this.host = host;
    this.runs = new RunStore(host.storage, host.notices);
  }

  private show(screen: Screen): void {
    this.screen = screen;
    this.host.changed();
  }

  /** Saves and ends the session, and cancels any loading. */
  stop(): void {
    this.loading.abort();
    if (this.session) this.runs.save(this.session.run, this.session.game);
    this.session = this.panel = undefined;
  }

  /** Leaves the present screen to load another. If that fails, it shows the cause and any way round it. */
  private async go(load: (signal: AbortSignal) => Promise<void> | void): Promise<void> {
    this.stop();
    this.loading = new AbortController();
    const { signal } = this.loading;
    try {
      await load(signal);
    } catch (thrown) {
      if (signal.aborted) return;
      const error = thrown instanceof Error ? thrown : new Error(String(thrown));
      this.show({ name: 'problem', message: error.message, remedy: this.remedyFor(error, () => this.go(load)) });
      this.host.events.emit('error', error);
    }
  }

  private remedyFor(error: Error, retry: () => void): Command | undefined {
    const { preferences, update } = this.host;
    if (error instanceof NewerEntry) return update;
    if (!(error instanceof NoWebGl)) return undefined;
    if (!error.suitsRetroView)
      return { label: 'Play a different maze in Retro', run: () => this.start({ mode: 'retro' }) };
    const run = () => {
      preferences.override({ ...preferences.display, view: 'retro' });
      retry();
    };
    return { label: 'Play in the retro view', run };
  }

  setAddress(how: 'push' | 'replace', options: Parameters<typeof queryOf>[0]): void {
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
      // Reloading the end of a run must not begin the run again.
      if (destination.to === 'title' || address.ended) {
        if (address.ended) this.setAddress('replace', {});
        this.show({ name: 'title' });
        return this.host.showBackdrop(signal);
      }
      const { paused } = address;
      if (destination.to === 'play') {
        await this.openLink(destination.request, destination.ghost);
      } else {
        this.show({ name: 'loading', task: 'Reading the maze' });
        const maze = await fetchMaze(destination.file, signal);
        await this.openLink({ play: settlePlay(destination.options, maze), maze });
      }
      if (paused) this.pause();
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
    return this.go(() => this.openLink({ play: settlePlay({ mode: 'custom' }, maze), maze }));
  }

  /** Starts a game from a menu, or continues its save. Bad options throw. */
  start(options: PlayOptions): Promise<void> {
    const play = settlePlay(options);
    this.setAddress('push', play);
    return this.openLink({ play });
  }

  continueRun(run: RunKey): Promise<void> {
    this.setAddress('push', run.start);
    return this.openRun(run);
  }

  deleteRun(run: RunKey): void {
    this.runs.delete(run);
    this.host.changed();
  }

  /** Plays the level that options describe, or the saved run that they stand for. */
  private async openLink(request: LevelRequest, ghost?: string): Promise<void> {
    const { play, maze } = request;
    if (maze) return this.play(request, newRun({ start: play }));
    await this.openRun(this.runs.find({ start: play, ghost }));
    const level = this.session?.game.level;
    const namesLevel = play.floor !== undefined || modeOf(play).checkpoints;
    if (level && namesLevel && modeOf(play).plan(level.play).title !== modeOf(play).plan(play).title) {
      this.host.notices.add(
        `Your saved run goes on from ${level.title}. To start it again, delete it on the title screen.`,
      );
    }
  }

  private openRun(key: RunKey): Promise<void> {
    return this.go(async (signal) => {
      const { run, play, game } = await this.runs.open(key);
      signal.throwIfAborted();
      this.setAddress('replace', { ...(modeOf(play).checkpoints ? play : run.start), ghost: run.ghost });
      await this.play({ play, ghost: run.ghost === undefined ? undefined : readGhost(run.ghost) }, run, game);
    });
  }

  /** Loads and shows a level. `from` is a game to continue, or a function that makes the game from the new level. */
  play(
    request: LevelRequest,
    run: Run,
    from: Game | ((level: Level) => Game) = (level) => startLevel(level, run),
  ): Promise<void> {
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
      this.session = new Session(game, request, run);
      if (!this.session.underway) this.session.earlierBest = this.runs.recordBest(run, game, request.maze);
      this.show({ name: 'play' });
      this.host.events.emit('start', { maze: level.maze, title: level.title });
    });
  }

  /** If another tab has saved the run since this one did, loads that save and returns true. */
  followOtherTab({ run }: Session): boolean {
    if (!this.runs.isOvertaken(run)) return false;
    this.host.notices.add('This run was continued in another tab, so it goes on from there.');
    this.openRun(run);
    return true;
  }

  /** `reason` is for a pause that the player would not expect. */
  pause(reason?: string): void {
    const { session } = this;
    if (!session?.underway) return;
    this.host.address.paused = true;
    if (session.paused && !reason) return;
    session.paused = true;
    session.pauseReason = reason;
    this.runs.save(session.run, session.game);
    this.host.changed();
  }

  resume(): void {
    if (!this.session?.paused || this.followOtherTab(this.session)) return;
    this.session.paused = this.host.address.paused = false;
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
    const { session } = this;
    this.host.preferences.change(changes);
    if (session) session.game.assists = assistsOf(this.host.preferences.current);
    if (session && changes.view) this.redrawInNewView(session);
    else this.host.changed();
  }

  private async redrawInNewView({ request, run, game, paused }: Session): Promise<void> {
    await this.play(request, run, game);
    // A game that has not had its first tick would start by itself.
    if (paused && this.session?.game === game) this.pause();
  }
}
