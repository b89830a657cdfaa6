import type { Game } from '../../game/rules/game.ts';
import { elapsed, showsWholeMap } from '../../game/rules/game.ts';
import { stepEye, stepScene } from '../../game/step-scene/step-scene.ts';
import { clockText } from '../../game/text/clock.ts';
import { describeSurroundings } from '../../game/text/surroundings.ts';
import { counted } from '../../options/counts.ts';
import { stepView } from '../../space/step-view/step-view.ts';
import { mapLines, mapWidth, overviewLines } from './map.ts';
import { pictureLines } from './picture.ts';
import { rasterise } from './raster.ts';

/** The terminal, and what the player has chosen to see in it. */
export interface Display {
  readonly columns: number;
  readonly rows: number;
  readonly colourDepth: number;
  readonly map: boolean;
  readonly paused: boolean;
  /** The latest caption, while it lasts. */
  readonly caption: string;
}

/** The map beside the view takes at most this share of the width, and is left out of a narrower terminal than this. */
const MAP_SHARE = 0.4;
const NARROWEST_WITH_MAP = 50;

function viewLines({ level, state }: Game, columns: number, rows: number, colourDepth: number): string[] {
  const scale = Math.max(columns / 2.6, rows * 1.2);
  const eye = stepEye(level, state, { blend: 1, halfWidth: columns / 2 / scale });
  return pictureLines(rasterise(stepView(stepScene(level, state, 1), eye), columns, 2 * rows, scale), colourDepth);
}

/** The line of news, and the line of keys. */
function footer(game: Game, { paused, caption }: Display): [string, string] {
  const { phase, review, gems } = game.state;
  if (paused) return ['Paused.', 'P goes on · Q quits'];
  if (phase === 'drop') return ['Find your way from the arrow to E, and remember it.', 'Space dives · Q quits'];
  if (review) {
    const { seconds, walkedSteps, shortestSteps, points } = review;
    const news = `You are out! ${clockText(seconds)}, ${counted(walkedSteps, 'step')} (shortest ${shortestSteps}), ${counted(points, 'point')}.`;
    return [news, 'Enter plays again · Q quits'];
  }
  const taken =
    gems.length > 0 ? ` · gems ${gems.filter(({ status }) => status === 'taken').length}/${gems.length}` : '';
  const keys = `${clockText(elapsed(game))}${taken} · arrows move · E uses · M map · P pauses · Q quits`;
  return [`${caption} ${describeSurroundings(game)}`.trim(), keys];
}

/** Every row of the terminal: the view with the map beside it, or from above the map alone, over the words. */
export function frameLines(game: Game, display: Display): string[] {
  const { columns, colourDepth } = display;
  const rows = Math.max(0, display.rows - 3);
  const [news, keys] = footer(game, display);
  const fold = news.length > columns ? news.lastIndexOf(' ', columns) + 1 : news.length;
  const words = [news.slice(0, fold), news.slice(fold), keys].map((line) => line.padEnd(columns).slice(0, columns));
  let body: string[];
  if (game.state.phase !== 'run') {
    body = overviewLines(game, columns, rows);
  } else if (display.map && columns >= NARROWEST_WITH_MAP) {
    const mapColumns = Math.min(mapWidth(game), Math.floor(columns * MAP_SHARE));
    const map = mapLines(game, { columns: mapColumns, rows, whole: showsWholeMap(game) });
    body = viewLines(game, columns - mapColumns - 1, rows, colourDepth).map((line, row) => `${line} ${map[row]}`);
  } else {
    body = viewLines(game, columns, rows, colourDepth);
  }
  return [...body, ...words].slice(0, display.rows);
}
