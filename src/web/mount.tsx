import { render } from 'preact';
import { MazeError, quote } from '../options/maze-error.ts';
import { App } from './app.ts';
import { destinationOf, type MountOptions } from './destination.ts';
import type { GameHandle } from './handle.ts';
import { Hud } from './screens/hud.tsx';
import { Menus } from './screens/menus.tsx';
import styles from './screens/styles/all.css?inline';

function add<Tag extends keyof HTMLElementTagNameMap>(parent: ParentNode, tag: Tag, className = '') {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

/**
 * Puts the game in an element, which it fills. It lives in a shadow tree and hears keys only while it has the focus,
 * so several can share a page. Bad options throw a `MazeError`.
 */
export function mount(element: HTMLElement, options: MountOptions = {}): GameHandle {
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

  const host = add(element, 'div');
  const root = host.attachShadow({ mode: 'open' });
  add(root, 'style').textContent = styles;
  const box = add(root, 'div', 'game');
  const stage = add(box, 'div', 'stage');
  const hud = add(stage, 'div', 'hud');
  const workshop = add(box, 'div', 'workshop-host');
  const menus = add(box, 'div');

  const app: App = new App({
    root,
    stage,
    workshop,
    ownsPage: address,
    drawHud: () => render(app.session && <Hud app={app} session={app.session} />, hud),
    drawMenus: () => render(<Menus app={app} />, menus),
  });
  app.open(destination);

  return {
    get maze() {
      return app.session?.game.level.maze ?? app.outing?.maze;
    },
    state: () => app.status(),
    stats: () => app.stage.stats(),
    on: (event, listener) => app.events.on(event, listener),
    destroy() {
      app.destroy();
      render(null, hud);
      render(null, menus);
      host.remove();
    },
  };
}
