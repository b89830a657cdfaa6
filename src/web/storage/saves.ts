import * as v from 'valibot';
import type { Game } from '../../game/game.ts';
import type { Play } from '../../game/options.ts';
import { readSave, writeSave } from '../../game/save/save.ts';
import type { Shelf } from './shelf.ts';

/** Runs kept of each mode. A run has an entry of its own, so that a link or a second tab replaces no other run. */
const RUNS_KEPT = 5;

const Entry = v.object({ version: v.literal(1), savedAt: v.number(), save: v.string() });

export interface SavedRun {
  readonly savedAt: number;
  readonly game: Game;
}

const nameOf = ({ mode, seed }: Play) => `save.${mode}.${seed}`;

function read(shelf: Shelf, name: string): SavedRun | undefined {
  return shelf.read(name, 'saved game', (text) => {
    const { savedAt, save } = v.parse(Entry, JSON.parse(text));
    return { savedAt, game: readSave(save) };
  });
}

/** The unfinished runs of a mode, latest first. */
export function savedRuns(shelf: Shelf, mode: Play['mode']): SavedRun[] {
  return shelf
    .names(`save.${mode}.`)
    .flatMap((name) => read(shelf, name) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** The unfinished run of a mode and seed. */
export function savedGame(shelf: Shelf, play: Play): Game | undefined {
  return read(shelf, nameOf(play))?.game;
}

/** Saves a Descent or Daily that can go on, and forgets one that has ended. Other modes are not saved. */
export function keepGame(shelf: Shelf, game: Game): void {
  const { play } = game.level;
  if (play.mode !== 'descent' && play.mode !== 'daily') return;
  const ended = play.mode === 'daily' ? game.state.review !== null : game.state.outcome === 'lost';
  if (ended) {
    shelf.remove(nameOf(play));
    return;
  }
  shelf.write(nameOf(play), JSON.stringify({ version: 1, savedAt: Date.now(), save: writeSave(game) }));
  if (shelf.names(`save.${play.mode}.`).length <= RUNS_KEPT) return;
  for (const old of savedRuns(shelf, play.mode).slice(RUNS_KEPT)) shelf.remove(nameOf(old.game.level.play));
}
