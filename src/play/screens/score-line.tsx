import { type Game, resultLabels } from '../../game/game.ts';
import { grouped } from '../../options/counts.ts';

/** The points so far, against the best before, with the labels of any assists. */
export function ScoreLine({ game, earlierBest }: { game: Game; earlierBest?: number }) {
  const { points } = game.state.progress;
  const labels = resultLabels(game);
  if (game.level.rules.wizard) return <p class="aside">Wizard mode is not scored.</p>;
  const against = earlierBest !== undefined && (points > earlierBest ? 'A new best!' : `Best: ${grouped(earlierBest)}`);
  return (
    <p class="score">
      <b>{grouped(points)} points</b> {against}
      {labels.length > 0 && <small>With {labels.join(', ')}</small>}
    </p>
  );
}
