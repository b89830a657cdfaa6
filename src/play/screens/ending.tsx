import { clockText } from '../../game/words/clock.ts';
import { counted } from '../../options/counts.ts';
import type { App } from '../app.ts';
import type { Session } from '../session/session.ts';
import { Button, LeaveButton, Menu } from './menu.tsx';
import { ScoreLine } from './score-line.tsx';

/** The end of a Descent, won or lost. */
export function Ending({ app, session }: { app: App; session: Session }) {
  const { level, state } = session.game;
  const { seconds, medals } = state.progress;
  const won = state.outcome === 'won';
  return (
    <Menu app={app} label="The end" kind="side">
      <p class="aside">{level.title}</p>
      <h2>{won ? 'Daylight' : 'Caught'}</h2>
      <p>
        {won
          ? 'The last door gives, and the listening stops. Eight floors are behind you. Below them the mazes go on for ever.'
          : 'The Hunter has had your last heart. It hears running and it hears gems: walk when it is near, and run when it roars.'}
      </p>
      <ScoreLine session={session} />
      <p class="aside">
        {clockText(seconds)} on finished floors · {counted(medals, 'medal')}
      </p>
      {won && (
        <Button first onClick={() => app.descend()}>
          Keep falling
        </Button>
      )}
      <Button first={!won} onClick={() => app.another()}>
        New descent
      </Button>
      <LeaveButton app={app} />
    </Menu>
  );
}
