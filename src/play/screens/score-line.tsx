import { resultLabels } from '../../game/game.ts';
import { grouped } from '../../options/counts.ts';
import type { Session } from '../session/session.ts';

/** The points so far, against the best before, with the labels of any assists. */
export function ScoreLine({ session: { game, earlierBest } }: { session: Session }) {
  const { points } = game.state.progress;
  const labels = resultLabels(game);
  if (game.level.rules.wizard) return <p class="aside">Wizard mode is not scored.</p>;
  const against = earlierBest && (points > earlierBest.points ? 'A new best!' : `Best: ${grouped(earlierBest.points)}`);
  return (
    <p class="score">
      <b>{grouped(points)} points</b> {against}
      {labels.length > 0 && <small>With {labels.join(', ')}</small>}
    </p>
  );
}
