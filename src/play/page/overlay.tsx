import { actionOf } from '../input/bindings.ts';
import { moveInMenu } from '../input/menu-moves.ts';
import { NoticeList } from '../screens/notice-list.tsx';
import { menuOf } from './menus.tsx';
import type { OverlayHost } from './overlay-host.ts';

/** Some browsers send the Escape that freed the pointer on to the menu that it opened. */
const ESCAPE_ECHO_MS = 150;
const MENU_KEYS = /Enter|Space|Tab|Arrow/;

/** Draws what lies over the picture: the HUD, the present menu and the notices. */
export class Overlay {
  private readonly host: OverlayHost;
  private playScreens: typeof import('./play-screens.tsx') | undefined;
  private fetching = false;

  constructor(host: OverlayHost) {
    this.host = host;
  }

  private async fetchPlayScreens(): Promise<void> {
    const { navigation, loop, notices, signal } = this.host;
    if (this.fetching || !(navigation.panel || loop.started)) return;
    this.fetching = true;
    this.playScreens = await notices.ifFetched('The menus', import('./play-screens.tsx'));
    if (!signal.aborted) this.draw();
  }

  private hud() {
    const { session } = this.host.navigation;
    this.fetchPlayScreens();
    return session?.underway && this.playScreens?.hudOf(this.host, session);
  }

  private menu() {
    const { host, playScreens } = this;
    const { panel, session } = host.navigation;
    if (panel && playScreens) return playScreens.panelOf(host, panel);
    return session ? playScreens?.sessionMenuOf(host, session) : menuOf(host);
  }

  /** In every menu Escape goes back, and the up and down arrows move between buttons. */
  private keyDown(event: KeyboardEvent): void {
    const { page, loop, navigation, preferences } = this.host;
    const onButton = event.target instanceof HTMLButtonElement;
    // A pause key that also works menus keeps that work, which on the first button is to resume.
    const pauseKey =
      !navigation.panel && !MENU_KEYS.test(event.code) && actionOf(preferences.current.keys, event.code) === 'pause';
    // The Enter that paused must not repeat onto that button.
    if (event.code === 'Enter' && event.repeat) event.preventDefault();
    if (event.code === 'Escape' || pauseKey) {
      const echo = event.timeStamp < loop.controls.mouse.escapedAt + ESCAPE_ECHO_MS;
      if (!event.repeat && !echo) navigation.back();
    } else if (onButton && (event.code === 'ArrowUp' || event.code === 'ArrowDown')) {
      // A key that was held to walk through the exit must not run down the menu.
      if (!event.repeat) moveInMenu(page.root, event.code === 'ArrowUp' ? 'up' : 'down');
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  drawHud(): void {
    this.host.page.drawHud(this.hud());
  }

  draw(): void {
    const { page, navigation, notices } = this.host;
    const menus = (
      <>
        <div role="none" onKeyDown={(event) => this.keyDown(event)}>
          {this.menu()}
        </div>
        <NoticeList notices={notices.list} onDismiss={(text) => notices.dismiss(text)} />
      </>
    );
    const inWorkshop = navigation.screen.name === 'workshop';
    page.draw(this.hud(), menus, navigation.session?.running ? 'play' : inWorkshop ? 'workshop' : 'menu');
  }
}
