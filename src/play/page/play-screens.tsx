import { CHARMS } from '../../game/charms/charms.ts';
import { modeOf } from '../../game/modes/modes.ts';
import { TWISTS } from '../../game/twists/twists.ts';
import type { Panel } from '../screen.ts';
import { Ending } from '../screens/ending.tsx';
import { Help } from '../screens/help.tsx';
import { Hud } from '../screens/hud.tsx';
import { JournalScreen } from '../screens/journal.tsx';
import { Pause } from '../screens/pause.tsx';
import { Review } from '../screens/review.tsx';
import { SettingsMenu } from '../screens/settings-menu.tsx';
import { Setup } from '../screens/setup.tsx';
import type { Session } from '../session/session.ts';
import { allBests, dailyStreak } from '../storage/bests.ts';
import { readJournal } from '../storage/journal.ts';
import { leaveCommand, type OverlayHost } from './overlay-host.ts';

// These screens are fetched after the first frame, so that they do not delay it.

export function hudOf({ page, loop, navigation, preferences }: OverlayHost, { game, commentary, request }: Session) {
  const { keys, captions } = preferences.current;
  return (
    <Hud
      game={game}
      controls={loop.controls}
      keys={keys}
      captions={captions ? commentary.captions : []}
      spoken={commentary.spoken}
      ghost={request.ghost}
      onPause={() => navigation.pause()}
      onEnterHeadset={loop.enterHeadset}
      onButtonClick={() => page.playArea.focus({ preventScroll: true })}
    />
  );
}

export function panelOf({ navigation, preferences, storage }: OverlayHost, panel: Panel) {
  const close = () => navigation.openPanel(undefined);
  const settings = preferences.current;
  if (panel.name === 'setup') {
    return <Setup initial={panel.options} onStart={(options) => navigation.start(options)} onCancel={close} />;
  }
  if (panel.name === 'journal') {
    return (
      <JournalScreen
        journal={readJournal(storage)}
        bests={allBests(storage)}
        streak={dailyStreak(storage)}
        onDone={close}
      />
    );
  }
  if (panel.name === 'help') return <Help keys={settings.keys} onDone={close} />;
  return <SettingsMenu settings={settings} onChange={(changes) => navigation.changeSettings(changes)} onDone={close} />;
}

/** The pause menu, review or ending that a session's state calls for. */
export function sessionMenuOf(host: OverlayHost, { game, request, paused, pauseReason, earlierBest }: Session) {
  const { page, loop, navigation, progression } = host;
  const { play, title } = game.level;
  const { phase, review } = game.state;
  const leave = leaveCommand(host);
  const mode = modeOf(play);
  const seeded = mode.options.includes('seed') && !request.maze;
  const onChangeMaze =
    seeded && mode.adjustable
      ? () => navigation.openPanel({ name: 'setup', options: { ...play, seed: undefined } })
      : undefined;
  if (paused) {
    return (
      <Pause
        title={title}
        reason={pauseReason}
        seed={seeded ? play.seed : undefined}
        notes={[
          ...(game.level.twist ? [TWISTS[game.level.twist]] : []),
          ...game.state.progress.charms.map((kind) => CHARMS[kind]),
        ]}
        onResume={() => navigation.resume()}
        onEnterHeadset={loop.enterHeadset}
        onAgain={mode.hearts ? undefined : () => progression.again()}
        onChangeMaze={onChangeMaze}
        onHelp={() => navigation.openPanel({ name: 'help' })}
        onSettings={() => navigation.openPanel({ name: 'settings' })}
        leave={leave}
      />
    );
  }
  if (phase === 'over') {
    return (
      <Ending
        game={game}
        earlierBest={earlierBest}
        onDescend={() => progression.descend()}
        onAnother={() => progression.another()}
        leave={leave}
      />
    );
  }
  if (phase !== 'review' || !review) return null;
  return (
    <Review
      game={game}
      review={review}
      earlierBest={earlierBest}
      ghostSeconds={request.ghost?.seconds}
      pageLink={page.link}
      onChoose={(choice) => loop.controls.send({ choice })}
      onAgain={() => progression.again()}
      onAnother={seeded ? () => progression.another() : undefined}
      onChangeMaze={onChangeMaze}
      leave={leave}
    />
  );
}
