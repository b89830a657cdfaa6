import type { Command } from '../command.ts';
import { CommandButton, Menu } from './menu.tsx';

export function Loading({ task, progress, leave }: { task: string; progress?: number; leave: Command }) {
  return (
    <Menu label="Loading" kind="small">
      <h2 aria-live="polite">{task}</h2>
      <progress aria-label="Loading" value={progress} />
      <CommandButton command={leave} />
    </Menu>
  );
}

/** Says why something could not be opened. `remedy` is a way to play all the same. */
export function Problem({ message, remedy, leave }: { message: string; remedy?: Command; leave: Command }) {
  return (
    <Menu label="Problem" kind="small">
      <h2>That cannot be opened</h2>
      <p role="alert">{message}</p>
      {remedy && <CommandButton command={remedy} first />}
      <CommandButton command={leave} first={!remedy} />
    </Menu>
  );
}
