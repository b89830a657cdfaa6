import { useState } from 'preact/hooks';
import { optionsFromText } from '../../options/as-text.ts';
import {
  ACTION_LABELS,
  ACTION_NAMES,
  type Action,
  type Bindings,
  keyNames,
  objectionTo,
  rebind,
} from '../input/bindings.ts';
import { DEFAULT_SETTINGS, SETTINGS, type Settings } from '../settings.ts';
import { Field } from './field.tsx';
import { Button, WideMenu } from './menu.tsx';

const GROUPS: Record<string, (keyof typeof SETTINGS)[]> = {
  Picture: ['view', 'quality', 'fieldOfView', 'brightness', 'motion', 'stereo', 'eyeDistance'],
  Assists: ['movement', 'worldWaits', 'speed', 'creaturesOff', 'fullMap'],
  Sound: ['volume', 'effectsVolume', 'musicVolume', 'ambienceVolume', 'captions'],
  Controls: [
    'keyWalk',
    'keyReverse',
    'keyTurn',
    'mouseWalk',
    'mouseReverse',
    'mouseTurn',
    'invert',
    'runKey',
    'mapKey',
  ],
};

interface Props {
  readonly settings: Settings;
  onChange(changes: Partial<Settings>): void;
  onDone(): void;
}

function KeyButton({ action, keys, onChange }: { action: Action; keys: Bindings } & Pick<Props, 'onChange'>) {
  const [listening, setListening] = useState(false);
  const [objection, setObjection] = useState<string>();
  const keyDown = (event: KeyboardEvent) => {
    if (!listening || event.code === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    setObjection(objectionTo(event.code));
    if (objectionTo(event.code)) return;
    setListening(false);
    if (event.code !== 'Escape') onChange({ keys: rebind(keys, action, event.code) });
  };
  return (
    <button
      type="button"
      class="field"
      onClick={() => setListening(true)}
      onKeyDown={keyDown}
      onBlur={() => setListening(false)}
    >
      <span>{ACTION_LABELS[action]}</span>
      <span aria-live="polite">
        {listening ? (objection ?? 'Press a key…') : keyNames(keys, action).map((name) => <kbd key={name}>{name}</kbd>)}
      </span>
    </button>
  );
}

export function SettingsMenu({ settings, onChange, onDone }: Props) {
  const { view: _, ...usual } = DEFAULT_SETTINGS;
  return (
    <WideMenu title="Settings" onDone={onDone}>
      <div class="columns">
        {Object.entries(GROUPS).map(([group, names]) => (
          <fieldset key={group}>
            <legend>{group}</legend>
            {names.map((name) => (
              <Field
                key={name}
                label={SETTINGS[name].help}
                option={SETTINGS[name]}
                text={String(settings[name])}
                required
                onInput={(text) => onChange(optionsFromText(SETTINGS, [[name, text]]))}
              />
            ))}
          </fieldset>
        ))}
      </div>
      <fieldset>
        <legend>Keys</legend>
        <div class="columns keys">
          {ACTION_NAMES.map((action) => (
            <KeyButton key={action} action={action} keys={settings.keys} onChange={onChange} />
          ))}
        </div>
      </fieldset>
      <Button onClick={() => onChange(usual)}>Restore the defaults</Button>
    </WideMenu>
  );
}
