import { type EntryFormat, NewerEntry, readEntry, writeEntry } from './entry.ts';

const PREFIX = 'mazewright.';

interface StorageListener {
  /** Storage is blocked or full, or an entry was damaged. */
  trouble(notice: string): void;
  /** An entry was written by a later release. */
  newer(notice: string): void;
}

/** The game's entries in `localStorage`. Trouble with it is reported to the listener, and play goes on. */
export class GameStorage {
  private readonly listener: StorageListener;
  /** Entries that must not be changed, with the cause: a later release's, or damaged with no room to move them. */
  private readonly locked = new Map<string, unknown>();
  private warned = false;

  constructor(listener: StorageListener) {
    this.listener = listener;
  }

  private attempt<T>(action: (local: Storage) => T): T | undefined {
    try {
      return action(localStorage);
    } catch {
      if (!this.warned) {
        this.listener.trouble("This browser's storage is full or blocked, so progress and settings are not kept.");
      }
      this.warned = true;
      return undefined;
    }
  }

  /** Warns now if nothing can be stored, before there is progress to lose. */
  checkWritable(): void {
    if (this.writeText('probe', '')) this.remove('probe');
  }

  /** The names that begin a certain way. */
  names(beginning: string): string[] {
    const keys = this.attempt((local) => Object.keys(local)) ?? [];
    return keys.filter((key) => key.startsWith(PREFIX + beginning)).map((key) => key.slice(PREFIX.length));
  }

  text(name: string): string | undefined {
    return this.attempt((local) => local.getItem(PREFIX + name)) ?? undefined;
  }

  /** Reads an entry. A damaged one is moved aside under a `damaged.` name, and a later release's is left alone. */
  read<Value extends object>(name: string, format: EntryFormat<Value>): Value | undefined {
    const text = this.text(name);
    if (text === undefined || this.locked.has(name)) return undefined;
    try {
      return readEntry(format, text);
    } catch (error) {
      if (error instanceof NewerEntry) {
        this.locked.set(name, error);
        this.listener.newer(error.message);
      } else {
        if (this.writeText(`damaged.${Date.now()}.${name}`, text)) this.remove(name);
        else this.locked.set(name, error);
        this.listener.trouble(`Your ${format.name} could not be read, and has been set aside.`);
      }
    }
  }

  /** Throws a `NewerEntry` if reading the entry has shown it to be a later release's. */
  refuseNewer(name: string): void {
    const cause = this.locked.get(name);
    if (cause instanceof NewerEntry) throw cause;
  }

  /** Returns whether the entry was written. */
  write<Value extends object>(name: string, format: EntryFormat<Value>, value: Value): boolean {
    return this.writeText(name, writeEntry(format, value));
  }

  private writeText(name: string, text: string): boolean {
    if (this.locked.has(name)) return false;
    const written = this.attempt((local) => {
      local.setItem(PREFIX + name, text);
      return true;
    });
    return written === true;
  }

  remove(name: string): void {
    if (!this.locked.has(name)) this.attempt((local) => local.removeItem(PREFIX + name));
  }
}
