import { MathUtils } from 'three';
import type { Level, Spot } from '../../game/level/level.ts';
import { lookWaits } from '../../game/look/look.ts';
import { traceEnd, traceOf } from '../../game/look/trace.ts';
import type { GameState } from '../../game/state.ts';
import { UP } from '../../grid/directions.ts';
import { WALL_HEIGHT } from '../../space/dimensions.ts';
import { SIGNS } from '../map/signs.ts';
import type { StoreyLayout } from '../storey-layout.ts';
import type { Rgb } from '../textures/texture-painter.ts';
import type { DrawnGame } from '../view-types.ts';
import { drawSign, SIGN_HEIGHT } from './aerial-signs.ts';
import type { DrawList, SpriteLook } from './draw-list.ts';

const BEST_GOLD = 0xffd23c;
const WALKED_BLUE = 0x58d8ff;
const WASTED_RED = 0xff5040;
const HOME_WHITE = 0xe8f4ff;
const TRACE_WHITE = 0xffffff;
/** A longer route is thinned to about this many places, except near its ends, which the camera comes close to. */
const MOST_PLACES = 2500;
const EXACT_ENDS = 700;
/** Storeys joined by more ladders than this are not marked, as the marks would hide the maze. */
const MOST_LADDERS = 24;

/** The places along a route, with a gap wherever the player was carried. */
function placesOf(cells: ArrayLike<number>, layout: StoreyLayout): (Spot | undefined)[] {
  const stride = Math.ceil(cells.length / MOST_PLACES);
  const places: (Spot | undefined)[] = [];
  for (let i = 0; i < cells.length; i += i < EXACT_ENDS || i + stride > cells.length - EXACT_ENDS ? 1 : stride) {
    places.push(cells[i] < 0 ? undefined : layout.floorOf(cells[i]));
  }
  return places;
}

/** Draws a share of a route. */
function trace(list: DrawList, places: readonly (Spot | undefined)[], look: SpriteLook, share = 1): void {
  // The whole dark border goes first, so that it does not cross the joints.
  for (const pass of [{ ...look, colour: 0, size: look.size * 1.4 }, look]) {
    for (let i = 1; i < places.length * share; i++) {
      const [from, to] = [places[i - 1], places[i]];
      if (from && to && Math.abs(from.z - to.z) < WALL_HEIGHT) list.sprite('line', from, { ...pass, to });
    }
  }
}

/** The marks that are seen from the air: routes, the costliest wrong turn, ladders and the player's place. */
export class Routes {
  private readonly level: Level;
  private best?: (Spot | undefined)[];
  private readonly ladders: Spot[][] = [];

  constructor(level: Level, layout: StoreyLayout) {
    this.level = level;
    const { maze } = level;
    const { grid } = maze;
    for (let cell = 0; layout.separable && cell < maze.cellCount; cell++) {
      if (maze.hasLink(cell, UP)) this.ladders.push([cell, grid.step(cell, UP)].map((end) => layout.floorOf(end)));
    }
  }

  private drawLadders(list: DrawList, strength: number): void {
    if (this.ladders.length > MOST_LADDERS) return;
    for (const [foot, head] of this.ladders) {
      const look = { colour: 0xffffff, rise: SIGN_HEIGHT, overlaid: true, strength };
      list.sprite('line', foot, { ...look, to: head, size: 0.015 * list.enlargement, strength: strength * 0.45 });
      drawSign(list, { ...foot, shape: SIGNS.up }, { ...look, size: 0.5 });
      drawSign(list, { ...head, shape: SIGNS.down }, { ...look, size: 0.5 });
    }
  }

  draw(list: DrawList, game: DrawnGame): void {
    const { state, level } = game;
    const solution = state.phase === 'drop' && level.rules.showsSolution;
    const { enlargement, sight, layout } = list;
    const strength = MathUtils.smoothstep(sight.eye.z - state.player.pose.z, 1.5, 5);
    const width = Math.max(0.09, sight.eye.z * 0.0022);
    const line = (colour: Rgb, size: number): SpriteLook => ({
      colour,
      size: size * width,
      strength,
      rise: SIGN_HEIGHT,
      overlaid: true,
    });
    const { review } = state;
    if (layout.apart) this.drawLadders(list, strength);
    if (review || solution) {
      this.best ??= placesOf(this.level.best, layout);
      trace(list, this.best, line(BEST_GOLD, review ? 1.7 : 1.2));
    }
    if (review) {
      // The trace is dotted, so that it differs from the others by more than colour.
      for (const spot of placesOf(state.traced, layout)) {
        if (spot) trace(list, [spot, spot], line(TRACE_WHITE, 1.9));
      }
      const drawn = list.time && state.phase === 'review' ? MathUtils.smoothstep(state.phaseSeconds, 1, 4) : 1;
      trace(list, placesOf(state.route, layout), line(WALKED_BLUE, 0.75), drawn);

      const { wrongTurn } = review;
      if (!wrongTurn || drawn < 1) return;
      trace(list, placesOf(state.route.slice(wrongTurn.from, wrongTurn.to + 1), layout), line(WASTED_RED, 1));
      list.sprite('cross', wrongTurn, { ...line(WASTED_RED, 0), size: Math.max(0.5, 0.3 * enlargement) });
      return;
    }
    if (state.phase === 'drop' && lookWaits(game)) {
      for (const cell of state.cleared.keys())
        list.sprite('line', layout.floorOf(cell), { ...line(HOME_WHITE, 0.7), strength: strength * 0.6 });
      trace(list, [state.player.pose, ...placesOf(traceOf(game), layout)], line(WALKED_BLUE, 1.35));
      list.sprite('ring', traceEnd(game), { ...line(WALKED_BLUE, 0), size: 0.42 + 0.04 * Math.sin(list.time * 3) });
    }

    // The player's place is an arrowhead, as on the map.
    const { pose } = state.player;
    const size = Math.max(0.45, 0.2 * enlargement);
    const outline = [0, 2.45, Math.PI, -2.45, 0, Math.PI].map((angle) => {
      const reach = angle === Math.PI ? size * 0.3 : size;
      return {
        x: pose.x + Math.cos(pose.heading + angle) * reach,
        y: pose.y + Math.sin(pose.heading + angle) * reach,
        z: pose.z,
      };
    });
    trace(list, outline, { colour: HOME_WHITE, strength, size: size * 0.25, overlaid: true });
  }

  /** A beam over the landing, for a player who has wandered onto the plain. */
  drawBeacon(list: DrawList, { player }: GameState): void {
    const { landing } = this.level;
    const distance = list.distanceTo(landing);
    if (player.cell >= 0 || distance < 2) return;
    // A far beacon is drawn nearer, in the same direction, so that it is never out of range.
    const share = Math.min(1, 150 / distance);
    const spot = {
      x: MathUtils.lerp(player.pose.x, landing.x, share),
      y: MathUtils.lerp(player.pose.y, landing.y, share),
      z: 0,
    };
    const strength = MathUtils.smoothstep(distance, 2, 5);
    list.sprite('beam', spot, {
      size: 0.2 + distance * share * 0.018,
      tall: 20 + distance * share,
      colour: 0xffb428,
      strength,
    });
  }
}
