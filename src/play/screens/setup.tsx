import { useState } from 'preact/hooks';
import { type Mode, PLAY_OPTIONS, type PlayOptions } from '../../game/modes/play.ts';
import { optionsToText } from '../../options/as-text.ts';
import { optionNamed } from '../../options/declare.ts';
import { Field } from './field.tsx';
import { Button, Menu } from './menu.tsx';
import { fallbackOf, labelOf, namesOf, readForm, type Texts } from './setup-form.ts';

interface Props {
  readonly initial: PlayOptions & { mode: Mode };
  onStart(options: PlayOptions): void;
  onCancel(): void;
}

/** A form for the options of a mode. */
export function Setup({ initial, onStart, onCancel }: Props) {
  const { mode, width, height, ...others } = initial;
  const [texts, setTexts] = useState<Texts>({
    ...Object.fromEntries(optionsToText(others)),
    width: width?.toString(),
    height: height?.toString(),
  });
  const options = readForm(mode, texts);
  const start = () => typeof options === 'string' || onStart(options);
  const keyDown = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    start();
  };
  return (
    <Menu label="Choose a maze" kind="wide">
      <header>
        <h2>Choose a maze</h2>
        <Button onClick={onCancel}>Cancel</Button>
        <Button first onClick={start}>
          Start
        </Button>
        <p class="refusal" role="alert">
          {typeof options === 'string' && options}
        </p>
      </header>
      <div class="columns" role="none" onKeyDown={keyDown}>
        {namesOf(mode, texts).map((name) => (
          <div key={name}>
            <Field
              label={labelOf(name)}
              option={optionNamed(PLAY_OPTIONS, name)}
              text={texts[name] ?? ''}
              fallback={fallbackOf(name, mode, texts)}
              onInput={(text) => setTexts({ ...texts, [name]: text })}
            />
            <small class="aside">{optionNamed(PLAY_OPTIONS, name).help}</small>
          </div>
        ))}
      </div>
    </Menu>
  );
}
