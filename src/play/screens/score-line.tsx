import type { Game } from '../../game/rules/game.ts';
import { resultLabels } from '../../game/text/catalogue.ts';
import { grouped } from '../../options/counts.ts';

interface Props {
  readonly game: Game;
  readonly earlierBest?: number;
  /** The points of the level just finished. */
  readonly levelPoints?: number;
}

/** The points so far, against the best before, with the labels of any assists. */
export function ScoreLine({ game, earlierBest, levelPoints }: Props) {
  const { points } = game.state.progress;
  const labels = resultLabels(game);
  if (game.level.rules.wizard) return <p class="aside">Wizard mode is not scored.</p>;
  const against = earlierBest !== undefined && (points > earlierBest ? 'A new best!' : `Best: ${grouped(earlierBest)}`);
  return (
    <p class="score">
      {levelPoints !== undefined && levelPoints !== points ? (
        <>
          This floor <b>{grouped(levelPoints)}</b> The run <b>{grouped(points)}</b>
        </>
      ) : (
        <b>{grouped(points)} points</b>
      )}{' '}
      {against}
      {labels.length > 0 && <small>With {labels.join(', ')}</small>}
    </p>
  );
}
