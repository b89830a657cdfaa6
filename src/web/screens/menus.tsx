import type { App } from '../app.ts';
import { Ending } from './ending.tsx';
import { Help } from './help.tsx';
import { Icon } from './icon.tsx';
import { Button, LeaveButton, Menu } from './menu.tsx';
import { Pause } from './pause.tsx';
import { Review } from './review.tsx';
import { SettingsMenu } from './settings-menu.tsx';
import { Setup } from './setup.tsx';
import { Title } from './title.tsx';

function CurrentMenu({ app }: { app: App }) {
  const { panel, screen, session } = app;
  if (panel?.name === 'setup') return <Setup app={app} initial={panel.options} />;
  if (panel) return panel.name === 'help' ? <Help app={app} /> : <SettingsMenu app={app} />;
  if (screen.name === 'title') return <Title app={app} />;
  if (screen.name === 'loading') {
    return (
      <Menu key="loading" app={app} label="Loading" kind="small">
        <h2 aria-live="polite">{screen.task}</h2>
        <progress aria-label="Loading" value={screen.progress} />
        <LeaveButton app={app} />
      </Menu>
    );
  }
  if (screen.name === 'problem') {
    return (
      <Menu key="problem" app={app} label="Problem" kind="small">
        <h2>That cannot be opened</h2>
        <p role="alert">{screen.message}</p>
        {screen.offersRetro && (
          <Button first onClick={() => app.fallBackToRetro()}>
            Play in the retro view
          </Button>
        )}
        <LeaveButton app={app} first={!screen.offersRetro} />
      </Menu>
    );
  }
  if (!session) return null;
  const { phase, review } = session.game.state;
  if (session.paused) return <Pause app={app} game={session.game} />;
  if (phase === 'over') return <Ending app={app} session={session} />;
  return phase === 'review' && review ? <Review app={app} session={session} review={review} /> : null;
}

/** Whichever menu belongs over the picture now, and any notices. */
export function Menus({ app }: { app: App }) {
  const dismiss = (notice: string) => {
    app.notices = app.notices.filter((other) => other !== notice);
    app.changed();
  };
  return (
    <>
      <CurrentMenu app={app} />
      <div class="notices" aria-live="polite">
        {app.notices.map((notice) => (
          <p key={notice}>
            {notice}
            <button type="button" aria-label="Dismiss" onClick={() => dismiss(notice)}>
              <Icon name="close" />
            </button>
          </p>
        ))}
      </div>
    </>
  );
}
