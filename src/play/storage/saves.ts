import type { Game } from '../../game/game.ts';
import type { Play } from '../../game/options.ts';
import type { Seed } from '../../options/declare.ts';
import { COUNT, checkFields, readEntry, TEXT, writeEntry } from './entry.ts';
import type { GameStorage } from './game-storage.ts';

/** Runs kept of each mode. A run has an entry of its own, so that a link or a second tab replaces no other run. */
const RUNS_KEPT = 5;

/** A save, with enough beside it for a menu to describe it unopened. */
interface SavedRun {
  readonly savedAt: number;
  readonly seed: Seed;
  readonly title: string;
  readonly points: number;
  readonly save: string;
}

function parseRun(text: string): SavedRun {
  const { save, ...about } = readEntry(text);
  checkFields({ savedAt: COUNT, seed: { kind: 'seed', help: '' }, title: TEXT, points: COUNT }, about);
  return { ...about, save: String(save) };
}

const nameOf = ({ mode, seed }: Play) => `save.${mode}.${seed}`;

/** The save format's code is large, and a new game's first frame does without it. */
export const loadSaveFormat = () => import('../../game/save/save.ts');

/** The unfinished runs of a mode, latest first. */
export function savedRuns(storage: GameStorage, mode: Play['mode']): SavedRun[] {
  return storage
    .names(`save.${mode}.`)
    .flatMap((name) => storage.read(name, 'saved game', parseRun) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** The unfinished run of a mode and seed. */
export async function savedGame(storage: GameStorage, play: Play): Promise<Game | undefined> {
  if (!storage.names(nameOf(play)).includes(nameOf(play))) return undefined;
  const { readSave } = await loadSaveFormat();
  return storage.read(nameOf(play), 'saved game', (text) => readSave(parseRun(text).save));
}

/** Saves a Descent or Daily that can go on, and forgets one that has ended. Other modes are not saved. */
export function saveGame(storage: GameStorage, game: Game, writeSave: (game: Game) => string): void {
  const { play, title } = game.level;
  const { review, outcome, progress } = game.state;
  if (play.mode !== 'descent' && play.mode !== 'daily') return;
  if (play.mode === 'daily' ? review !== null : outcome === 'lost') {
    storage.remove(nameOf(play));
    return;
  }
  const run = { savedAt: Date.now(), seed: play.seed, title, points: progress.points, save: writeSave(game) };
  storage.write(nameOf(play), writeEntry(run));
  if (storage.names(`save.${play.mode}.`).length <= RUNS_KEPT) return;
  for (const { seed } of savedRuns(storage, play.mode).slice(RUNS_KEPT)) storage.remove(nameOf({ ...play, seed }));
}
