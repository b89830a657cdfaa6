import { useState } from 'preact/hooks';
import { optionsFromText } from '../../options/as-text.ts';
import type { App } from '../app.ts';
import { ACTION_LABELS, ACTION_NAMES, type Action, keyNames, rebind } from '../input/bindings.ts';
import { DEFAULT_SETTINGS, SETTINGS } from '../settings.ts';
import { Field } from './field.tsx';
import { Button, Menu } from './menu.tsx';

const GROUPS: Record<string, (keyof typeof SETTINGS)[]> = {
  Picture: ['view', 'quality', 'fieldOfView', 'brightness', 'motion', 'stereo', 'eyeDistance'],
  Assists: ['movement', 'worldWaits', 'speed', 'creaturesOff', 'fullMap'],
  Sound: ['volume', 'effectsVolume', 'ambienceVolume', 'captions'],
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

function KeyButton({ app, action }: { app: App; action: Action }) {
  const [listening, setListening] = useState(false);
  const { keys } = app.settings;
  const keyDown = (event: KeyboardEvent) => {
    if (!listening || event.code === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    setListening(false);
    if (event.code !== 'Escape') app.changeSettings({ keys: rebind(keys, action, event.code) });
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
        {listening ? 'Press a key…' : keyNames(keys, action).map((name) => <kbd key={name}>{name}</kbd>)}
      </span>
    </button>
  );
}

export function SettingsMenu({ app }: { app: App }) {
  const { view: _, ...usual } = DEFAULT_SETTINGS;
  return (
    <Menu app={app} label="Settings" kind="wide">
      <header>
        <h2>Settings</h2>
        <Button first onClick={() => app.back()}>
          Done
        </Button>
      </header>
      <div class="columns">
        {Object.entries(GROUPS).map(([group, names]) => (
          <fieldset key={group}>
            <legend>{group}</legend>
            {names.map((name) => (
              <Field
                key={name}
                label={SETTINGS[name].help}
                option={SETTINGS[name]}
                text={String(app.settings[name])}
                required
                onInput={(text) => app.changeSettings(optionsFromText(SETTINGS, [[name, text]]))}
              />
            ))}
          </fieldset>
        ))}
      </div>
      <fieldset>
        <legend>Keys</legend>
        <div class="columns keys">
          {ACTION_NAMES.map((action) => (
            <KeyButton key={action} app={app} action={action} />
          ))}
        </div>
      </fieldset>
      <Button onClick={() => app.changeSettings(usual)}>Restore the defaults</Button>
    </Menu>
  );
}
