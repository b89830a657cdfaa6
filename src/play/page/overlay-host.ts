import type { Command } from '../command.ts';
import type { Navigation } from '../navigation.ts';
import type { Notices } from '../notices.ts';
import type { Preferences } from '../preferences.ts';
import type { Progression } from '../progression.ts';
import type { GameStorage } from '../storage/game-storage.ts';
import type { WorkshopSlot } from '../workshop-slot.ts';
import type { FrameLoop } from './frame-loop.ts';
import type { Page } from './page.ts';

/** The parts from which the screens' props are made. The screens themselves never see it. */
export interface OverlayHost {
  readonly page: Page;
  readonly loop: FrameLoop;
  readonly navigation: Navigation;
  readonly progression: Progression;
  readonly preferences: Preferences;
  readonly notices: Notices;
  readonly storage: GameStorage;
  readonly workshop: WorkshopSlot;
  readonly signal: AbortSignal;
}

/** The button that leads to the title, or to the workshop from a walk in its maze. */
export function leaveCommand({ navigation, workshop }: OverlayHost): Command {
  return { label: workshop.isOpen ? 'Back to the workshop' : 'Title screen', run: () => navigation.leave() };
}
