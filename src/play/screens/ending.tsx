import type { Game } from '../../game/rules/game.ts';
import { clockText } from '../../game/text/clock.ts';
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

const ENDINGS = {
  won: {
    title: 'Daylight',
    text: 'You are out, and the listening stops. Eight floors are behind you. Below them the mazes go on for ever.',
  },
  caught: {
    title: 'Caught',
    text: 'The Hunter has had your last heart. When you hear it, take the loop or an alcove. When it roars, run the way that you came.',
  },
  dark: {
    title: 'Lost in the dark',
    text: 'The torches went out, and the dark took your last heart. Learn the way back before you take the key, and save a look for it.',
  },
};

/** The end of a Descent, won or lost. */
export function Ending({ game, earlierBest, leave, onDescend, onAnother }: Props) {
  const { level, state } = game;
  const { seconds, medals } = state.progress;
  const won = state.outcome === 'won';
  const ending = won ? 'won' : state.player.caught === null ? 'dark' : 'caught';
  return (
    <Menu label="The end" kind="side" guarded>
      <p class="aside">{level.title}</p>
      <h2>{ENDINGS[ending].title}</h2>
      <p>{ENDINGS[ending].text}</p>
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
