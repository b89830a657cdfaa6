import type { Seed } from '../../options/declare.ts';
import type { Command } from '../command.ts';
import { Button, CommandButton, Menu } from './menu.tsx';

/** A button is left out when its handler is. */
interface Props {
  readonly title: string;
  /** Why the game paused by itself. */
  readonly reason?: string;
  readonly seed?: Seed;
  readonly leave: Command;
  /** The floor's twist and the player's charms. */
  readonly notes: readonly { name: string; help: string }[];
  onResume(): void;
  onEnterHeadset?(): void;
  onAgain?(): void;
  onChangeMaze?(): void;
  onHelp(): void;
  onSettings(): void;
}

export function Pause({
  title,
  reason,
  seed,
  notes,
  leave,
  onResume,
  onEnterHeadset,
  onAgain,
  onChangeMaze,
  onHelp,
  onSettings,
}: Props) {
  return (
    <Menu label="Paused" kind="small">
      <h2>Paused</h2>
      <p class="aside">
        {title}
        {seed !== undefined && ` · seed ${seed}`}
      </p>
      {reason && <p role="alert">{reason}</p>}
      <Button first onClick={onResume}>
        Resume
      </Button>
      {onEnterHeadset && <Button onClick={onEnterHeadset}>Enter the headset</Button>}
      {onAgain && (
        <div class="row">
          <Button onClick={onAgain}>Start again</Button>
          {onChangeMaze && <Button onClick={onChangeMaze}>Change the maze</Button>}
        </div>
      )}
      <div class="row">
        <Button onClick={onHelp}>How to play</Button>
        <Button onClick={onSettings}>Settings</Button>
      </div>
      <CommandButton command={leave} />
      {notes.map(({ name, help }) => (
        <small key={name} class="aside">
          <b>{name}.</b> {help}
        </small>
      ))}
    </Menu>
  );
}
