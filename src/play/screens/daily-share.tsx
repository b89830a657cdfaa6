import { useMemo, useState } from 'preact/hooks';
import type { Game } from '../../game/game.ts';
import { writeGhost } from '../../game/ghost.ts';
import { dailyResult } from '../../game/words/daily-result.ts';
import { Button } from './menu.tsx';

/** A Daily's result as text to pass on. Given the page's link, it ends with a link that carries the ghost. */
export function DailyShare({ game, pageLink }: { game: Game; pageLink?: string }) {
  const [outcome, setOutcome] = useState('Copy the result');
  const text = useMemo(() => {
    const link = `${pageLink}?mode=daily&ghost=${writeGhost(game)}`;
    return pageLink ? `${dailyResult(game)}\nRace my ghost: ${link}` : dailyResult(game);
  }, [game, pageLink]);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('Copied');
    } catch {
      setOutcome('Select the text and copy it');
    }
  };
  return (
    <>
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
    </>
  );
}
