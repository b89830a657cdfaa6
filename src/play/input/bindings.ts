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
  'map',
  'pause',
  'chalk',
  'pebble',
  'updraft',
  'thread',
  'describe',
] as const;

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
  chalk: ['Digit1'],
  pebble: ['Digit2'],
  updraft: ['Digit3'],
  thread: ['Digit4'],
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
  chalk: 'Chalk',
  pebble: 'Pebble',
  updraft: 'Updraft',
  thread: 'Thread',
  describe: 'Say where I am',
};

/** Escape always pauses, since the browser takes it to free the pointer. */
export function actionOf(bindings: Bindings, code: string): Action | undefined {
  return code === 'Escape' ? 'pause' : ACTION_NAMES.find((action) => bindings[action].includes(code));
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
