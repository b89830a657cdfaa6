import { UP } from '../../grid/directions.ts';
import { compassOf } from '../../grid/geometry.ts';
import { routeByKeys } from '../level/best-route.ts';
import { headingTo, wrapAngle } from '../level/pose.ts';
import { isFogged } from '../look/fog.ts';
import { keysLeft } from '../player/onward.ts';
import type { Facing } from '../player/sides.ts';
import { facingsOf } from '../player/sides.ts';
import type { Game } from '../rules/game.ts';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth'];
/** A way that bends by less than this is straight on. */
const STRAIGHT = 0.5;

/** The turns of a stretch of corridors, as a walker counts them: "second left", "right". */
function turnsAlong({ level: { maze } }: Game, cells: readonly number[], facing: number): string[] {
  const { grid } = maze;
  const words: string[] = [];
  let passed = { left: 0, right: 0 };
  let heading = facing;
  for (const [i, cell] of cells.slice(0, -1).entries()) {
    const direction = grid.directionTo(cell, cells[i + 1]);
    if (direction >= UP) {
      words.push(direction === UP ? 'up the ladder' : 'down the ladder');
      passed = { left: 0, right: 0 };
      continue;
    }
    const bend = (way: Facing) => wrapAngle(way.heading - heading);
    const sideOf = (way: Facing) => (Math.abs(bend(way)) < STRAIGHT ? null : bend(way) < 0 ? 'left' : 'right');
    const isOnward = (way: Facing) =>
      i > 0 ? grid.step(cell, way.side) !== cells[i - 1] : Math.abs(bend(way)) < Math.PI - STRAIGHT;
    const ways = facingsOf(maze, cell).filter((way) => maze.hasLink(cell, way.side) && isOnward(way));
    const taken = facingsOf(maze, cell)[direction];
    const side = sideOf(taken);
    if (Math.abs(bend(taken)) > Math.PI - STRAIGHT) {
      words.push('turn round');
    } else if (ways.length > 1 && side) {
      const rival = ways.find((way) => way.side !== taken.side && sideOf(way) === side);
      const how = rival ? (Math.abs(bend(taken)) > Math.abs(bend(rival)) ? 'sharp ' : 'slight ') : '';
      words.push(`${passed[side] > 0 ? `${ORDINALS[passed[side]] ?? `${passed[side] + 1}th`} ` : ''}${how}${side}`);
      passed = { left: 0, right: 0 };
    } else if (ways.length > 1) {
      for (const other of new Set(ways.map(sideOf))) if (other) passed[other]++;
    }
    heading = taken.heading;
  }
  return words;
}

/** The moves of a stretch among rooms, where there are no turnings to count: "7 east", "3 south". */
function movesAlong({ level: { maze } }: Game, cells: readonly number[]): string[] {
  const runs: { way: string; steps: number }[] = [];
  for (const [i, cell] of cells.slice(1).entries()) {
    const way = compassOf(headingTo(maze.grid.centre(cells[i]), maze.grid.centre(cell)));
    const last = runs.at(-1);
    if (last?.way === way) last.steps++;
    else runs.push({ way, steps: 1 });
  }
  return runs.map(({ way, steps }) => `${steps} ${way}`);
}

/** The name of what stands at a cell, if a leg can end there. */
function markAt(game: Game, cell: number, last: boolean): string | undefined {
  if (last) return 'the exit';
  const key = keysLeft(game).find((one) => one.cell === cell);
  const landmark = game.level.landmarks.find((one) => one.cell === cell);
  return key ? (key.decoy ? 'the exit, before it moves' : 'the key') : landmark && `the ${landmark.kind}`;
}

/** A look for a screen reader: the route from the player, leg by leg, as far as the fog allows. */
export function describeLook(game: Game): string {
  const { level, state } = game;
  const { grid } = level.maze;
  const whole = routeByKeys(level, state.player.cell < 0 ? level.maze.start : state.player.cell, state.keysTaken);
  const fog = whole.findIndex((cell) => isFogged(game, cell));
  const route = fog < 0 ? whole : whole.slice(0, fog + 1);
  const legs: string[] = [];
  let from = 0;
  for (const [i, cell] of route.entries()) {
    const mark = i === fog ? 'the fog' : i > 0 && markAt(game, cell, i === whole.length - 1);
    if (!mark) continue;
    const cells = route.slice(from, i + 1);
    const facing =
      from === 0 ? state.player.pose.heading : headingTo(grid.centre(route[from - 1]), grid.centre(route[from]));
    const words = level.maze.rooms.length > 0 ? movesAlong(game, cells) : turnsAlong(game, cells, facing);
    legs.push(`To ${mark}: ${words.join(', then ') || 'straight on'}.`);
    from = i;
  }
  return [`Facing ${compassOf(state.player.pose.heading)}.`, ...legs].join(' ');
}
