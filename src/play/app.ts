import { modeOf } from '../game/modes/modes.ts';
import { noAddress, pageAddress } from './address.ts';
import { Emitter } from './emitter.ts';
import type { GameStatus } from './handle.ts';
import { Navigation } from './navigation.ts';
import type { NavigationHost } from './navigation-host.ts';
import { Notices } from './notices.ts';
import { showBackdrop } from './page/backdrop.ts';
import { FrameLoop } from './page/frame-loop.ts';
import { GameCanvas } from './page/game-canvas.ts';
import { Overlay } from './page/overlay.tsx';
import type { Page } from './page/page.ts';
import { Preferences } from './preferences.ts';
import { Progression } from './progression.ts';
import { requestLevel } from './session/request-level.ts';
import { GameStorage } from './storage/game-storage.ts';
import type { Updates } from './updates.ts';
import { type WorkshopLoader, WorkshopSlot } from './workshop-slot.ts';

const PICTURE_LOST = 'The graphics card has dropped the picture. Resume to draw it again.';
const NO_GAME: GameStatus = { phase: 'title', position: { x: 0, y: 0, z: 0 }, heading: 0, elapsed: 0 };

/** Creates the parts of one mounted game and connects them. No part imports this. */
export class App {
  readonly events = new Emitter();
  readonly canvas: GameCanvas;
  readonly navigation: Navigation;
  readonly progression: Progression;
  private readonly page: Page;
  private readonly workshop: WorkshopSlot;
  private readonly loop: FrameLoop;
  private readonly overlay: Overlay;
  private readonly mounted = new AbortController();
  private announcedPhase = NO_GAME.phase;

  constructor(page: Page, loadWorkshop: WorkshopLoader, updates?: Updates) {
    const { signal } = this.mounted;
    const changed = () => this.changed();
    const notices = new Notices(changed);
    const update = updates && {
      label: 'Update',
      run: () => {
        this.navigation.pause();
        updates.install();
      },
    };
    updates?.onReady(() => notices.add('A new version of Mazewright is ready.', update));
    const storage = new GameStorage({
      trouble: (text) => notices.add(text),
      newer: (text) => notices.add(text, update),
    });
    const preferences = new Preferences(storage);
    const canvas = new GameCanvas(page.playArea, () => preferences.current);
    const workshop = new WorkshopSlot(loadWorkshop);
    const host: NavigationHost = {
      address: page.ownsPage ? pageAddress() : noAddress(),
      storage,
      preferences,
      notices,
      events: this.events,
      workshop,
      update,
      showBackdrop: (cancel) => showBackdrop(canvas, cancel),
      loadLevel: (request, built, cancel, onProgress) => {
        const kind = modeOf(request.play).retroView ? 'retro' : preferences.current.view;
        const { source } = modeOf(request.play).plan(request.play, request.maze);
        const theme = 'floor' in source ? source.floor.theme : request.play.theme;
        return canvas.load(built ?? requestLevel(request, cancel), kind, cancel, { theme, onProgress });
      },
      changed,
    };
    const navigation = new Navigation(host);
    const progression = new Progression(navigation, host);
    const parts = { page, navigation, progression, preferences, notices, signal };
    const drawHud = () => this.overlay.drawHud();
    this.loop = new FrameLoop({ ...parts, canvas, drawHud });
    this.overlay = new Overlay({ ...parts, loop: this.loop, storage, workshop });
    this.page = page;
    this.canvas = canvas;
    this.workshop = workshop;
    this.navigation = navigation;
    this.progression = progression;
    // This event does not bubble.
    page.playArea.addEventListener('webglcontextlost', () => navigation.pause(PICTURE_LOST), { signal, capture: true });
    if (page.ownsPage) window.addEventListener('popstate', () => navigation.open(), { signal });
  }

  status(): GameStatus {
    return this.navigation.session?.status() ?? NO_GAME;
  }

  private changed(): void {
    if (this.mounted.signal.aborted) return;
    this.canvas.applySettings();
    this.overlay.draw();
    this.loop.update();
    const status = this.status();
    if (status.phase !== this.announcedPhase) this.events.emit('phase', status);
    this.announcedPhase = status.phase;
  }

  destroy(): void {
    this.navigation.stop();
    this.navigation.request = undefined;
    this.mounted.abort();
    this.workshop.close();
    this.canvas.clear();
    this.page.destroy();
  }
}
