import { render } from 'preact';
import type { App } from '../app.ts';
import { Menus } from './menus.tsx';
import styles from './styles/all.css?inline';

export type PlayScreens = typeof import('./play-screens.tsx');

function add<Tag extends keyof HTMLElementTagNameMap>(parent: ParentNode, tag: Tag, className = '') {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

/** The game's elements, in a shadow tree so that no style leaks in or out. */
export class Page {
  /** Whether the game is the whole page, and so may use its address and take the focus unasked. */
  readonly ownsPage: boolean;
  readonly root: ShadowRoot;
  /** Holds the picture and the HUD, and has the focus during play. */
  readonly stage: HTMLElement;
  readonly workshop: HTMLElement;
  private readonly hud: HTMLElement;
  private readonly menus: HTMLElement;
  private playScreens: PlayScreens | undefined;
  private asked = false;

  constructor(element: HTMLElement, ownsPage: boolean) {
    this.ownsPage = ownsPage;
    this.root = add(element, 'div').attachShadow({ mode: 'open' });
    add(this.root, 'style').textContent = styles;
    const box = add(this.root, 'div', 'game');
    this.stage = add(box, 'div', 'stage');
    Object.assign(this.stage, {
      tabIndex: 0,
      role: 'application',
      ariaLabel: 'The maze. Arrow keys move, and Escape pauses.',
    });
    this.hud = add(this.stage, 'div', 'hud');
    this.workshop = add(box, 'div', 'workshop-host');
    this.menus = add(box, 'div');
  }

  /** The HUD and the menus of play are fetched after the first frame, so that they do not hold it up. */
  private async fetchPlayScreens(app: App): Promise<void> {
    if (this.asked || (!app.panel && app.stage.stats().frames === 0)) return;
    this.asked = true;
    this.playScreens = await app.fetched('The menus', import('./play-screens.tsx'));
    app.changed();
  }

  drawHud(app: App): void {
    this.fetchPlayScreens(app);
    const Hud = this.playScreens?.Hud;
    render(Hud && app.session && <Hud app={app} session={app.session} />, this.hud);
  }

  /** Brings everything up to date. The focus follows the menus, but is never taken from a page around the game. */
  draw(app: App): void {
    const { root, stage, workshop } = this;
    const attended = this.ownsPage || root.activeElement !== null;
    stage.inert = !app.session?.underway || app.session.paused;
    workshop.hidden = app.screen.name !== 'workshop';
    this.drawHud(app);
    render(<Menus app={app} playScreens={this.playScreens} />, this.menus);
    const menu = this.menus.querySelector<HTMLElement>('.menu');
    if (!attended || !workshop.hidden || (menu ?? stage).contains(root.activeElement)) return;
    (menu?.querySelector<HTMLElement>('[data-first]') ?? menu ?? stage).focus({ preventScroll: true });
  }

  destroy(): void {
    render(null, this.hud);
    render(null, this.menus);
    this.root.host.remove();
  }
}
