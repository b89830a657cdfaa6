import type { DisplayOptions } from './destination.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';
import type { GameStorage } from './storage/game-storage.ts';
import { readSettings, writeSettings } from './storage/stored-settings.ts';

/** The settings in force: a link's, over the player's own, over the defaults. Only the player's own are stored. */
export class Preferences {
  /** The link's settings that the player has not changed since. */
  display: DisplayOptions = {};
  current: Settings;
  private readonly storage: GameStorage;
  private own: Partial<Settings>;

  constructor(storage: GameStorage) {
    this.storage = storage;
    this.own = readSettings(storage);
    this.current = { ...DEFAULT_SETTINGS, ...this.own };
  }

  override(display: DisplayOptions): void {
    this.display = display;
    this.current = { ...DEFAULT_SETTINGS, ...this.own, ...display };
  }

  change(changes: Partial<Settings>): void {
    this.own = { ...this.own, ...changes };
    writeSettings(this.storage, changes);
    this.override(Object.fromEntries(Object.entries(this.display).filter(([name]) => !Object.hasOwn(changes, name))));
  }
}
