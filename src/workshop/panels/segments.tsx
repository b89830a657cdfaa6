import { useId } from 'preact/hooks';
import { SHAPES } from '../../grid/grid.ts';
import { Icon } from '../../ui/icon.tsx';

export interface Choice<Value extends string> {
  readonly value: Value;
  readonly label: string;
  /** Why it cannot be chosen, if it cannot. */
  readonly reason?: string;
}

interface Props<Value extends string> {
  readonly label: string;
  readonly choices: readonly Choice<Value>[];
  readonly value: string;
  readonly describedBy?: string;
  onChoose(value: Value): void;
}

const ICONS = [...SHAPES, 'pan', 'wall', 'bridge', 'start', 'goal'] as const;

/** Radio buttons in one bar. Where every choice has an icon of its name, each shows it. */
export function Segments<Value extends string>({ label, choices, value, describedBy, onChoose }: Props<Value>) {
  const name = useId();
  const pictured = choices.every((choice) => ICONS.some((icon) => icon === choice.value));
  return (
    <div class="segments" role="radiogroup" aria-label={label} aria-describedby={describedBy}>
      {choices.map((choice) => (
        <label key={choice.value} title={choice.reason}>
          <input
            type="radio"
            name={name}
            checked={choice.value === value}
            disabled={choice.reason !== undefined}
            onChange={() => onChoose(choice.value)}
          />
          {ICONS.map((icon) => pictured && icon === choice.value && <Icon key={icon} name={icon} />)}
          <span>{choice.label}</span>
        </label>
      ))}
    </div>
  );
}
