import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import type { Option } from '../../options/declare.ts';
import { type Choice, Segments } from './segments.tsx';
import { capitalised, labelOf } from './words.ts';

interface Props {
  readonly name: string;
  readonly option: Option;
  /** As a link spells it, or nothing for the default. */
  readonly text: string | undefined;
  /** Why a value cannot go with the other choices. */
  reasonAgainst?(text: string): string | undefined;
  onInput(text: string | undefined): void;
  /** Goes beside the control. */
  readonly children?: ComponentChildren;
}

/** More choices than this go in a menu. */
const MOST_SEGMENTS = 4;
const MOST_STEPS = 5;

function choicesOf({ option, reasonAgainst }: Props): Choice<string>[] | undefined {
  const stepped = option.kind === 'integer' && option.max <= MOST_STEPS;
  const steps = stepped
    ? Array.from({ length: option.max - option.min + 1 }, (_, i) => String(option.min + i))
    : undefined;
  const values = option.kind === 'choice' ? option.choices : steps;
  const choices = values?.map((value) => ({ value, label: capitalised(value), reason: reasonAgainst?.(value) }));
  return choices && option.default === undefined ? [{ value: '', label: 'Any' }, ...choices] : choices;
}

/** A value other than the default, by which to find whether a field can be used at all. */
function sampleOf(option: Option): string | undefined {
  if (option.kind === 'flag') return 'true';
  if (option.kind === 'pair') return '2x2';
  return 'min' in option ? String(Math.min(option.max, option.min + 3)) : undefined;
}

/** The control for one declared option, with its help, or the reason that it or some of its choices are off. */
export function OptionField(props: Props) {
  const { name, option, reasonAgainst, onInput, children } = props;
  const id = useId();
  const usual = String(option.default ?? '');
  const text = props.text ?? usual;
  const choices = choicesOf(props);
  const sample = choices ? undefined : sampleOf(option);
  const reason = choices ? choices.find((choice) => choice.reason)?.reason : sample && reasonAgainst?.(sample);
  const shared = { id, disabled: Boolean(sample && reason), 'aria-describedby': `${id}-help` };
  const choose = (value: string) => onInput(value === usual ? undefined : value);
  const typed = ({ currentTarget: { value } }: { currentTarget: HTMLInputElement }) =>
    onInput(value === '' && option.kind !== 'seed' ? undefined : value);
  const segmented = choices && (choices.length <= MOST_SEGMENTS || option.kind === 'integer');

  // A number from 0 to 1 is a slider, and any other is typed.
  const kind = option.kind === 'number' && option.max === 1 ? 'share' : option.kind;
  const control = () => {
    if (segmented)
      return (
        <Segments label={labelOf(name)} choices={choices} value={text} describedBy={`${id}-help`} onChoose={choose} />
      );
    if (choices) {
      return (
        <select {...shared} value={text} onChange={(event) => choose(event.currentTarget.value)}>
          {choices.map(({ value, label, reason: against }) => (
            <option key={value} value={value} disabled={against !== undefined} title={against}>
              {label}
            </option>
          ))}
        </select>
      );
    }
    switch (kind) {
      case 'flag':
        return (
          <input
            {...shared}
            type="checkbox"
            checked={text === 'true'}
            onChange={(event) => onInput(event.currentTarget.checked ? 'true' : undefined)}
          />
        );
      case 'share':
        return (
          <input
            {...shared}
            type="range"
            min={0}
            max={1}
            step={0.01}
            value={text}
            onInput={(event) => choose(event.currentTarget.value)}
          />
        );
      case 'integer':
      case 'number':
        return (
          <input
            {...shared}
            type="number"
            {...('min' in option && { min: option.min, max: option.max })}
            step={kind === 'number' ? 'any' : undefined}
            placeholder={usual}
            value={props.text ?? ''}
            onInput={typed}
          />
        );
      default:
        return (
          <input
            {...shared}
            type="text"
            autocomplete="off"
            spellcheck={false}
            placeholder={usual}
            value={props.text ?? ''}
            onInput={typed}
          />
        );
    }
  };

  return (
    <div class={`option ${option.kind} ${segmented ? 'wide' : ''}`} data-name={name}>
      {segmented ? (
        <span class="name">{labelOf(name)}</span>
      ) : (
        <label class="name" for={id}>
          {labelOf(name)}
        </label>
      )}
      {kind === 'share' && (
        <span class="value" aria-hidden="true">
          {Math.round(Number(text) * 100)}%
        </span>
      )}
      <div class="control">
        {control()}
        {children}
      </div>
      <p id={`${id}-help`} class={reason ? 'help reason' : 'help'}>
        {capitalised(reason || option.help)}
      </p>
    </div>
  );
}
