import { WALL_HEIGHT } from '../../space/dimensions.ts';
import { giveReward } from '../floors/rewards.ts';
import { isSealed } from '../level/ways.ts';
import { modeOf } from '../modes/modes.ts';
import { heightAboveFloor } from '../player/whereabouts.ts';
import type { Game } from '../rules/game.ts';
import { elapsed, emit, endRun } from '../rules/game.ts';
import { FLOOR_POINTS, MAX_HEARTS, POINTS, ROUTE_MEDAL } from '../rules/tuning.ts';
import type { Review, Score } from '../state.ts';
import { costliestWrongTurn } from './wrong-turn.ts';

const NO_SCORE: Score = { exit: 0, time: 0, route: 0, gems: 0, secrets: 0, dive: 0 };
/** However quick the run, time earns at most this multiple of what par earns. */
const BEST_TIME = 2;

function reviewOf(game: Game): Review {
  const { level, state } = game;
  const { hearts } = state.progress;
  const seconds = elapsed(game);
  const shortestSteps = Math.max(0, level.best.length - 1);
  const walkedSteps = state.route.filter((cell, i) => i > 0 && cell >= 0 && state.route[i - 1] >= 0).length;
  const gems = state.gems.filter(({ status }) => status === 'taken').length;
  const medals = {
    time: seconds <= level.par,
    route: walkedSteps <= ROUTE_MEDAL * shortestSteps,
    gems: state.gems.length > 0 ? gems === state.gems.length : null,
  };
  const points = level.rules.dropSeconds === null ? FLOOR_POINTS : POINTS;
  const earned = {
    exit: points.exit,
    time: Math.round(points.time * Math.min(BEST_TIME, level.par / seconds)),
    route: Math.round(points.route * (walkedSteps > shortestSteps ? shortestSteps / walkedSteps : 1)),
    gems: points.gem * game.traits.gemPoints * gems,
    secrets: points.secret * state.secrets,
    dive: Math.round(points.dive * state.dive),
  };
  const score = level.rules.wizard ? NO_SCORE : earned;
  const healed = medals.gems === true && hearts !== null && hearts < MAX_HEARTS;
  return {
    seconds,
    walkedSteps,
    shortestSteps,
    gems,
    secrets: state.secrets,
    medals,
    score,
    points: Object.values(score).reduce((sum, part) => sum + part),
    wrongTurn: costliestWrongTurn(level, state.route),
    healed,
    offer: modeOf(level.play).offer?.(level.play, { ...state.progress, hearts: healed ? hearts + 1 : hearts }) ?? [],
  };
}

/** Begins the review if the player has reached an exit, and is not merely passing over it. */
export function finishIfOut(game: Game): void {
  const { state, level } = game;
  const { player, progress } = state;
  if (!level.maze.goals.includes(player.cell) || player.glide || player.caught !== null) return;
  if (heightAboveFloor(player) >= WALL_HEIGHT) return;
  if (isSealed(level, state.keysTaken)) {
    const arrives = game.events.some(({ type }) => type === 'enter') && state.route.length > 1;
    if (arrives && !level.keys[0].decoy) emit(game, 'exit-sealed');
    return;
  }
  const review = reviewOf(game);
  state.review = review;
  state.phase = 'review';
  progress.points += review.points;
  progress.seconds += review.seconds;
  progress.medals += Object.values(review.medals).filter(Boolean).length;
  if (review.healed && progress.hearts !== null) progress.hearts++;
  emit(game, 'finish');
}

/** Takes the chosen card's reward, and either falls on to the next level or, after the last floor, wins. */
export function leaveReview(game: Game, choice: number): void {
  const { state, level } = game;
  const offer = state.review?.offer ?? [];
  const reward = offer[choice];
  if (state.leaving || (offer.length > 0 && !reward)) return;
  if (reward) {
    giveReward(state.progress, reward);
    state.card = choice;
  }
  if (modeOf(level.play).wins?.(level.play)) {
    endRun(game, 'won');
  } else {
    state.leaving = true;
    emit(game, 'leave');
  }
}
