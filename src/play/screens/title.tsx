import { useState } from 'preact/hooks';
import { DESCENT } from '../../game/modes/descent.ts';
import { modeOf } from '../../game/modes/modes.ts';
import { MODES, type Mode, type PlayOptions } from '../../game/modes/play.ts';
import { counted, grouped } from '../../options/counts.ts';
import { Icon } from '../../ui/icon.tsx';
import { Button, Menu } from './menu.tsx';
import type { RunOnTitle } from './saved-run.tsx';
import { SavedRunRow } from './saved-run.tsx';
import { Share } from './share.tsx';

interface Props {
  /** Latest first, as are the results. */
  readonly runs: readonly RunOnTitle[];
  readonly results: readonly { text: string; ghost: string }[];
  readonly pageLink?: string;
  readonly best?: number;
  /** Days in a row on which the Daily has been finished. */
  readonly streak: number;
  /** Plays the level that the page around an embedded game asked for. */
  onReturn?(): void;
  onJournal(): void;
  onStart(options: PlayOptions): void;
  onSetup(mode: Mode): void;
  onWorkshop(): void;
  onHelp(): void;
  onSettings(): void;
}

type Entry = [name: string, about: string, open: () => void, adjust?: () => void];

/** Until the player asks for all, the title lists this many runs, and the latest result. */
const RUNS_SHOWN = 3;

export function Title({
  runs,
  results,
  pageLink,
  best,
  streak,
  onReturn,
  onJournal,
  onStart,
  onSetup,
  onWorkshop,
  onHelp,
  onSettings,
}: Props) {
  const [showsAll, setShowsAll] = useState(false);
  const hidden = showsAll ? 0 : runs.slice(RUNS_SHOWN).length + results.slice(1).length;
  const others: Entry[] = [
    ...MODES.filter((mode) => modeOf({ mode }) !== DESCENT).map((mode): Entry => {
      const { name, help, setupFirst, adjustable, ghosts } = modeOf({ mode });
      return [
        name,
        ghosts && streak > 0 ? `Your streak: ${counted(streak, 'day')}` : help,
        () => (setupFirst ? onSetup(mode) : onStart({ mode })),
        adjustable && !setupFirst ? () => onSetup(mode) : undefined,
      ];
    }),
    ['Workshop', 'Design, print and walk your own', onWorkshop],
  ];
  return (
    <Menu label="Title screen" kind="title">
      <h1>Mazewright</h1>
      <p class="motto">See the maze as you fall into it, then run it from memory while something listens.</p>
      {onReturn && (
        <Button first onClick={onReturn}>
          <b>This page’s maze</b>
        </Button>
      )}
      {runs.slice(0, showsAll ? undefined : RUNS_SHOWN).map((run, i) => (
        <SavedRunRow key={run.id} run={run} first={i === 0 && !onReturn} />
      ))}
      <Button first={runs.length === 0 && !onReturn} onClick={() => onStart({ mode: 'descent' })}>
        <b>{runs.length > 0 ? 'New descent' : 'Play'}</b>
        <small>
          {DESCENT.help}
          {best !== undefined && ` · best ${grouped(best)}`}
        </small>
      </Button>
      {results.slice(0, showsAll ? undefined : 1).map(({ text, ghost }) => (
        <Share key={ghost} result={text} ghost={ghost} pageLink={pageLink} />
      ))}
      <div class="modes">
        {others.map(([name, about, open, adjust]) => (
          <div key={name} class="mode">
            <Button onClick={open}>
              <b>{name}</b>
              <small>{about}</small>
            </Button>
            {adjust && (
              <button type="button" aria-label={`Options for ${name}`} title={`Options for ${name}`} onClick={adjust}>
                <Icon name="sliders" />
              </button>
            )}
          </div>
        ))}
      </div>
      <div class="row quiet">
        {(hidden > 0 || showsAll) && (
          <Button onClick={() => setShowsAll(!showsAll)}>{showsAll ? 'Show fewer' : `${hidden} more saved`}</Button>
        )}
        <Button onClick={onJournal}>Journal</Button>
        <Button onClick={onHelp}>How to play</Button>
        <Button onClick={onSettings}>Settings</Button>
      </div>
    </Menu>
  );
}
