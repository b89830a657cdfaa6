import { MazeError, quote } from '../options/maze-error.ts';
import { App } from '../play/app.ts';
import { destinationOf, type MountOptions } from '../play/destination.ts';
import type { GameHandle } from '../play/handle.ts';
import { Page } from '../play/page/page.ts';
import type { Updates } from '../play/updates.ts';
import type { WorkshopLoader } from '../play/workshop-slot.ts';

/**
 * Puts the game in an element, which it fills. It lives in a shadow tree and hears keys only while it has the focus,
 * so several can share a page. Bad options throw a `MazeError`.
 */
export function mount(element: HTMLElement, options: MountOptions = {}): GameHandle {
  return mountWithUpdates(element, options);
}

/** `mount` for the game's own site, which can update itself. */
export function mountWithUpdates(element: HTMLElement, options: MountOptions, updates?: Updates): GameHandle {
  if (!(element instanceof HTMLElement)) {
    throw new MazeError('bad-option', `mount needs an element to fill, not ${quote(element)}`);
  }
  const { address = false, ...rest } = options;
  if (address && Object.keys(rest).length > 0) {
    throw new MazeError(
      'conflicting-options',
      `address takes every option from the link, so not ${Object.keys(rest)[0]}`,
    );
  }
  const destination = address ? undefined : destinationOf(rest);

  const page = new Page(element, address);
  const loadWorkshop: WorkshopLoader = async () => {
    const { openWorkshop } = await import('../workshop/workshop.tsx');
    return (context) => openWorkshop(page.workshop, { ...context, ownsAddress: address });
  };
  const app = new App(page, loadWorkshop, updates);
  const { navigation } = app;
  if (destination?.to === 'play' || destination?.to === 'file') navigation.embedded = destination;
  navigation.open(destination);

  return {
    get maze() {
      return navigation.session?.game.level.maze ?? navigation.request?.maze;
    },
    state: () => app.status(),
    stats: () => app.canvas.stats(),
    on: (event, listener) => app.events.on(event, listener),
    destroy: () => app.destroy(),
  };
}
