import { ITEMS } from '../../game/items/items.ts';
import type { ItemKind } from '../../game/rules/kinds.ts';
import { ITEM_KINDS } from '../../game/rules/kinds.ts';

export const ACTION_NAMES = [
  'forward',
  'back',
  'left',
  'right',
  'stepLeft',
  'stepRight',
  'run',
  'jump',
  'use',
  'look',
  'lookBack',
  'map',
  'pause',
  ...ITEM_KINDS,
  'describe',
] as const;

/** Something for each item, from its definition and its place in the list. */
function forItems<Value>(make: (kind: ItemKind, index: number) => Value): Record<ItemKind, Value> {
  return Object.assign({}, ...ITEM_KINDS.map((kind, i) => ({ [kind]: make(kind, i) })));
}

export type Action = (typeof ACTION_NAMES)[number];

/** Each action's keys, as `KeyboardEvent.code`: a place on the keyboard, whatever is printed there. */
export type Bindings = Readonly<Record<Action, readonly string[]>>;

export const DEFAULT_BINDINGS: Bindings = {
  forward: ['KeyW', 'ArrowUp'],
  back: ['KeyS', 'ArrowDown'],
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  stepLeft: ['KeyA'],
  stepRight: ['KeyD'],
  run: ['ShiftLeft', 'ShiftRight'],
  jump: ['Space'],
  use: ['KeyE'],
  map: ['KeyM'],
  pause: ['KeyP'],
  look: ['KeyF'],
  lookBack: ['KeyQ'],
  ...forItems((_, i) => [`Digit${i + 1}`]),
  describe: ['KeyR'],
};

export const ACTION_LABELS: Record<Action, string> = {
  forward: 'Walk',
  back: 'Walk back',
  left: 'Turn left',
  right: 'Turn right',
  stepLeft: 'Sidestep left',
  stepRight: 'Sidestep right',
  run: 'Run',
  jump: 'Jump or dive',
  use: 'Use or pin',
  map: 'Map',
  pause: 'Pause',
  look: 'Look again',
  lookBack: 'Look back, or trace a ladder',
  ...forItems((kind) => ITEMS[kind].name),
  describe: 'Say where I am',
};

/** Escape always pauses, since the browser takes it to free the pointer. */
export function actionOf(bindings: Bindings, code: string): Action | undefined {
  return code === 'Escape' ? 'pause' : ACTION_NAMES.find((action) => bindings[action].includes(code));
}

/** Why a key cannot be given to an action, if it cannot. */
export function objectionTo(code: string): string | undefined {
  if (code.startsWith('Control')) return 'Not Ctrl: with W, it would close the tab';
  return /^(Meta|OS)/.test(code) ? 'Not this key: the system takes it' : undefined;
}

const SPARE_KEYS = [...'GHJKLZXCVBN'].map((letter) => `Key${letter}`);

/** Stored keys, with the defaults for actions that they do not name. A default that is taken gives way to a spare key. */
export function withDefaults(stored: Partial<Bindings>): Bindings {
  const taken = new Set(Object.values(stored).flat());
  const bindings = { ...DEFAULT_BINDINGS, ...stored };
  for (const action of ACTION_NAMES.filter((name) => !stored[name])) {
    const free = DEFAULT_BINDINGS[action].filter((code) => !taken.has(code));
    bindings[action] = free.length > 0 ? free : SPARE_KEYS.filter((code) => !taken.has(code)).slice(0, 1);
    for (const code of bindings[action]) taken.add(code);
  }
  return bindings;
}

/** Gives an action one key. An action that is left with none takes over the keys that this one had. */
export function rebind(bindings: Bindings, action: Action, code: string): Bindings {
  const holder = actionOf(bindings, code);
  if (!holder || holder === action) return { ...bindings, [action]: [code] };
  const rest = bindings[holder].filter((other) => other !== code);
  return { ...bindings, [holder]: rest.length > 0 ? rest : bindings[action], [action]: [code] };
}

const ARROWS: Record<string, string> = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };

/** The names of an action's keys, each once. */
export function keyNames(bindings: Bindings, action: Action): string[] {
  return [...new Set(bindings[action].map((code) => ARROWS[code] ?? code.replace(/^(Key|Digit)|(Left|Right)$/, '')))];
}
