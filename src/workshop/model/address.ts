import { toPlain } from '../../maze/plain.ts';
import type { Design, Fields } from './design.ts';
import { fragmentOf, queryOf, withOutput } from './link.ts';
import { freshKey, storeAttachments } from './storage.ts';

/** Keeps the page's address and history in step with the design. */
export class Address {
  private written = '';
  /** The key of this history entry's maze, so that a run of edits is stored once. */
  private key: string | undefined;

  /** Whether the address names a design other than the last one written, as after Back. */
  get moved(): boolean {
    return location.href !== this.written && new URLSearchParams(location.search).get('mode') === 'workshop';
  }

  /** Accepts the current address as written, so that `moved` is false. */
  settle(): void {
    this.written = location.href;
    this.key = undefined;
  }

  /** Changes the download's settings in the current history entry, and leaves its design as it is. */
  writeOutput(output: Fields): void {
    if (new URLSearchParams(location.search).get('mode') !== 'workshop') return;
    history.replaceState(null, '', location.pathname + withOutput(location.search, output) + location.hash);
    this.written = location.href;
  }

  /** Rejects if a large maze could not be kept. */
  async write(design: Design, output: Fields, how: 'pushState' | 'replaceState'): Promise<void> {
    const fragment = fragmentOf(design);
    const key = (how === 'replaceState' && this.key) || freshKey();
    const query = queryOf(design, output, new URLSearchParams(location.search));
    history[how](null, '', location.pathname + query + (fragment ?? `#kept=${key}`));
    this.written = location.href;
    this.key = key;
    if (fragment === undefined)
      await storeAttachments(key, {
        version: 1,
        maze: design.own && toPlain(design.own),
        mask: design.mask,
        hidden: design.hidden,
      });
  }
}
