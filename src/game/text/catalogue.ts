import type { ThemeName } from '../modes/play.ts';
import type { ActionName } from '../player/actions.ts';
import type { Assist } from '../rules/assists.ts';
import type { EventType } from '../rules/events.ts';
import { FEATURES } from '../rules/features.ts';
import type { Game } from '../rules/game.ts';

// The words of the rules. Those of a creature, item, charm, twist or mode are in its definition, and are gathered here.

export const FLOOR_WORDS: Record<ThemeName, { readonly name: string; readonly help: string }> = {
  brick: { name: 'The Yard', help: 'Brick walls under an open sky.' },
  hedges: { name: 'The Hedges', help: 'A garden with embers on its paths.' },
  ruins: { name: 'The Ruins', help: 'Something sleeps here.' },
  keep: { name: 'The Keep', help: 'Rooms and doors. The exit is behind a lock.' },
  hive: { name: 'The Hive', help: 'Six ways from every cell.' },
  bridges: { name: 'The Bridges', help: 'Ways cross over and under, and where they cross they do not meet.' },
  ramparts: { name: 'The Ramparts', help: 'Low walls that you can hop, and the Hunter cannot.' },
  tower: { name: 'The Tower', help: 'Two round storeys. The exit is on the upper one.' },
  night: { name: 'The Heart', help: 'Fetch the key, and get back to where you landed.' },
  caves: { name: 'The Caves', help: 'Chambers of rough rock, and the tunnels between them.' },
};

/** The words with which each assist labels a result. */
export const ASSIST_LABELS: Record<Assist, string> = {
  creaturesOff: 'creatures off',
  fullMap: 'full map',
  speed: 'changed speed',
  noBounce: 'no bounce',
  steps: 'step movement',
  worldWaits: 'world waits',
};

export const ACTION_WORDS: Record<ActionName, string> = {
  open: 'Open the door',
  shut: 'Shut the door',
  unlock: 'Unlock the door',
  locked: 'Locked: find the key',
  'open-secret': 'Open the secret door',
  spring: 'Spring',
  'climb-up': 'Climb up',
  'climb-down': 'Climb down',
};

/** The caption of each event whose sound tells something. */
export const CAPTIONS: Partial<Record<EventType, string>> = Object.assign(
  {
    look: 'You rise above the maze',
    'look-earned': 'The embers flare: you have earned a look',
    bump: 'A wall',
    winded: 'Out of breath',
    spring: 'The pad springs',
    'door-open': 'A door opens',
    'door-shut': 'A door shuts',
    'door-locked': 'The door is locked',
    unlock: 'The key turns',
    'secret-open': 'A secret door grinds open',
    draught: 'A draught whistles',
    gem: 'A gem rings out',
    key: 'You take the key',
    'exit-sealed': 'The exit is sealed: find the key',
    return: 'You wake where you began',
    finish: 'You are out',
  } satisfies Partial<Record<EventType, string>>,
  ...FEATURES.map(({ captions }) => captions),
);

/** The words that go with a result, such as "creatures off". */
export function resultLabels({ level, state }: Game): string[] {
  return [...(level.rules.wizard ? ['wizard'] : []), ...state.progress.assisted.map((name) => ASSIST_LABELS[name])];
}
