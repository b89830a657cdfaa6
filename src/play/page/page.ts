import { type ComponentChild, render } from 'preact';
import styles from '../screens/styles/all.css?inline';

function add<Tag extends keyof HTMLElementTagNameMap>(parent: ParentNode, tag: Tag, className = '') {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

/** The game's elements, in a shadow tree so that no style leaks in or out. */
export class Page {
  /** Whether the game is the whole page, and so may use its address and take the focus unasked. */
  readonly ownsPage: boolean;
  readonly root: ShadowRoot;
  /** Holds the canvas and the HUD, and has the focus during play. */
  readonly playArea: HTMLElement;
  readonly workshop: HTMLElement;
  private readonly hud: HTMLElement;
  private readonly menus: HTMLElement;

  constructor(element: HTMLElement, ownsPage: boolean) {
    this.ownsPage = ownsPage;
    this.root = add(element, 'div').attachShadow({ mode: 'open' });
    add(this.root, 'style').textContent = styles;
    const box = add(this.root, 'div', 'game');
    this.playArea = add(box, 'div', 'play-area');
    Object.assign(this.playArea, {
      tabIndex: 0,
      role: 'application',
      ariaLabel: 'The maze. Arrow keys move, and Escape pauses.',
    });
    this.hud = add(this.playArea, 'div', 'hud');
    this.workshop = add(box, 'div', 'workshop-host');
    this.menus = add(box, 'div');
  }

  /** The address from which links to share are made. An embedded game has none. */
  get link(): string | undefined {
    return this.ownsPage ? location.origin + location.pathname : undefined;
  }

  drawHud(hud: ComponentChild): void {
    render(hud, this.hud);
  }

  /** Draws everything. The focus follows the menus, but is never taken from a page around the game. */
  draw(hud: ComponentChild, menus: ComponentChild, active: 'play' | 'workshop' | 'menu'): void {
    const { root, playArea } = this;
    const mayFocus = this.ownsPage || root.activeElement !== null;
    playArea.inert = active !== 'play';
    this.workshop.hidden = active !== 'workshop';
    this.drawHud(hud);
    render(menus, this.menus);
    const menu = this.menus.querySelector<HTMLElement>('.menu');
    if (!mayFocus || active === 'workshop' || (menu ?? playArea).contains(root.activeElement)) return;
    (menu?.querySelector<HTMLElement>('[data-first]:enabled') ?? menu ?? playArea).focus({ preventScroll: true });
  }

  destroy(): void {
    render(null, this.hud);
    render(null, this.menus);
    this.root.host.remove();
  }
}
