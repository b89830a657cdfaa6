import type { Level } from '../game/level/level.ts';
import type { Address } from './address.ts';
import type { Command } from './command.ts';
import type { LevelRequest } from './destination.ts';
import type { Emitter } from './emitter.ts';
import type { Notices } from './notices.ts';
import type { Preferences } from './preferences.ts';
import type { GameStorage } from './storage/game-storage.ts';
import type { WorkshopSlot } from './workshop-slot.ts';

/** The services that navigation uses. Tests give it ones that need no browser. */
export interface NavigationHost {
  readonly address: Address;
  readonly storage: GameStorage;
  readonly preferences: Preferences;
  readonly notices: Notices;
  readonly events: Emitter;
  readonly workshop: WorkshopSlot;
  /** Reloads the page into a new release, where the page has updates. */
  readonly update?: Command;
  showBackdrop(signal: AbortSignal): Promise<void>;
  /** Builds the level, unless it is `built` already, and makes it ready to draw. */
  loadLevel(
    request: LevelRequest,
    built: Level | undefined,
    signal: AbortSignal,
    onProgress: (level: Level, fraction: number) => void,
  ): Promise<Level>;
  /** Called after every change of screen, panel, session or pause. */
  changed(): void;
}
