import type { App } from '../app.ts';
import { type Action, keyNames } from '../input/bindings.ts';
import { buttonName } from '../input/gamepad.ts';

/** What a hint can ask for, beyond the actions that have a button. */
export type Asked = Action | 'walk' | 'pin';

const BY_TOUCH: Partial<Record<Asked, string>> = {
  walk: 'Drag on the left',
  run: 'Push the stick far',
  pin: 'Tap',
  jump: 'Jump',
  use: 'Use',
};

function namesOf({ director, settings }: App, asked: Asked): string[] {
  const { device } = director.controls;
  if (device === 'touch') return [BY_TOUCH[asked] ?? ''];
  if (device === 'gamepad') return asked === 'walk' ? ['Sticks'] : [buttonName(asked === 'pin' ? 'use' : asked) ?? ''];
  if (asked === 'pin') return ['Click'];
  if (asked !== 'walk') return keyNames(settings.keys, asked);
  return (['forward', 'left', 'back', 'right'] as const).flatMap((action) => keyNames(settings.keys, action).slice(-1));
}

/** The key, button or gesture for something, on the device that the player last used. */
export function ControlName({ app, asked }: { app: App; asked: Asked }) {
  return (
    <>
      {namesOf(app, asked)
        .filter(Boolean)
        .map((name) => (
          <kbd key={name}>{name}</kbd>
        ))}
    </>
  );
}
