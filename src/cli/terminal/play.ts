import type { Key } from 'node:readline';
import { IDLE, type Input } from '../../game/input.ts';
import { buildLevel } from '../../game/level/build-level.ts';
import type { PlayOptions } from '../../game/modes/play.ts';
import { settlePlay } from '../../game/modes/settle.ts';
import { NO_ASSISTS } from '../../game/rules/assists.ts';
import type { Game } from '../../game/rules/game.ts';
import { startGame } from '../../game/rules/start.ts';
import { Ticker } from '../../game/rules/ticker.ts';
import { captionOf } from '../../game/text/captions.ts';
import { requireSquare } from '../../maze/guards.ts';
import type { Maze } from '../../maze/maze.ts';
import { MazeError } from '../../options/maze-error.ts';
import { frameLines } from './frame.ts';
import { Screen } from './screen.ts';

export interface TerminalOptions {
  /** Retro, unless it says otherwise. */
  readonly play?: PlayOptions;
  readonly maze?: Maze;
}

const FRAME_MILLISECONDS = 40;
const CAPTION_MILLISECONDS = 1200;
/** Terminals do not report key releases, so at most this many repeats of a held key are queued. */
const TYPE_AHEAD = 2;

const PRESSES: Record<string, Partial<Input>> = {
  up: { step: 'forward' },
  w: { step: 'forward' },
  down: { step: 'back' },
  s: { step: 'back' },
  left: { step: 'left' },
  a: { step: 'left' },
  right: { step: 'right' },
  d: { step: 'right' },
  e: { use: true },
  space: { jump: true },
};

function newGame({ play, maze }: TerminalOptions): Game {
  const level = buildLevel(settlePlay({ mode: 'retro', ...play }, maze), maze);
  requireSquare(level.maze, 'playing in a terminal', { flat: true });
  return startGame(level, { ...NO_ASSISTS, steps: true });
}

/** Plays in this process's terminal with step movement, until the player quits. */
export async function playInTerminal(options: TerminalOptions = {}): Promise<void> {
  const { stdin, stdout, env } = process;
  if (options.maze) requireSquare(options.maze, 'playing in a terminal', { flat: true });
  if (!stdin.isTTY || !stdout.isTTY) {
    throw new MazeError(
      'unsupported',
      'playing in a terminal needs one for both input and output, not a pipe or a file',
    );
  }
  const colourDepth = env.NO_COLOR ? 1 : stdout.getColorDepth();
  const ticker = new Ticker();
  let game = newGame(options);
  let presses: Partial<Input>[] = [];
  let map = true;
  let paused = false;
  let caption = { text: '', until: 0 };
  let last = performance.now();

  const frame = (screen: Screen) => {
    const now = performance.now();
    const press = game.state.player.glide || game.state.player.queued ? undefined : presses.shift();
    for (const event of paused ? [] : ticker.advance(game, (now - last) / 1000, { ...IDLE, ...press })) {
      const text = captionOf(event);
      if (text && event.type !== 'creature-sound') caption = { text: `${text}.`, until: now + CAPTION_MILLISECONDS };
    }
    last = now;
    screen.show(
      frameLines(game, { ...screen.size, colourDepth, map, paused, caption: now < caption.until ? caption.text : '' }),
    );
  };

  await new Promise<void>((resolve) => {
    const onKey = ({ name = '', ctrl }: Key) => {
      const { phase } = game.state;
      if (name === 'q' || (ctrl && (name === 'c' || name === 'd'))) {
        clearInterval(timer);
        screen.close();
        resolve();
      } else if (name === 'p' || name === 'escape') {
        paused = !paused && phase !== 'review';
      } else if (name === 'm') {
        map = !map;
      } else if (name === 'return' && phase === 'review') {
        game = newGame(options);
        presses = [];
      } else if (Object.hasOwn(PRESSES, name) && !paused && presses.length < TYPE_AHEAD) {
        presses.push(phase === 'drop' ? { jump: true } : PRESSES[name]);
      }
    };
    const screen = new Screen(stdin, stdout, onKey);
    const timer = setInterval(frame, FRAME_MILLISECONDS, screen);
  });
}
