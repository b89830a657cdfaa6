import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { hexOf } from '../../formats/drawing/look.ts';
import type { Option } from '../../options/declare.ts';
import { FaultNote } from './fault-note.tsx';
import { IconButton } from './icon-button.tsx';
import { type Choice, Segments } from './segments.tsx';
import { capitalised, inFormWords, labelOf } from './words.ts';

interface Props {
  readonly name: string;
  readonly option: Option;
  /** As a link spells it, or nothing for the default. */
  readonly text: string | undefined;
  /** What is wrong with it. */
  readonly fault?: string;
  /** Common values of a field that is typed. */
  readonly suggestions?: readonly string[];
  /** Why a value cannot go with the other choices. */
  reasonAgainst?(text: string): string | undefined;
  onInput(text: string | undefined): void;
  /** Goes beside the control. */
  readonly children?: ComponentChildren;
}

/** More choices than this go in a menu. */
const MOST_SEGMENTS = 4;
const MOST_STEPS = 5;
/** What leaving a choice out is called, where that is not "Any". */
const UNSET: Record<string, string> = { look: 'Automatic', corners: 'Mixed' };
/** The colour that a picker shows while none is chosen. */
const USUAL_COLOURS: Record<string, string> = { ink: '#000000', background: '#ffffff' };

function choicesOf({ name, option, reasonAgainst }: Props): Choice<string>[] | undefined {
  const stepped = option.kind === 'integer' && option.max <= MOST_STEPS;
  const steps = stepped
    ? Array.from({ length: option.max - option.min + 1 }, (_, i) => String(option.min + i))
    : undefined;
  const values = option.kind === 'choice' ? option.choices : steps;
  const choices = values?.map((value) => ({ value, label: capitalised(value), reason: reasonAgainst?.(value) }));
  return choices && option.default === undefined ? [{ value: '', label: UNSET[name] ?? 'Any' }, ...choices] : choices;
}

/** A value other than the default, by which to find whether a field can be used at all. */
function sampleOf(option: Option): string | undefined {
  if (option.kind === 'flag') return 'true';
  if (option.kind === 'pair') return '2x2';
  if (option.kind === 'colour') return '#123457';
  return 'min' in option ? String(Math.min(option.max, option.min + 3)) : undefined;
}

/** The control for one declared option, with its help, or the reason that it or some of its choices are off. */
export function OptionField(props: Props) {
  const { name, option, reasonAgainst, onInput, children, fault, suggestions } = props;
  const id = useId();
  const usual = String(option.default ?? '');
  const text = props.text ?? usual;
  const choices = choicesOf(props);
  const sample = choices ? undefined : sampleOf(option);
  const reason = choices ? choices.find((choice) => choice.reason)?.reason : sample && reasonAgainst?.(sample);
  const shared = {
    id,
    disabled: Boolean(sample && reason && !fault),
    'aria-invalid': fault !== undefined,
    'aria-describedby': `${id}-fault ${id}-help`,
  };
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
      case 'colour':
        return (
          <>
            <input
              {...shared}
              type="color"
              value={/^#?\w+$/.test(text) ? hexOf(text) : USUAL_COLOURS[name]}
              onInput={typed}
            />
            {text && <IconButton icon="close" label={`Usual ${name}`} onClick={() => onInput(undefined)} />}
          </>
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
            step={kind === 'number' ? 0.01 : undefined}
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
            list={suggestions && `${id}-list`}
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
        {suggestions && (
          <datalist id={`${id}-list`}>
            {suggestions.map((value) => (
              <option key={value} value={value} />
            ))}
          </datalist>
        )}
      </div>
      <FaultNote id={`${id}-fault`} text={fault} />
      <p id={`${id}-help`} class={reason ? 'help reason' : 'help'}>
        {inFormWords(reason || option.help)}
      </p>
    </div>
  );
}
