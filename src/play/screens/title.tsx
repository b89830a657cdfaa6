import { useMemo } from 'preact/hooks';
import { grouped } from '../../options/counts.ts';
import type { App } from '../app.ts';
import { readBest } from '../storage/bests.ts';
import { savedRuns } from '../storage/saves.ts';
import { Button, Menu } from './menu.tsx';

export function Title({ app }: { app: App }) {
  const runs = useMemo(() => savedRuns(app.shelf, 'descent'), [app]);
  const best = useMemo(() => readBest(app.shelf, 'descent'), [app]);
  const others: [string, string, () => void][] = [
    ['Daily', 'One maze a day, the same for everyone', () => app.start({ mode: 'daily' })],
    ['Classic', 'Brick, a parachute and a mouse', () => app.start({ mode: 'classic' })],
    ['Dungeon', 'Rogue’s rooms and secret doors', () => app.start({ mode: 'dungeon' })],
    ['Retro', 'One step at a time, in flat colour', () => app.start({ mode: 'retro' })],
    ['Custom', 'Any shape, size and look', () => app.openPanel({ name: 'setup', options: { mode: 'custom' } })],
    ['Workshop', 'Design, print and walk your own', () => app.openWorkshop()],
  ];
  return (
    <Menu app={app} label="Title screen" kind="title">
      <h1>Mazewright</h1>
      <p class="motto">See the maze as you fall into it, then run it from memory while something listens.</p>
      {runs.map(({ seed, title, points }, i) => (
        <Button key={seed} first={i === 0} onClick={() => app.start({ mode: 'descent', seed })}>
          <b>Continue</b>
          <small>
            {title} · {grouped(points)} points
          </small>
        </Button>
      ))}
      <Button first={runs.length === 0} onClick={() => app.start({ mode: 'descent' })}>
        <b>{runs.length > 0 ? 'New descent' : 'Play'}</b>
        <small>Eight floors, three hearts{best && ` · best ${grouped(best.points)}`}</small>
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
        <Button onClick={() => app.openPanel({ name: 'help' })}>How to play</Button>
        <Button onClick={() => app.openPanel({ name: 'settings' })}>Settings</Button>
      </div>
    </Menu>
  );
}
