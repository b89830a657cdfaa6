const PREFIX = 'mazewright.';

/** The browser's storage, which may be blocked, full or damaged. Each of those is a notice, and play goes on. */
export class GameStorage {
  private readonly notify: (notice: string) => void;
  /** Damaged entries that could not be moved aside, and so must not be written over. */
  private readonly stuck = new Set<string>();
  private warned = false;

  constructor(notify: (notice: string) => void) {
    this.notify = notify;
  }

  private attempt<T>(action: (local: Storage) => T): T | undefined {
    try {
      return action(localStorage);
    } catch {
      if (!this.warned)
        this.notify("This browser's storage is full or blocked, so progress and settings are not kept.");
      this.warned = true;
      return undefined;
    }
  }

  /** The names that begin a certain way. */
  names(beginning: string): string[] {
    const keys = this.attempt((local) => Object.keys(local)) ?? [];
    return keys.filter((key) => key.startsWith(PREFIX + beginning)).map((key) => key.slice(PREFIX.length));
  }

  /** Reads an entry. One that `parse` throws on is moved aside under a `damaged.` name. `what` names it to the player. */
  read<T>(name: string, what: string, parse: (text: string) => T): T | undefined {
    const text = this.attempt((local) => local.getItem(PREFIX + name));
    if (typeof text !== 'string' || this.stuck.has(name)) return undefined;
    try {
      return parse(text);
    } catch {
      if (this.write(`damaged.${Date.now()}.${name}`, text)) this.remove(name);
      else this.stuck.add(name);
      this.notify(`Your ${what} could not be read, and has been set aside.`);
      return undefined;
    }
  }

  /** Whether the entry was written. */
  write(name: string, text: string): boolean {
    if (this.stuck.has(name)) return false;
    const written = this.attempt((local) => {
      local.setItem(PREFIX + name, text);
      return true;
    });
    return written === true;
  }

  remove(name: string): void {
    if (!this.stuck.has(name)) this.attempt((local) => local.removeItem(PREFIX + name));
  }
}
