import { Pilot } from '../../src/game/bot/pilot.ts';
import { playOut } from '../../src/game/bot/play-out.ts';
import { buildLevel } from '../../src/game/build/build-level.ts';
import { type Game, startGame } from '../../src/game/game.ts';
import type { Pose } from '../../src/game/level.ts';
import { type PlayOptions, settlePlay } from '../../src/game/options.ts';
import { STOREY_HEIGHT } from '../../src/space/dimensions.ts';
import type { ViewSettings, WorldFrame } from '../../src/web/render/view-types.ts';
import { createWorldView } from '../../src/web/render/world-view.ts';

/** The 3D view with no game loop or menus, for scripts that pose a level and draw it. */
export class Studio {
  readonly canvas = document.body.appendChild(document.createElement('canvas'));
  readonly view;
  game!: Game;

  constructor(width: number, height: number, settings: Partial<ViewSettings>) {
    this.canvas.style.cssText = `display: block; width: ${width}px; height: ${height}px`;
    this.view = createWorldView(this.canvas, settings);
  }

  async load(options: PlayOptions): Promise<void> {
    this.game = startGame(buildLevel(settlePlay(options)));
    await this.view.load(this.game.level);
  }

  /** Ends the drop, and puts the player somewhere. */
  stand(pose: Partial<Pose>): void {
    const { state, level } = this.game;
    state.phase = 'run';
    state.player.pose = state.player.previous = { ...level.landing, ...pose };
    state.player.cell = level.maze.grid.locate(state.player.pose.x, state.player.pose.y);
  }

  /** The poses along the best route from which a straight stretch is seen, longest first. */
  vistas(): Pose[] {
    const { best, maze } = this.game.level;
    const places = Array.from(best.subarray(0, 400), (cell) => maze.grid.centre(cell));
    const bend = maze.shape === 'square' ? 0.01 : 0.3;
    const stretches = places.slice(0, -1).map((from, i) => {
      const headingTo = (end: number) => Math.atan2(places[end].y - from.y, places[end].x - from.x);
      let end = i + 1;
      while (end + 1 < places.length && Math.abs(headingTo(end + 1) - headingTo(i + 1)) < bend) end++;
      const z = maze.grid.storeyOf(best[i]) * STOREY_HEIGHT;
      return { pose: { ...from, z, heading: headingTo(end), pitch: 0 }, length: end - i };
    });
    return stretches.sort((a, b) => b.length - a.length).map(({ pose }) => pose);
  }

  /** Has a forgetful bot finish the level, and goes to the end of the review. */
  finish(): void {
    playOut(this.game, new Pilot({ memory: 'limited', wary: true }));
    this.game.state.phaseSeconds = 10;
  }

  draw(frame: Partial<WorldFrame> = {}): void {
    this.view.draw({ state: this.game.state, blend: 1, time: 20, ...frame });
  }

  /** Draws until no chunk is missing. */
  async settle(frame?: Partial<WorldFrame>): Promise<void> {
    this.draw(frame);
    for (let tries = 0; this.view.stats().missingChunks > 0 && tries < 40; tries++) {
      await new Promise((resolve) => setTimeout(resolve, 200));
      this.draw(frame);
    }
  }

  close(): void {
    this.view.destroy();
    this.canvas.remove();
  }
}

declare global {
  interface Window {
    Studio: typeof Studio;
  }
}

window.Studio = Studio;
