// The names of everything that has a definition. They stand apart so that the state can name them, and the definitions
// can use the state. The type checker asks for a definition, a look and a sound for each.

/** Each creature's moods. It starts in the first. */
export const CREATURE_MOODS = {
  hunter: ['sleeping', 'roaming', 'following', 'roaring', 'chasing', 'searching'],
  warden: ['patrolling', 'ringing'],
  rat: ['sniffing', 'fleeing', 'cowering'],
} as const;
export type CreatureKind = keyof typeof CREATURE_MOODS;
export type Mood<Kind extends CreatureKind = CreatureKind> = (typeof CREATURE_MOODS)[Kind][number];
export const CREATURE_KINDS = Object.keys(CREATURE_MOODS).filter(
  (name): name is CreatureKind => name in CREATURE_MOODS,
);

export const ITEM_KINDS = ['chalk', 'pebble', 'updraft', 'thread'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

export const CHARM_KINDS = [
  'ink',
  'boots',
  'ears',
  'augur',
  'coals',
  'bellows',
  'tinder',
  'hourglass',
  'cloak',
  'pouch',
  'magpie',
  'feather',
] as const;
export type CharmKind = (typeof CHARM_KINDS)[number];

export const TWIST_KINDS = [
  'fog',
  'glance',
  'lights-out',
  'gates',
  'two-keys',
  'two-hunters',
  'no-beam',
  'false-exit',
  'finale',
] as const;
export type TwistKind = (typeof TWIST_KINDS)[number];
