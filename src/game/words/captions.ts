import type { EventType, GameEvent } from '../events.ts';
import type { Mood } from '../state.ts';

const MOOD_CAPTIONS: Record<Mood, string> = {
  sleeping: 'The Hunter snores',
  roaming: 'The Hunter prowls',
  following: 'The Hunter follows a noise',
  roaring: 'The Hunter roars',
  chasing: 'The Hunter charges',
  searching: 'The Hunter sniffs about',
  patrolling: "The Warden's lantern creaks",
  ringing: 'The Warden rings its bell',
  sniffing: 'The Rat squeaks',
  fleeing: 'The Rat scurries',
  cowering: 'The Rat whimpers',
};

const CAPTIONS: Partial<Record<EventType, string>> = {
  bump: 'A wall',
  winded: 'Out of breath',
  spring: 'The pad springs',
  'door-open': 'A door opens',
  'door-shut': 'A door shuts',
  'door-locked': 'The door is locked',
  unlock: 'The key turns',
  'secret-open': 'A secret door grinds open',
  draught: 'A draught whistles',
  'secret-shown': 'The Rat slips through a wall',
  gem: 'A gem rings out',
  'gem-stolen': 'The Rat snatches a gem',
  key: 'You take the key',
  chalk: 'Chalk scrapes',
  'pebble-land': 'A pebble clatters',
  updraft: 'An updraft lifts you',
  thread: 'The thread unwinds',
  caught: 'The Hunter has you',
  return: 'You are back at the landing',
  finish: 'You are out',
};

/** The words for an event's sound, or null for one that tells nothing, such as a footstep. */
export function captionOf({ type, mood }: GameEvent): string | null {
  return mood ? MOOD_CAPTIONS[mood] : (CAPTIONS[type] ?? null);
}
