import type { Command } from './command.ts';

export interface Notice {
  readonly text: string;
  readonly command?: Command;
}

/** Messages that lie over any screen until the player dismisses them. */
export class Notices {
  list: readonly Notice[] = [];
  private readonly changed: () => void;

  constructor(changed: () => void) {
    this.changed = changed;
  }

  add(text: string, command?: Command): void {
    if (this.list.some((notice) => notice.text === text)) return;
    this.list = [...this.list, { text, command }];
    // A notice can arise while the menus are being drawn, so they are redrawn afterwards.
    queueMicrotask(this.changed);
  }

  dismiss(text: string): void {
    this.list = this.list.filter((notice) => notice.text !== text);
    this.changed();
  }

  /** Waits for code that is loaded on demand. If it cannot be fetched, this adds a notice and gives undefined. */
  async ifFetched<Code>(what: string, code: Promise<Code>): Promise<Code | undefined> {
    try {
      return await code;
    } catch {
      this.add(`${what} could not be fetched. Check the connection, then reload the page.`);
    }
  }
}
