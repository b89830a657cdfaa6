import type { App } from '../app.ts';
import { Icon } from './icon.tsx';
import { Button, LeaveButton, Menu } from './menu.tsx';
import type { PlayScreens } from './page.tsx';
import { Title } from './title.tsx';

interface Props {
  readonly app: App;
  readonly playScreens: PlayScreens | undefined;
}

function CurrentMenu({ app, playScreens }: Props) {
  const { panel, screen } = app;
  if (playScreens && (panel || screen.name === 'play')) return <playScreens.PlayMenu app={app} />;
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
  return null;
}

/** Whichever menu belongs over the picture now, and any notices. */
export function Menus({ app, playScreens }: Props) {
  const dismiss = (notice: string) => {
    app.notices = app.notices.filter((other) => other !== notice);
    app.changed();
  };
  return (
    <>
      <CurrentMenu app={app} playScreens={playScreens} />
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
