import type { Game } from '../../game/game.ts';
import { clockText } from '../../game/words/clock.ts';
import { counted } from '../../options/counts.ts';
import type { Command } from '../command.ts';
import { Button, CommandButton, Menu } from './menu.tsx';
import { ScoreLine } from './score-line.tsx';

interface Props {
  readonly game: Game;
  readonly earlierBest?: number;
  readonly leave: Command;
  onDescend(): void;
  onAnother(): void;
}

/** The end of a Descent, won or lost. */
export function Ending({ game, earlierBest, leave, onDescend, onAnother }: Props) {
  const { level, state } = game;
  const { seconds, medals } = state.progress;
  const won = state.outcome === 'won';
  return (
    <Menu label="The end" kind="side" guarded>
      <p class="aside">{level.title}</p>
      <h2>{won ? 'Daylight' : 'Caught'}</h2>
      <p>
        {won
          ? 'The last door gives, and the listening stops. Eight floors are behind you. Below them the mazes go on for ever.'
          : 'The Hunter has had your last heart. It hears running and it hears gems: walk when it is near, and run when it roars.'}
      </p>
      <ScoreLine game={game} earlierBest={earlierBest} />
      <p class="aside">
        {clockText(seconds)} on finished floors · {counted(medals, 'medal')}
      </p>
      {won && (
        <Button first onClick={onDescend}>
          Keep falling
        </Button>
      )}
      <Button first={!won} onClick={onAnother}>
        New descent
      </Button>
      <CommandButton command={leave} />
    </Menu>
  );
}
