import { grouped } from '../../options/counts.ts';
import { type Game, resultLabels } from '../game.ts';
import { clockText } from './clock.ts';

/** A finished Daily as one line to share. It tells how the run went, and nothing of the way. */
export function dailyResult(game: Game): string {
  const { level, state } = game;
  const { review } = state;
  const heading = `Mazewright ${level.play.date ?? level.title}`;
  if (!review) return `${heading} · not finished`;
  const won = Object.values(review.medals).filter((medal) => medal !== null);
  const labels = resultLabels(game);
  return [
    heading,
    `${clockText(review.seconds)} (par ${clockText(level.par)})`,
    won.map((medal) => (medal ? '★' : '☆')).join(''),
    `gems ${review.gems}/${state.gems.length}`,
    state.timesCaught > 0 && `caught ${state.timesCaught}×`,
    `${grouped(review.points)} points`,
    labels.length > 0 && `with ${labels.join(', ')}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
