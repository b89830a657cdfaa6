import { Loading, Problem } from '../screens/status.tsx';
import { Title } from '../screens/title.tsx';
import { readBest } from '../storage/bests.ts';
import { savedRuns } from '../storage/saves.ts';
import { leaveCommand, type OverlayHost } from './overlay-host.ts';

/** The menu of a screen that has no game on it, with its props. */
export function menuOf(host: OverlayHost) {
  const { navigation, storage } = host;
  const { screen } = navigation;
  if (screen.name === 'loading') {
    return <Loading task={screen.task} progress={screen.progress} leave={leaveCommand(host)} />;
  }
  if (screen.name === 'problem') {
    const retro = { label: 'Play in the retro view', run: () => navigation.fallBackToRetro() };
    return (
      <Problem message={screen.message} remedy={screen.offersRetro ? retro : undefined} leave={leaveCommand(host)} />
    );
  }
  if (screen.name !== 'title') return null;
  return (
    <Title
      runs={savedRuns(storage, 'descent')}
      best={readBest(storage, 'descent')?.points}
      onStart={(options) => navigation.start(options)}
      onSetup={(mode) => navigation.openPanel({ name: 'setup', options: { mode } })}
      onWorkshop={() => navigation.openWorkshop()}
      onHelp={() => navigation.openPanel({ name: 'help' })}
      onSettings={() => navigation.openPanel({ name: 'settings' })}
    />
  );
}
