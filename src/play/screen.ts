import type { Mode, PlayOptions } from '../game/modes/play.ts';
import type { Command } from './command.ts';

export type Screen =
  | { readonly name: 'title' | 'play' | 'workshop' }
  | { readonly name: 'loading'; readonly task: string; readonly progress?: number }
  | { readonly name: 'problem'; readonly message: string; readonly remedy?: Command };

/** A menu that is opened from another, and covers it. */
export type Panel =
  | { readonly name: 'settings' | 'help' | 'journal' }
  | { readonly name: 'setup'; readonly options: PlayOptions & { mode: Mode } };
