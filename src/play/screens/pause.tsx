import type { Game } from '../../game/game.ts';
import type { App } from '../app.ts';
import { Button, LeaveButton, Menu } from './menu.tsx';
import { ChangeMazeButton } from './setup.tsx';

export function Pause({ app, game }: { app: App; game: Game }) {
  const { title, play } = game.level;
  return (
    <Menu app={app} label="Paused" kind="small">
      <h2>Paused</h2>
      <p class="aside">
        {title}
        {play.mode !== 'daily' && !app.outing?.maze && ` · seed ${play.seed}`}
      </p>
      <Button first onClick={() => app.director.resume()}>
        Resume
      </Button>
      {app.director.offersHeadset && <Button onClick={() => app.director.enterHeadset()}>Enter the headset</Button>}
      {play.mode !== 'descent' && (
        <div class="row">
          <Button onClick={() => app.again()}>Start again</Button>
          <ChangeMazeButton app={app} play={play} />
        </div>
      )}
      <div class="row">
        <Button onClick={() => app.openPanel({ name: 'help' })}>How to play</Button>
        <Button onClick={() => app.openPanel({ name: 'settings' })}>Settings</Button>
      </div>
      <LeaveButton app={app} />
    </Menu>
  );
}
