import { useMemo, useState } from 'preact/hooks';
import type { Game } from '../../game/game.ts';
import { writeGhost } from '../../game/ghost.ts';
import { dailyResult } from '../../game/words/daily-result.ts';
import type { App } from '../app.ts';
import { Button } from './menu.tsx';

/** A Daily's result as text to pass on. On the game's own page it ends with the link that carries the ghost. */
export function DailyShare({ app, game }: { app: App; game: Game }) {
  const [outcome, setOutcome] = useState('Copy the result');
  const text = useMemo(() => {
    const link = `${location.origin}${location.pathname}?mode=daily&ghost=${writeGhost(game)}`;
    return app.page.ownsPage ? `${dailyResult(game)}\nRace my ghost: ${link}` : dailyResult(game);
  }, [app, game]);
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
