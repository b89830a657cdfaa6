import type { Option } from '../../options/declare.ts';

interface Props {
  readonly label: string;
  readonly option: Option;
  /** As a link would spell it. */
  readonly text: string;
  /** A slider for numbers. Otherwise they are typed, and any field may be left empty for its default. */
  readonly required?: boolean;
  /** What an empty field stands for. */
  readonly fallback?: string;
  readonly onInput: (text: string) => void;
}

function Control({ option, text, required, fallback, onInput }: Props) {
  const report = ({ currentTarget }: { currentTarget: HTMLInputElement | HTMLSelectElement }) =>
    onInput(currentTarget.value);
  if (option.kind === 'flag') {
    return (
      <input
        type="checkbox"
        checked={text === 'true'}
        onChange={({ currentTarget }) => onInput(String(currentTarget.checked))}
      />
    );
  }
  if (option.kind === 'choice') {
    return (
      <select value={text} onInput={report}>
        {!required && <option value="">{fallback}</option>}
        {option.choices
          .filter((choice) => choice !== fallback || choice === text)
          .map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
      </select>
    );
  }
  if (option.kind !== 'integer' && option.kind !== 'number')
    return <input type="text" value={text} placeholder={fallback} onInput={report} />;
  const range = {
    min: option.min,
    max: option.max,
    step: option.kind === 'integer' ? 1 : option.max < 0.5 ? 0.002 : 0.05,
  };
  if (!required) return <input type="number" {...range} value={text} placeholder={fallback} onInput={report} />;
  return (
    <span class="slider">
      <input type="range" {...range} value={text} onInput={report} />
      <span aria-hidden="true">{text}</span>
    </span>
  );
}

/** A labelled control for a declared option. */
export function Field(props: Props) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: Control is always a form control
    <label class="field">
      <span>{props.label}</span>
      <Control {...props} />
    </label>
  );
}
