import { type Action, type Bindings, keyNames } from '../input/bindings.ts';
import type { DeviceName } from '../input/device.ts';
import { buttonName } from '../input/gamepad.ts';

/** The actions that a hint can name. `walk`, `pin` and `trace` have no single button. */
type HintAction = Action | 'walk' | 'pin' | 'trace';

interface Props {
  readonly action: HintAction;
  readonly device: DeviceName;
  readonly keys: Bindings;
}

const BY_TOUCH: Partial<Record<HintAction, string>> = {
  walk: 'Drag on the left',
  run: 'Push the stick far',
  pin: 'Tap',
  trace: 'Drag',
  look: 'Look',
  jump: 'Jump',
  use: 'Use',
};

function namesOf({ action, device, keys }: Props): string[] {
  if (device === 'touch') return [BY_TOUCH[action] ?? ''];
  if (device === 'gamepad')
    return action === 'walk' || action === 'trace' ? ['Sticks'] : [buttonName(action === 'pin' ? 'use' : action) ?? ''];
  if (action === 'pin') return ['Click', ...keyNames(keys, 'use')];
  if (action === 'trace') return ['Drag', ...namesOf({ action: 'walk', device, keys })];
  if (action !== 'walk') return keyNames(keys, action);
  return (['forward', 'left', 'back', 'right'] as const).flatMap((way) => keyNames(keys, way).slice(-1));
}

/** The key, button or gesture for an action, on the device that the player last used. */
export function ControlName(props: Props) {
  return (
    <>
      {namesOf(props)
        .filter(Boolean)
        .map((name) => (
          <kbd key={name}>{name}</kbd>
        ))}
    </>
  );
}
