import type { Pose } from '../level/level.ts';
import { bearingTo, distanceBetween, headingTo, poseAt, wrapAngle } from '../level/pose.ts';
import { arriveAt } from '../player/whereabouts.ts';
import type { Game } from '../rules/game.ts';
import { emit, endRun } from '../rules/game.ts';
import { PLAYER, TICK } from '../rules/tuning.ts';
import type { Creature } from '../state.ts';
import { CREATURES, creatureAt } from './creatures.ts';
import { face } from './gait.ts';

/** The share of the way by which a caught player turns to the captor in each tick. */
const TURN = 0.16;

/** The creature that holds the player, if one does. */
export function captorOf({ state: { creatures, player } }: Pick<Game, 'state'>): Creature | undefined {
  if (player.caught === null) return undefined;
  const gap = ({ pose }: Creature) => distanceBetween(pose, player.pose) + Math.abs(pose.z - player.pose.z);
  return creatures.filter(({ kind }) => CREATURES[kind].dangerous).toSorted((a, b) => gap(a) - gap(b))[0];
}

/** Where a caught player starts again: the landing, or the key where the landing is the way out. */
function restartPose({ level, state }: Game): Pose {
  const { maze, keys, best, landing } = level;
  const key = keys.find(({ cell }) => state.keysTaken.includes(cell));
  if (!key || !maze.goals.includes(maze.start)) return landing;
  return poseAt(key, headingTo(key, maze.grid.centre(best[best.indexOf(key.cell) + 1] ?? maze.start)));
}

/** One tick in a captor's grasp, turning to see it. At the end the game is lost, or both go back to where they began. */
export function holdCaughtPlayer(game: Game): void {
  const { state, level, assists } = game;
  const { player, creatures } = state;
  const captor = captorOf(game);
  player.lookingBack = 0;
  if (captor) {
    // With reduced motion the view cuts to it.
    const turn = assists.noBounce ? 1 : TURN;
    player.pose.heading = wrapAngle(player.pose.heading + bearingTo(player.pose, captor.pose) * turn);
    player.pose.pitch *= 1 - turn;
    if (turn === 1) Object.assign(player.previous, player.pose);
    face(captor, player.pose);
  }
  player.caught = Math.min(1, (player.caught ?? 0) + TICK / PLAYER.caughtSeconds);
  if (player.caught < 1) return;
  if (state.progress.hearts === 0) {
    endRun(game, 'lost');
    return;
  }
  state.creatures = creatures.map((creature, i) =>
    CREATURES[creature.kind].dangerous ? creatureAt(level.lairs[i]) : creature,
  );
  arriveAt(game, restartPose(game));
  emit(game, 'return');
}
