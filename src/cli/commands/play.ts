import { fileURLToPath } from 'node:url';
import { toJson } from '../../formats/json/write.ts';
import { PARSE_OPTIONS } from '../../formats/options.ts';
import { MazeError } from '../../options/maze-error.ts';
import { type Flags, optionsIn } from '../flags.ts';
import { readMaze } from '../input.ts';
import { PLAY_FLAGS } from '../options.ts';
import { MAZE_FILE, serve } from '../server.ts';

/** The build puts the site beside the command line's files. */
const SITE = './site/';

function checkTogether(file: string | undefined, flags: Flags): void {
  const needsFile = Object.keys(PARSE_OPTIONS).find((name) => flags[name] !== undefined);
  if (needsFile && file === undefined) throw new MazeError('conflicting-options', `${needsFile} needs a file to read`);
  if (flags.terminal && flags.port !== undefined)
    throw new MazeError('conflicting-options', 'terminal play has no port');
}

export async function play(file: string | undefined, flags: Flags): Promise<void> {
  const { port, terminal } = optionsIn(PLAY_FLAGS, flags);
  checkTogether(file, flags);
  const maze = file === undefined ? undefined : (await readMaze(file, flags)).maze;
  if (terminal) return (await import('../terminal/play.ts')).playInTerminal({ maze });

  const { origin } = await serve(fileURLToPath(new URL(SITE, import.meta.url)), port, maze && toJson(maze));
  const address = `${origin}/${maze ? `?mode=custom&file=${MAZE_FILE}` : ''}`;
  process.stdout.write(`${address}\n`);
  process.stderr.write('Mazewright is running at that address. Press Ctrl-C to stop.\n');
  if (!flags.open) return;
  const { default: open } = await import('open');
  await open(address).catch(() => process.stderr.write('No browser could be opened, so open the address yourself.\n'));
}
