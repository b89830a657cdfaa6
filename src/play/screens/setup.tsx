import { useState } from 'preact/hooks';
import { modeOf } from '../../game/modes/modes.ts';
import type { Mode, PlayOptions } from '../../game/modes/play.ts';
import { PLAY_OPTIONS } from '../../game/modes/play.ts';
import { settlePlay } from '../../game/modes/settle.ts';
import { optionsFromText, optionsToText } from '../../options/as-text.ts';
import { optionNamed } from '../../options/declare.ts';
import { MazeError } from '../../options/maze-error.ts';
import { Field } from './field.tsx';
import { Button, Menu } from './menu.tsx';

type Texts = Record<string, string | undefined>;

/** Some options are shown only when another gives them a meaning, as `polar` does to `rings`. */
function isRelevant(name: string, { shape, storeys, algorithm }: Texts): boolean {
  if (name === 'rings') return shape === 'polar';
  if (name === 'width' || name === 'height') return shape !== 'polar';
  if (name === 'shafts') return Number(storeys) > 1;
  if (name === 'bias') return algorithm === 'growing-tree';
  return name !== 'mask';
}

/** The form's options, or the error that they cause. */
function read(mode: Mode, names: string[], texts: Texts): PlayOptions | MazeError {
  try {
    const given = names.flatMap((name): [string, string][] =>
      texts[name] && texts[name] !== 'false' ? [[name, texts[name]]] : [],
    );
    const options = { ...optionsFromText(PLAY_OPTIONS, given), mode };
    settlePlay(options);
    return options;
  } catch (error) {
    if (error instanceof MazeError) return error;
    throw error;
  }
}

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
  const names = modeOf(initial).options.filter((name) => isRelevant(name, texts));
  const options = read(mode, names, texts);
  return (
    <Menu label="Choose a maze" kind="wide">
      <header>
        <h2>Choose a maze</h2>
        <Button onClick={onCancel}>Cancel</Button>
        <Button first onClick={() => options instanceof MazeError || onStart(options)}>
          Start
        </Button>
      </header>
      <p class="refusal" role="alert">
        {options instanceof MazeError && options.message}
      </p>
      <div class="columns">
        {names.map((name) => (
          <div key={name}>
            <Field
              label={name[0].toUpperCase() + name.slice(1)}
              option={optionNamed(PLAY_OPTIONS, name)}
              text={texts[name] ?? ''}
              onInput={(text) => setTexts({ ...texts, [name]: text })}
            />
            <small class="aside">{optionNamed(PLAY_OPTIONS, name).help}</small>
          </div>
        ))}
      </div>
    </Menu>
  );
}
