import { resultLabels } from '../../game/game.ts';
import type { Notices } from '../notices.ts';
import { recordScore } from '../storage/bests.ts';
import type { GameStorage } from '../storage/game-storage.ts';
import { loadSaveFormat, saveGame } from '../storage/saves.ts';
import type { Session } from './session.ts';

const SAVE_EVERY_MS = 2000;

/** Writes a session's save and best score to storage. */
export class Autosave {
  private readonly storage: GameStorage;
  private readonly notices: Notices;
  private format: Awaited<ReturnType<typeof loadSaveFormat>> | undefined;
  private savedAt = -Infinity;

  constructor(storage: GameStorage, notices: Notices) {
    this.storage = storage;
    this.notices = notices;
  }

  get isDue(): boolean {
    return performance.now() - this.savedAt > SAVE_EVERY_MS;
  }

  /** Once the format has loaded, which is just after the first frame, this saves before it returns. */
  async save({ game }: Session): Promise<void> {
    this.savedAt = performance.now();
    this.format ??= await this.notices.ifFetched('The code that saves a game', loadSaveFormat());
    if (this.format) saveGame(this.storage, game, this.format.writeSave);
  }

  recordBest(session: Session): void {
    const { state, level } = session.game;
    if (level.rules.wizard) return;
    const score = { points: state.progress.points, labels: resultLabels(session.game).join(', ') };
    const contest = level.play.mode === 'daily' ? `daily.${level.play.date}` : level.play.mode;
    session.earlierBest = recordScore(this.storage, contest, score);
  }
}
