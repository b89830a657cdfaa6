import { Pilot } from '../../src/game/bots/pilot.ts';
import { SKILLS } from '../../src/game/bots/skills.ts';
import { buildLevel } from '../../src/game/level/build-level.ts';
import type { Pose } from '../../src/game/level/level.ts';
import type { PlayOptions } from '../../src/game/modes/play.ts';
import { settlePlay } from '../../src/game/modes/settle.ts';
import type { Game } from '../../src/game/rules/game.ts';
import type { CreatureKind, Mood } from '../../src/game/rules/kinds.ts';
import { startGame } from '../../src/game/rules/start.ts';
import { tick } from '../../src/game/tick.ts';
import type { ViewSettings, WorldFrame } from '../../src/render/view-types.ts';
import { createWorldView } from '../../src/render/world-view.ts';
import { STOREY_HEIGHT } from '../../src/space/dimensions.ts';

/** A level, and the moment of it to draw. */
export interface Shot {
  readonly play: PlayOptions;
  /** The progress of the drop. */
  readonly drop?: number;
  /** The share of the best route that has been traced. */
  readonly traced?: number;
  /** Which of the long views along the best route to stand in. */
  readonly vista?: number;
  /** A creature to put in front of the player. */
  readonly creature?: readonly [CreatureKind, Mood];
  /** How far ahead that creature stands, and how far it is turned from facing the player. */
  readonly standing?: readonly [distance: number, turn: number];
  /** How far it has got with the player whom it has caught. */
  readonly caught?: number;
  readonly review?: boolean;
}

/** The 3D view with no game loop or menus, for scripts that pose a level and draw it. */
class Studio {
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
    const pilot = new Pilot(this.game, SKILLS.middling);
    while (this.game.state.phase === 'drop' || this.game.state.phase === 'run') tick(this.game, pilot.input());
    this.game.state.phaseSeconds = 10;
  }

  draw(frame: Partial<WorldFrame> = {}): void {
    this.view.draw({ state: this.game.state, blend: 1, time: 20, ...frame });
  }

  /** Draws until no chunk is missing. */
  async settle(): Promise<void> {
    this.draw();
    for (let tries = 0; this.view.stats().missingChunks > 0 && tries < 40; tries++) {
      await new Promise((resolve) => setTimeout(resolve, 200));
      this.draw();
    }
  }

  private async shoot({
    play,
    drop = 0,
    traced = 0,
    vista,
    creature,
    standing = [1.35, 0.3],
    caught,
    review,
  }: Shot): Promise<void> {
    await this.load(play);
    const { state, level } = this.game;
    state.look.fall = drop;
    if (traced > 0) state.trace = [...level.best.subarray(0, traced * level.best.length)];
    if (vista !== undefined) this.stand(this.vistas()[vista]);
    if (creature) {
      const { x, y, z, heading } = state.player.pose;
      const pose = {
        x: x + Math.cos(heading) * standing[0],
        y: y + Math.sin(heading) * standing[0],
        z,
        heading: heading + Math.PI + standing[1],
        pitch: 0,
      };
      const [kind, mood] = creature;
      state.creatures = [{ kind, mood, pose, previous: pose, seconds: 1, cell: 0, path: [], travelled: 0 }];
      state.player.caught = caught ?? null;
    }
    if (review) this.finish();
    await this.settle();
  }

  /** Shots side by side at the highest quality, as a JPEG data URL. They are drawn larger and scaled down. */
  static async photograph(shots: readonly Shot[]): Promise<string> {
    const [width, height] = shots.length > 2 ? [480, 320] : [720, 600];
    const columns = Math.min(5, shots.length);
    const studio = new Studio(width * 1.5, height * 1.5, { quality: 'high' });
    const sheet = document.createElement('canvas');
    Object.assign(sheet, { width: width * columns, height: height * Math.ceil(shots.length / columns) });
    for (const [i, shot] of shots.entries()) {
      await studio.shoot(shot);
      sheet
        .getContext('2d')
        ?.drawImage(studio.canvas, (i % columns) * width, Math.floor(i / columns) * height, width, height);
    }
    studio.close();
    return sheet.toDataURL('image/jpeg', 0.84);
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
