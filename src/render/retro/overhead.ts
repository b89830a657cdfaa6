import type { Level } from '../../game/level/level.ts';
import { lookHeading, lookWaits } from '../../game/look/look.ts';
import { traceEnd, traceOf } from '../../game/look/trace.ts';
import { NO_ASSISTS } from '../../game/rules/assists.ts';
import { resumeGame } from '../../game/rules/start.ts';
import type { GameState } from '../../game/state.ts';
import type { Point } from '../../grid/lattice.ts';
import { INKS, type Ink } from '../../space/step-view/inks.ts';
import { clearCanvas } from '../clear-canvas.ts';
import { MapWindow } from '../map/map-window.ts';
import { paintMap } from '../map/paint-map.ts';

/** Of a very long route, only so many cells are drawn. The map shows no more than that at once. */
const LONGEST_ROUTE = 20_000;

/** In blocks. The whole of a maze of up to 128 by 128 rooms is shown. */
const WIDEST = 257;

const css = (ink: Ink) => `rgb(${INKS[ink].join(' ')})`;

/** The whole maze from above, for the drop, an updraft and the review: the game's own map, with more on it. */
export class Overhead {
  readonly canvas = document.createElement('canvas');
  private readonly map = new MapWindow(WIDEST);
  private readonly level: Level;

  constructor(level: Level) {
    this.level = level;
  }

  paint(state: GameState, width: number, height: number): void {
    const context = this.canvas.getContext('2d');
    if (!context) return;
    clearCanvas(context, width, height);
    const game = resumeGame(this.level, state, { ...NO_ASSISTS, fullMap: true });
    this.map.update(game);
    // The map leaves the context in world units.
    const up = lookWaits(game) ? lookHeading(state.player.pose) : -Math.PI / 2;
    paintMap(context, this.map, game, state.review ? {} : { up });
    for (const { from, to } of this.level.lowWalls) this.stroke(context, [from, to], 'violet', 0.12);
    if (state.review) this.paintReview(context, state);
    else if (state.phase === 'drop' && lookWaits(game)) {
      const centres = traceOf(game).map((cell) => this.level.maze.grid.centre(cell));
      this.stroke(context, centres, 'cyan', 0.2);
      this.stroke(context, [traceEnd(game), traceEnd(game)], 'white', 0.45);
    }
  }

  /** The place in the maze at a pixel of the picture. */
  placeAt(pixel: Point): Point | undefined {
    return this.canvas.getContext('2d')?.getTransform().inverse().transformPoint(pixel);
  }

  /** The best route is dotted and the walked one solid, so that they differ by more than colour. */
  private paintReview(context: CanvasRenderingContext2D, { route, review }: GameState): void {
    const { grid } = this.level.maze;
    const centres = (cells: readonly number[]) =>
      cells.slice(-LONGEST_ROUTE).map((cell) => (cell < 0 ? null : grid.centre(cell)));
    this.stroke(context, centres(route), 'cyan', 0.34);
    if (review?.wrongTurn)
      this.stroke(context, centres(route.slice(review.wrongTurn.from, review.wrongTurn.to + 1)), 'red', 0.34);
    context.setLineDash([0, 1]);
    const best = centres([...this.level.best.subarray(-LONGEST_ROUTE)]);
    this.stroke(context, best, 'dark', 0.52);
    this.stroke(context, best, 'gold', 0.38);
    context.setLineDash([]);
    if (!review?.wrongTurn) return;
    context.beginPath();
    context.arc(review.wrongTurn.x, review.wrongTurn.y, 0.6, 0, 2 * Math.PI);
    context.strokeStyle = css('red');
    context.stroke();
  }

  /** A line through points, broken at each null. */
  private stroke(context: CanvasRenderingContext2D, points: readonly (Point | null)[], ink: Ink, width: number): void {
    context.beginPath();
    points.forEach((point, i) => {
      if (point) context[points[i - 1] ? 'lineTo' : 'moveTo'](point.x, point.y);
    });
    context.strokeStyle = css(ink);
    context.lineWidth = width;
    context.stroke();
  }
}
