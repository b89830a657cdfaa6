import { toPlain } from '../../maze/plain.ts';
import { freshKey, keep } from './cupboard.ts';
import type { Design } from './design.ts';
import { fragmentOf, queryOf } from './link.ts';

/** Keeps the page's address and history in step with the design. */
export class Address {
  private written = '';
  /** The key of this history entry's maze, so that a run of edits takes one place in the cupboard. */
  private key: string | undefined;

  /** Whether the address names a design other than the last one written, as after Back. */
  get moved(): boolean {
    return location.href !== this.written && new URLSearchParams(location.search).get('mode') === 'workshop';
  }

  /** Takes the address as it is. */
  settle(): void {
    this.written = location.href;
    this.key = undefined;
  }

  /** Rejects if a large maze could not be kept. */
  async write(design: Design, how: 'pushState' | 'replaceState'): Promise<void> {
    const fragment = fragmentOf(design);
    const key = (how === 'replaceState' && this.key) || freshKey();
    const query = queryOf(design, new URLSearchParams(location.search));
    history[how](null, '', location.pathname + query + (fragment ?? `#kept=${key}`));
    this.written = location.href;
    this.key = key;
    if (fragment === undefined)
      await keep(key, { version: 1, maze: design.own && toPlain(design.own), mask: design.mask });
  }
}
