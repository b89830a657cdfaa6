import { modeOf } from '../game/modes/modes.ts';
import type { GameEvent } from '../game/rules/events.ts';
import { continueGame, nextPlay } from '../game/rules/start.ts';
import type { Navigation } from './navigation.ts';
import type { NavigationHost } from './navigation-host.ts';
import { hasEnded, newRun, startLevel, totalsOf } from './session/run.ts';
import type { Session } from './session/session.ts';

/** A headset's trigger is ignored for this long after a finish, so that a late press does not skip the review. */
const REVIEW_SECONDS = 0.9;

/** What follows from play: saving, the end of a level, and the level that comes next. It touches no DOM. */
export class Progression {
  private readonly navigation: Navigation;
  private readonly host: NavigationHost;

  constructor(navigation: Navigation, host: NavigationHost) {
    this.navigation = navigation;
    this.host = host;
  }

  /** Takes the events of a frame that has just been played. */
  played(events: readonly GameEvent[]): void {
    const { session, runs } = this.navigation;
    if (!session) return;
    const { state, level } = session.game;
    if (state.review && events.some(({ type }) => type === 'finish')) {
      const { seconds, points, medals } = state.review;
      this.host.events.emit('finish', { maze: level.maze, elapsed: seconds, points, medals });
    }
    if (session.phaseChanged && !session.underway) this.levelEnded(session);
    if (session.phaseChanged || (session.underway && runs.isSaveDue)) {
      if (session.underway && this.navigation.followOtherTab(session)) return;
      runs.save(session.run, session.game);
    }
    if (session.phaseChanged) this.host.changed();
    if (state.leaving && state.phase === 'review') this.descend();
  }

  private levelEnded(session: Session): void {
    const { runs } = this.navigation;
    const { run, game, request } = session;
    const { saved, checkpoints } = modeOf(run.start);
    session.earlierBest = runs.recordBest(run, game, request.maze);
    runs.recordJournal(run, game, session.met);
    if (checkpoints) this.navigation.setAddress('replace', nextPlay(game) ?? game.level.play);
    if (saved && hasEnded(game)) this.host.address.ended = true;
  }

  /** Plays the same level from its beginning. The points of earlier levels stay. */
  async again(): Promise<void> {
    const { session, runs } = this.navigation;
    if (!session) return;
    const { request, game, run } = session;
    this.navigation.stop();
    if (!run.totals) runs.discard(run);
    this.host.address.ended = false;
    await this.navigation.play(request, run.totals ? run : newRun(run), startLevel(game.level, run));
  }

  /** Plays a new maze of the same kind. */
  async another(): Promise<void> {
    const { request } = this.navigation;
    if (request) await this.navigation.start({ ...request.play, floor: undefined, card: undefined, seed: undefined });
  }

  /** Goes down to the next floor or depth, with the player's hearts, items and points. */
  async descend(): Promise<void> {
    const { session } = this.navigation;
    const play = session && nextPlay(session.game);
    if (!play || this.navigation.followOtherTab(session)) return;
    const { run, game } = session;
    run.totals = totalsOf(game);
    await this.navigation.play({ play }, run, (level) => continueGame(game, level));
  }

  /** Does what a review's main button does, for a headset, which shows no menus. `choose` takes one of its cards. */
  proceed(choose: () => void): void {
    const { session } = this.navigation;
    if (!session || session.underway || session.game.state.phaseSeconds < REVIEW_SECONDS) return;
    const { game, request } = session;
    if (nextPlay(game) && game.state.phase === 'review') choose();
    else if (nextPlay(game)) this.descend();
    else if (request.maze) this.again();
    else this.another();
  }
}
