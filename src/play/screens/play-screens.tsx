import type { App } from '../app.ts';
import { Ending } from './ending.tsx';
import { Help } from './help.tsx';
import { Pause } from './pause.tsx';
import { Review } from './review.tsx';
import { SettingsMenu } from './settings-menu.tsx';
import { Setup } from './setup.tsx';

export { Hud } from './hud.tsx';

/** The open panel, or else the menu that the state of play calls for. */
export function PlayMenu({ app }: { app: App }) {
  const { panel, session } = app;
  if (panel?.name === 'setup') return <Setup app={app} initial={panel.options} />;
  if (panel) return panel.name === 'help' ? <Help app={app} /> : <SettingsMenu app={app} />;
  if (!session) return null;
  const { phase, review } = session.game.state;
  if (session.paused) return <Pause app={app} game={session.game} />;
  if (phase === 'over') return <Ending app={app} session={session} />;
  return phase === 'review' && review ? <Review app={app} session={session} review={review} /> : null;
}
