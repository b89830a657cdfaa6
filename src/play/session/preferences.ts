import type { Display } from '../destination.ts';
import { DEFAULT_SETTINGS, type Settings } from '../settings.ts';
import { keepSettings, keptSettings } from '../storage/kept-settings.ts';
import type { Shelf } from '../storage/shelf.ts';

/** The settings in force: a link's, over the player's own, over the defaults. Only the player's own are kept. */
export class Preferences {
  /** The link's settings that the player has not changed since. */
  display: Display = {};
  current: Settings;
  private readonly shelf: Shelf;
  private own: Partial<Settings>;

  constructor(shelf: Shelf) {
    this.shelf = shelf;
    this.own = keptSettings(shelf);
    this.current = { ...DEFAULT_SETTINGS, ...this.own };
  }

  follow(display: Display): void {
    this.display = display;
    this.current = { ...DEFAULT_SETTINGS, ...this.own, ...display };
  }

  change(changes: Partial<Settings>): void {
    this.own = { ...this.own, ...changes };
    keepSettings(this.shelf, changes);
    this.follow(Object.fromEntries(Object.entries(this.display).filter(([name]) => !Object.hasOwn(changes, name))));
  }
}
