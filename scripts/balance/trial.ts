import { isInView } from '../../src/game/bots/lookout.ts';
import { playOut } from '../../src/game/bots/play-out.ts';
import { isJunction } from '../../src/game/level/forks.ts';
import { distanceBetween } from '../../src/game/level/pose.ts';
import { MAX_HEARTS, TICK } from '../../src/game/rules/tuning.ts';

/** A creature is close by when its sound has come no more than so many cells, or it is in view within as many. */
const CLOSE = 8;
const FINDS = new Set(['gem', 'key', 'exit-moves', 'secret-open']);

/**
 * Plays one floor with a bot, and measures it. A bot that loses its last heart is given new ones and plays on, so that
 * every floor has a time, and `lost` says so.
 */
export function trial(game, skill) {
  const { state, level } = game;
  const hunted = level.lairs.some(({ kind }) => kind === 'hunter');
  const figures = { seconds: 0, quietSeconds: 0, met: false, chased: false, lost: false };
  let quiet = 0;
  const watch = () => {
    if (state.progress.hearts === 0) {
      figures.lost = true;
      Object.assign(state, { phase: 'run', outcome: null }).progress.hearts = MAX_HEARTS;
    }
    if (state.review) return;
    figures.seconds += TICK;
    if (state.phase !== 'run') return;
    const { player, creatures } = state;
    const close = [
      ...game.events.filter(({ heard }) => heard && heard.distance <= CLOSE).map(({ creature }) => creature),
      ...creatures
        .filter(
          (one) => distanceBetween(one.pose, player.pose) <= CLOSE && state.ticks % 10 === 0 && isInView(game, one),
        )
        .map(({ kind }) => kind),
    ];
    const happens = game.events.some(
      ({ type }) => FINDS.has(type) || (type === 'enter' && isJunction(level.maze, player.cell)),
    );
    quiet = happens || close.length > 0 ? 0 : quiet + TICK;
    figures.quietSeconds = Math.max(figures.quietSeconds, quiet);
    figures.met ||= close.includes('hunter') || state.director.beat === 'chase';
    figures.chased ||= state.director.beat === 'chase';
  };
  const finished = playOut(game, skill, watch);
  const { review, timesCaught, ticks, look } = state;
  return {
    ...figures,
    lost: figures.lost || !finished,
    finished,
    hunted,
    caught: timesCaught > 0,
    points: review?.points ?? 0,
    ofPar: (ticks * TICK) / level.par,
    looks: look.number,
    theme: level.theme,
    twist: level.twist,
  };
}
