import { beforeEach, vi } from 'vitest';
import { Pilot } from '../../../src/game/bots/pilot.ts';
import { buildLevel } from '../../../src/game/level/build-level.ts';
import { TICK } from '../../../src/game/rules/tuning.ts';
import { Emitter } from '../../../src/play/emitter.ts';
import { Navigation } from '../../../src/play/navigation.ts';
import { Notices } from '../../../src/play/notices.ts';
import { Preferences } from '../../../src/play/preferences.ts';
import { Progression } from '../../../src/play/progression.ts';
import { GameStorage } from '../../../src/play/storage/game-storage.ts';
import { WorkshopSlot } from '../../../src/play/workshop-slot.ts';

export class MemoryStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

beforeEach(() => {
  vi.stubGlobal('localStorage', new MemoryStorage());
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  return () => {
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
  };
});

function addressAt(query) {
  const address = {
    ended: false,
    query: () => query,
    push: (to) => address.replace(to),
    replace(to) {
      query = to;
      address.ended = false;
    },
  };
  return address;
}

/** The game's page without its DOM. All tabs of a test share one `localStorage`. */
export class Tab {
  notices = new Notices(() => {});
  update = { label: 'Update', run() {} };
  storage = new GameStorage({
    trouble: (text) => this.notices.add(text),
    newer: (text) => this.notices.add(text, this.update),
  });
  preferences = new Preferences(this.storage);
  events = new Emitter();
  milliseconds = 0;

  constructor(address = addressAt(''), checkLevel = () => {}) {
    this.address = address;
    const host = {
      ...this,
      workshop: new WorkshopSlot(),
      showBackdrop: async () => {},
      loadLevel: async ({ play, maze, ghost }, built) => {
        const level = built ?? buildLevel(play, maze, ghost?.course);
        checkLevel(level, this.preferences.current);
        return level;
      },
      changed() {},
    };
    this.navigation = new Navigation(host);
    this.progression = new Progression(this.navigation, host);
  }

  get session() {
    return this.navigation.session;
  }

  get state() {
    return this.session.game.state;
  }

  get title() {
    return this.session.game.level.title;
  }

  get noticeTexts() {
    return this.notices.list.map(({ text }) => text);
  }

  /** Waits for loading and saving. */
  async settle() {
    await vi.dynamicImportSettled();
    await new Promise(setImmediate);
  }

  /** Plays frames of one tick, by default as the bot would, until `done` or until the session is replaced. */
  async playUntil(done, inputOf = undefined) {
    const { session, navigation } = this;
    const pilot = new Pilot(session.game);
    navigation.resume();
    for (let frames = 0; navigation.session === session && !done(session.game.state); frames++) {
      if (frames > 100_000) throw new Error(`stuck in phase ${session.game.state.phase}`);
      this.milliseconds += 1000 * TICK;
      this.progression.played(
        session.advance(this.milliseconds, () => (inputOf ?? (() => pilot.input()))(session.game)),
      );
    }
    await this.settle();
  }

  playFor(ticks) {
    const end = this.state.ticks + ticks;
    return this.playUntil((state) => state.ticks >= end);
  }

  finish() {
    return this.playUntil(({ review }) => review);
  }

  /** Finishes the level, and goes down to the next. */
  descend() {
    return this.playUntil(() => false);
  }

  async reload() {
    this.navigation.pause();
    await this.settle();
    const tab = new Tab(this.address);
    await tab.navigation.open();
    return tab;
  }
}

/** `checkLevel` stands for the canvas, and may throw. */
export async function openTab(query, checkLevel = undefined) {
  const tab = new Tab(addressAt(`?${query}`), checkLevel);
  await tab.navigation.open();
  return tab;
}
