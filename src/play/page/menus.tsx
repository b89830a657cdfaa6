import { grouped } from '../../options/counts.ts';
import { Loading, Problem } from '../screens/status.tsx';
import { Title } from '../screens/title.tsx';
import { dailyStreak, readBest } from '../storage/bests.ts';
import { readResults } from '../storage/results.ts';
import type { SavedRun } from '../storage/saves.ts';
import { runName, savedRuns } from '../storage/saves.ts';
import { leaveCommand, type OverlayHost } from './overlay-host.ts';

function describe({ title, points, ghost }: SavedRun): string {
  return [title, ghost && 'racing a ghost', points > 0 && `${grouped(points)} points`].filter(Boolean).join(' · ');
}

/** The menu of a screen that has no game on it, with its props. */
export function menuOf(host: OverlayHost) {
  const { navigation, storage } = host;
  const { screen } = navigation;
  if (screen.name === 'loading') {
    return <Loading task={screen.task} progress={screen.progress} leave={leaveCommand(host)} />;
  }
  if (screen.name === 'problem') {
    return <Problem message={screen.message} remedy={screen.remedy} leave={leaveCommand(host)} />;
  }
  if (screen.name !== 'title') return null;
  return (
    <Title
      runs={savedRuns(storage).map((run) => ({
        id: runName(run),
        about: describe(run),
        onContinue: () => navigation.continueRun(run),
        onDelete: () => navigation.deleteRun(run),
      }))}
      results={readResults(storage)}
      pageLink={host.page.link}
      best={readBest(storage, 'descent')?.points}
      streak={dailyStreak(storage)}
      onReturn={navigation.embedded && (() => navigation.open(navigation.embedded))}
      onJournal={() => navigation.openPanel({ name: 'journal' })}
      onStart={(options) => navigation.start(options)}
      onSetup={(mode) => navigation.openPanel({ name: 'setup', options: { mode } })}
      onWorkshop={() => navigation.openWorkshop()}
      onHelp={() => navigation.openPanel({ name: 'help' })}
      onSettings={() => navigation.openPanel({ name: 'settings' })}
    />
  );
}
