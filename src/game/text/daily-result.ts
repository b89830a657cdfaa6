import { grouped } from '../../options/counts.ts';
import type { Game } from '../rules/game.ts';
import type { Ghost } from '../save/ghost.ts';
import { ASSIST_LABELS, resultLabels } from './catalogue.ts';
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

/** What a player is told at the start of a race. */
export function raceWords({ seconds, assists }: Pick<Ghost, 'seconds' | 'assists'>): string {
  const labels = assists.map((name) => ASSIST_LABELS[name]).join(', ');
  return `You are racing a ghost. The time to beat is ${clockText(seconds)}${labels && `, run with ${labels}`}.`;
}
