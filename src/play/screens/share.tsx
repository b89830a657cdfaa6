import { useState } from 'preact/hooks';
import { Button } from './menu.tsx';

interface Props {
  readonly result: string;
  readonly ghost: string;
  /** The address of the game's own page. With it, the text ends in a link that carries the ghost. */
  readonly pageLink?: string;
}

/** A Daily's result as text to pass on. */
export function Share({ result, ghost, pageLink }: Props) {
  const [outcome, setOutcome] = useState('Copy the result');
  const text = pageLink ? `${result}\nRace my ghost: ${pageLink}?mode=daily&ghost=${ghost}` : result;
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('Copied');
    } catch {
      setOutcome('Select the text and copy it');
    }
  };
  return (
    <div class="share">
      <textarea
        readOnly
        rows={3}
        aria-label="Your result"
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <Button onClick={copy}>
        <span aria-live="polite">{outcome}</span>
      </Button>
    </div>
  );
}
