import { DESCENT } from '../../game/modes/descent.ts';
import { modeOf } from '../../game/modes/modes.ts';
import { MODES, type Mode, type PlayOptions } from '../../game/modes/play.ts';
import { grouped } from '../../options/counts.ts';
import type { Seed } from '../../options/declare.ts';
import { Button, Menu } from './menu.tsx';

interface Props {
  readonly runs: readonly { seed: Seed; title: string; points: number }[];
  readonly best?: number;
  onStart(options: PlayOptions): void;
  onSetup(mode: Mode): void;
  onWorkshop(): void;
  onHelp(): void;
  onSettings(): void;
}

export function Title({ runs, best, onStart, onSetup, onWorkshop, onHelp, onSettings }: Props) {
  const others: [string, string, () => void][] = [
    ...MODES.filter((mode) => modeOf({ mode }) !== DESCENT).map((mode): [string, string, () => void] => {
      const { name, help, setupFirst } = modeOf({ mode });
      return [name, help, () => (setupFirst ? onSetup(mode) : onStart({ mode }))];
    }),
    ['Workshop', 'Design, print and walk your own', onWorkshop],
  ];
  return (
    <Menu label="Title screen" kind="title">
      <h1>Mazewright</h1>
      <p class="motto">See the maze as you fall into it, then run it from memory while something listens.</p>
      {runs.map(({ seed, title, points }, i) => (
        <Button key={seed} first={i === 0} onClick={() => onStart({ mode: 'descent', seed })}>
          <b>Continue</b>
          <small>
            {title} · {grouped(points)} points
          </small>
        </Button>
      ))}
      <Button first={runs.length === 0} onClick={() => onStart({ mode: 'descent' })}>
        <b>{runs.length > 0 ? 'New descent' : 'Play'}</b>
        <small>
          {DESCENT.help}
          {best !== undefined && ` · best ${grouped(best)}`}
        </small>
      </Button>
      <div class="modes">
        {others.map(([name, about, open]) => (
          <Button key={name} onClick={open}>
            <b>{name}</b>
            <small>{about}</small>
          </Button>
        ))}
      </div>
      <div class="row quiet">
        <Button onClick={onHelp}>How to play</Button>
        <Button onClick={onSettings}>Settings</Button>
      </div>
    </Menu>
  );
}
