import { CREATURES } from '../creatures/creatures.ts';
import type { GameEvent } from '../rules/events.ts';
import { CAPTIONS } from './catalogue.ts';

/** The words for an event's sound, or null for one that tells nothing, such as a footstep. */
export function captionOf({ type, creature, mood }: GameEvent): string | null {
  return (creature && mood ? CREATURES[creature].sounds[mood] : CAPTIONS[type]) ?? null;
}
