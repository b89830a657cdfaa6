import type { Maze } from '../maze/maze.ts';

/** The workshop's buttons that lead out of it. */
interface WorkshopExits {
  walk(maze: Maze): void;
  home(): void;
}

/** Fetches the workshop's code and gives the function that opens it. `site/` supplies this, since it may import both. */
export type WorkshopLoader = () => Promise<
  (context: WorkshopExits & { readonly params: URLSearchParams }) => { destroy(): void }
>;

/** Holds the workshop while it is open. It stays open, hidden, while the player walks its maze. */
export class WorkshopSlot {
  private workshop: { destroy(): void } | undefined;
  private readonly load: WorkshopLoader;

  constructor(load: WorkshopLoader) {
    this.load = load;
  }

  get isOpen(): boolean {
    return this.workshop !== undefined;
  }

  /** `reveal` is called first, because the workshop measures its element as it opens. */
  async open(params: URLSearchParams, exits: WorkshopExits, reveal: () => void, signal: AbortSignal): Promise<void> {
    const openWorkshop = await this.load();
    signal.throwIfAborted();
    reveal();
    this.workshop ??= openWorkshop({ params, ...exits });
  }

  close(): void {
    this.workshop?.destroy();
    this.workshop = undefined;
  }
}
