import { nextPlay } from '../../game/game.ts';
import { ITEMS } from '../../game/items.ts';
import { type Review as Result, SCORE_PARTS } from '../../game/state.ts';
import { clockText } from '../../game/words/clock.ts';
import { counted, grouped } from '../../options/counts.ts';
import type { App } from '../app.ts';
import type { Session } from '../session/session.ts';
import { DailyShare } from './daily-share.tsx';
import { Icon, type IconName } from './icon.tsx';
import { Button, LeaveButton, Menu } from './menu.tsx';
import { ScoreLine } from './score-line.tsx';
import { ChangeMazeButton } from './setup.tsx';

interface Props {
  readonly app: App;
  readonly session: Session;
  readonly review: Result;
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

function Onward({ app, session, review }: Props) {
  const { play } = session.game.level;
  const choose = (choice: number) => app.director.controls.send({ choice });
  if (review.offer.length > 0) {
    return (
      <>
        <h3>Choose one to take down</h3>
        <div class="row offer">
          {review.offer.map((item, i) => (
            <Button key={item} first={i === 0} onClick={() => choose(i)}>
              <Icon name={item} />
              <b>
                {ITEMS[item].name} ×{ITEMS[item].uses}
              </b>
              <small>{ITEMS[item].help}</small>
            </Button>
          ))}
        </div>
      </>
    );
  }
  if (nextPlay(session.game)) {
    return (
      <Button first onClick={() => choose(0)}>
        Go deeper
      </Button>
    );
  }
  const renewable = play.mode !== 'daily' && !app.outing?.maze;
  return (
    <div class="row">
      {renewable && (
        <Button first onClick={() => app.another()}>
          New maze
        </Button>
      )}
      <Button first={!renewable} onClick={() => app.again()}>
        Again
      </Button>
    </div>
  );
}

/** The screen after a finished maze, beside the picture of the walked route. */
export function Review(props: Props) {
  const { app, session, review } = props;
  const { level, state } = session.game;
  const { medals, wrongTurn, score } = review;
  const lead = session.ghost && session.ghost.seconds - review.seconds;
  return (
    <Menu app={app} label="Review" kind="side">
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
        {wrongTurn && <span class="wasted">Detour</span>}
      </p>
      <ScoreLine session={session} />
      <p class="aside">
        {SCORE_PARTS.filter((part) => score[part] > 0)
          .map((part) => `${part}\u00a0+${grouped(score[part])}`)
          .join(' · ')}
      </p>
      {level.play.mode === 'daily' && <DailyShare app={app} game={session.game} />}
      <Onward {...props} />
      <div class="row quiet">
        <ChangeMazeButton app={app} play={level.play} />
        <LeaveButton app={app} />
      </div>
    </Menu>
  );
}
