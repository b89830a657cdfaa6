import { modeOf } from '../../game/modes/modes.ts';
import type { Game } from '../../game/rules/game.ts';
import { nextPlay } from '../../game/rules/start.ts';
import { writeGhost } from '../../game/save/ghost.ts';
import { type Review as Result, SCORE_PARTS } from '../../game/state.ts';
import { cardWords } from '../../game/text/card-words.ts';
import { clockText } from '../../game/text/clock.ts';
import { dailyResult } from '../../game/text/daily-result.ts';
import { counted, grouped } from '../../options/counts.ts';
import { Icon, type IconName } from '../../ui/icon.tsx';
import type { Command } from '../command.ts';
import { Cards } from './cards.tsx';
import { Button, CommandButton, Menu } from './menu.tsx';
import { ScoreLine } from './score-line.tsx';
import { Share } from './share.tsx';

interface Props {
  readonly game: Game;
  readonly review: Result;
  readonly earlierBest?: number;
  /** The time of the ghost that was raced. */
  readonly ghostSeconds?: number;
  /** The address of the game's own page, from which a link to share is made. */
  readonly pageLink?: string;
  readonly leave: Command;
  /** Takes a card, by its index, and goes on to the next level. */
  onChoose(choice: number): void;
  onAgain(): void;
  onAnother?(): void;
  onChangeMaze?(): void;
}

function Medal({ icon, won, figure, aim }: { icon: IconName; won: boolean; figure: string; aim: string }) {
  return (
    <li class={won ? 'won' : undefined}>
      <Icon name={icon} />
      <b>{figure}</b>
      <small>{aim}</small>
      <small class="verdict">{won ? '✓ Medal' : 'No medal'}</small>
    </li>
  );
}

function NextButtons({ game, review, onChoose, onAgain, onAnother }: Props) {
  if (review.offer.length > 0) return <Cards cards={cardWords(game)} onChoose={onChoose} />;
  if (nextPlay(game)) {
    return (
      <Button first onClick={() => onChoose(0)}>
        {modeOf(game.level.play).wins?.(game.level.play) ? 'Into the daylight' : 'Go deeper'}
      </Button>
    );
  }
  return (
    <div class="row">
      {onAnother && (
        <Button first onClick={onAnother}>
          New maze
        </Button>
      )}
      <Button first={!onAnother} onClick={onAgain}>
        Again
      </Button>
    </div>
  );
}

/** The screen after a finished maze, beside the picture of the walked route. */
export function Review(props: Props) {
  const { game, review, earlierBest, ghostSeconds, pageLink, leave, onChangeMaze } = props;
  const { level, state } = game;
  const { medals, wrongTurn, score } = review;
  const lead = ghostSeconds === undefined ? undefined : ghostSeconds - review.seconds;
  return (
    <Menu label="Review" kind="side" guarded>
      <p class="aside">{level.title}</p>
      <h2>You are out</h2>
      <ul class="medals">
        <Medal icon="time" won={medals.time} figure={clockText(review.seconds)} aim={`par ${clockText(level.par)}`} />
        <Medal
          icon="route"
          won={medals.route}
          figure={counted(review.walkedSteps, 'step')}
          aim={`shortest ${grouped(review.shortestSteps)}`}
        />
        {medals.gems !== null && (
          <Medal icon="gem" won={medals.gems} figure={`${review.gems} of ${state.gems.length}`} aim="gems" />
        )}
      </ul>
      <p>
        {wrongTurn
          ? `Your costliest wrong turn, at the cross, took ${counted(wrongTurn.wastedSteps, 'step')}.`
          : 'Not one wrong turn.'}
        {review.healed && ' Every gem: a heart comes back.'}
        {lead !== undefined &&
          (lead >= 0
            ? ` You beat the ghost by ${lead.toFixed(1)} s.`
            : ` The ghost was ${(-lead).toFixed(1)} s faster.`)}
      </p>
      <p class="aside legend">
        <span class="best">Best route</span> <span class="walked">Yours</span>
        {state.traced.length > 0 && <span class="traced">Trace</span>}
        {wrongTurn && <span class="wasted">Detour</span>}
      </p>
      <ScoreLine game={game} earlierBest={earlierBest} levelPoints={review.points} />
      <p class="aside parts">
        {SCORE_PARTS.filter((part) => score[part] > 0)
          .map((part) => `${part}\u00a0+${grouped(score[part])}`)
          .join(' · ')}
      </p>
      {modeOf(level.play).ghosts && <Share result={dailyResult(game)} ghost={writeGhost(game)} pageLink={pageLink} />}
      <NextButtons {...props} />
      <div class="row quiet">
        {onChangeMaze && <Button onClick={onChangeMaze}>Change the maze</Button>}
        <CommandButton command={leave} />
      </div>
    </Menu>
  );
}
