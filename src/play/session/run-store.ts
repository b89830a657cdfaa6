import { contestOf } from '../../game/modes/contest.ts';
import { modeOf } from '../../game/modes/modes.ts';
import type { Play } from '../../game/modes/play.ts';
import type { Game } from '../../game/rules/game.ts';
import type { CreatureKind } from '../../game/rules/kinds.ts';
import { nextPlay } from '../../game/rules/start.ts';
import { resultLabels } from '../../game/text/catalogue.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Notices } from '../notices.ts';
import { recordScore } from '../storage/bests.ts';
import { type Fields, NewerEntry } from '../storage/entry.ts';
import type { GameStorage } from '../storage/game-storage.ts';
import { noteInJournal } from '../storage/journal.ts';
import { recordResult } from '../storage/results.ts';
import { RUN_FORMAT, type RunKey, runName, type SavedRun, savedRuns } from '../storage/saves.ts';
import { hasEnded, hasProgress, newRun, type Run, totalsOf } from './run.ts';

const SAVE_EVERY_MS = 2000;

const loadFormat = () => import('./save-format.ts');
type SaveFormat = Awaited<ReturnType<typeof loadFormat>>;

/** A run, the level that it has reached, and its game if that was saved. */
export interface OpenedRun {
  readonly run: Run;
  readonly play: Play;
  readonly game?: Game;
}

const isStored = (play: Play) => modeOf(play).saved || modeOf(play).checkpoints;

/** Opens, saves and scores runs. No run is removed unless it has ended or the player asks. */
export class RunStore {
  private readonly storage: GameStorage;
  private readonly notices: Notices;
  private format: SaveFormat | undefined;
  private savedAt = -Infinity;

  constructor(storage: GameStorage, notices: Notices) {
    this.storage = storage;
    this.notices = notices;
  }

  /** The run that a link's options stand for: one that began with them, or one that has reached that level. */
  find(wanted: RunKey): RunKey {
    if (!isStored(wanted.start)) return wanted;
    const name = runName(wanted);
    // The address follows a run with checkpoints from level to level. For any other it stays at the run's start.
    if (!modeOf(wanted.start).checkpoints && this.storage.text(name) !== undefined) return wanted;
    return (
      savedRuns(this.storage).find(
        ({ play, ghost }) => runName({ start: { ...play, card: wanted.start.card }, ghost }) === name,
      ) ?? wanted
    );
  }

  /** The saved run of a key, or else a new one. It throws a `NewerEntry` for a later release's. */
  async open(key: RunKey): Promise<OpenedRun> {
    const name = runName(key);
    const fresh = { run: newRun(key), play: key.start };
    if (!isStored(key.start)) return fresh;
    this.storage.checkWritable();
    if (this.storage.text(name) === undefined) return fresh;

    this.format ??= await loadFormat();
    const { readSave, SAVE_VERSION } = this.format;
    const check = (fields: Fields) => {
      const saved = RUN_FORMAT.check(fields);
      if (saved.save && JSON.parse(saved.save).version > SAVE_VERSION) throw new NewerEntry(RUN_FORMAT.name);
      return { ...saved, game: saved.save === undefined ? undefined : readSave(saved.save) };
    };
    const saved = this.storage.read(name, { ...RUN_FORMAT, check });
    this.storage.refuseNewer(name);
    const entry = this.storage.text(name);
    if (!saved) return { ...fresh, run: { ...fresh.run, entry } };
    const { id, totals, play, game } = saved;
    const content = game ? this.format.writeSave(game) : JSON.stringify(totals);
    return { run: { ...fresh.run, id, totals, entry, content }, play, game };
  }

  /** Whether another tab has saved this run since this one last did. */
  isOvertaken(run: Run): boolean {
    const stored = isStored(run.start) ? this.storage.text(runName(run)) : undefined;
    return stored !== undefined && stored !== run.entry;
  }

  get isSaveDue(): boolean {
    return performance.now() - this.savedAt > SAVE_EVERY_MS;
  }

  /** Once the format has loaded, which is just after the first frame, this saves before it returns. */
  async save(run: Run, game: Game): Promise<void> {
    this.savedAt = performance.now();
    const { play, title } = game.level;
    const { saved, checkpoints, ghosts } = modeOf(play);
    const next = game.state.review && nextPlay(game);
    if (checkpoints && next && game.state.progress.points > 0) {
      this.write(run, game, { play: next, title: modeOf(next).plan(next).title, totals: totalsOf(game) });
    }
    if (!saved) return;
    this.format ??= await this.notices.ifFetched('The code that saves a game', loadFormat());
    if (!this.format) return;
    if (hasEnded(game)) {
      if (ghosts) this.saveResult(game, this.format);
      this.discard(run);
    } else if (hasProgress(game) || run.content !== undefined) {
      this.write(run, game, { play, title, save: this.format.writeSave(game) });
    }
  }

  private write(run: Run, { state }: Game, level: Pick<SavedRun, 'play' | 'title' | 'save' | 'totals'>): void {
    const content = level.save ?? JSON.stringify(level.totals);
    // An idle tab writes nothing, and so cannot bring back a run that has ended in another.
    if (content === run.content || this.isOvertaken(run)) return;
    const { id, start, ghost } = run;
    const saved = { id, start, ghost, savedAt: Date.now(), points: state.progress.points, ...level };
    if (!this.storage.write(runName(run), RUN_FORMAT, saved)) return;
    run.entry = this.storage.text(runName(run));
    run.content = content;
  }

  private saveResult(game: Game, { dailyResult, writeGhost }: SaveFormat): void {
    recordResult(this.storage, {
      date: String(game.level.play.seed),
      savedAt: Date.now(),
      points: game.state.progress.points,
      text: dailyResult(game),
      ghost: writeGhost(game),
    });
  }

  /** Removes a run's save, unless another tab has taken the run further. */
  discard(run: Run): void {
    if (isStored(run.start) && !this.isOvertaken(run)) this.delete(run);
  }

  delete(key: RunKey): void {
    this.storage.remove(runName(key));
  }

  /** Records the run's points so far, and returns the best of any other run like it. */
  recordBest(run: Run, game: Game, readyMaze: Maze | undefined): number | undefined {
    if (game.level.rules.wizard) return undefined;
    const score = { points: game.state.progress.points, labels: resultLabels(game).join(', '), run: run.id };
    return recordScore(this.storage, contestOf(run.start, readyMaze, game.level.recipe), score);
  }

  /** Writes in the journal how far a run has come, and what it has met. */
  recordJournal(run: Run, game: Game, met: Iterable<CreatureKind>): void {
    noteInJournal(this.storage, run.id, game, met);
  }
}
