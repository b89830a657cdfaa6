import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { DUNGEON_OPTIONS } from '../dungeon/options.ts';
import { BOOK_OPTIONS } from '../formats/book/options.ts';
import { descriptorOf, READABLE_FORMATS, WRITE_OPTIONS } from '../formats/list.ts';
import { MASK_OPTIONS, PARSE_OPTIONS } from '../formats/options.ts';
import { ROGUE_NOTATION_OPTIONS } from '../formats/rogue-notation.ts';
import { CHUNK_OPTIONS } from '../generate/chunk.ts';
import { GENERATE_OPTIONS } from '../generate/options.ts';
import { addFlags } from './flags.ts';
import {
  BOOK_OUTPUT_FLAG,
  COUNT_FLAG,
  ESCAPED_FLAG,
  JSON_FLAG,
  OUTPUT_FLAGS,
  PLAY_FLAGS,
  SHAPE_FLAGS,
  SOLVE_FLAGS,
} from './options.ts';

const EXAMPLES = {
  play: ['play', 'play contest.txt --no-open', 'play --terminal'],
  generate: [
    'generate --size 32x20 --shape hex --algorithm wilson --seed 7 -o maze.svg',
    'generate --shape polar --rings 12 --count 20 --title "Round mazes" -o booklet.pdf',
    'generate --mask heart --corners round --ends bee --title "For Zoë" -o card.png',
    'generate --mask-text Olivia -o name.pdf',
    'generate --weave 0.7 --corners round --black-and-white -o weave.svg',
  ],
  book: [
    'book --count 60 --trim 6x9 --title "Sixty Mazes" -o book.pdf',
    'book --count 48 --difficulty 1-2 --shape square,mask --ends mouse --per-page 2 --answers 6 -o kids.pdf',
  ],
  dungeon: [
    'dungeon --layout caves --size 80x50 --locks 2 -o level.tmj',
    'dungeon --seed 7 --depth 12 --reveal',
    'dungeon --layout rooms --seed 1 --count 100000 > levels.jsonl',
  ],
  chunk: ['chunk --seed moss --x -1 --y 0 --size 16 -o west.json'],
  solve: ['solve maze.png -o solved.png', 'solve arena.map --from 3,4 --to 40,22 --diagonal --json'],
  analyze: ['analyze maze.txt', 'generate --size 100x100 | mazewright analyze - --json'],
  convert: ['convert maze.txt -o maze.pdf --solution', 'convert maze.json -o maze.glb'],
};

const FILE = `${READABLE_FORMATS.map((format) => descriptorOf(format).name).join(', ')}; - for standard input`;

function examples(lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  mazewright ${line}`).join('\n')}`;
}

/** The commands and their flags. Each command's code is loaded only when it runs. */
export function createProgram(): Command {
  const program = new Command('mazewright')
    .description('Make, solve, print and play mazes and dungeons.')
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ outputError: (message, write) => write(message.replace(/^error:/, 'mazewright:')) })
    .addHelpText('after', examples(Object.values(EXAMPLES).map(([first]) => first)))
    .addHelpText('after', '\nExit status: 0 done, 1 no route, 2 bad input or usage.');
  const command = (name: keyof typeof EXAMPLES, description: string) =>
    program.command(name).description(description).addHelpText('after', examples(EXAMPLES[name]));
  const reading = (each: Command) => addFlags(each, 'Reading the file:', PARSE_OPTIONS);
  const writing = (each: Command, more = {}) =>
    addFlags(each, 'Output:', { ...OUTPUT_FLAGS, ...WRITE_OPTIONS, ...more, ...ESCAPED_FLAG });

  const play = command('play', 'Play in the browser, or walk the maze in a file').argument('[file]', FILE);
  addFlags(play, 'Playing:', PLAY_FLAGS).option('--no-open', 'Print the address without opening a browser');
  reading(play).action(async (file, flags) => (await import('./commands/play.ts')).play(file, flags));

  const generate = addFlags(command('generate', 'Make a maze'), 'The maze:', {
    ...GENERATE_OPTIONS,
    ...SHAPE_FLAGS,
    ...MASK_OPTIONS,
  });
  writing(generate, COUNT_FLAG).action(async (flags) => (await import('./commands/generate.ts')).makeMazes(flags));

  const book = addFlags(command('book', 'Make a puzzle book, ready to print'), 'The book:', BOOK_OPTIONS);
  addFlags(book, 'Output:', { ...BOOK_OUTPUT_FLAG, ...ESCAPED_FLAG });
  book.action(async (flags) => (await import('./commands/book.ts')).makeBook(flags));

  const dungeon = addFlags(command('dungeon', 'Make a level of rooms, halls or caves'), 'The level:', DUNGEON_OPTIONS);
  writing(dungeon, { ...COUNT_FLAG, ...ROGUE_NOTATION_OPTIONS });
  dungeon.action(async (flags) => (await import('./commands/dungeon.ts')).makeDungeons(flags));

  const chunk = addFlags(command('chunk', 'Make one piece of an endless maze'), 'The piece:', CHUNK_OPTIONS);
  writing(chunk).action(async (flags) => (await import('./commands/chunk.ts')).makeChunk(flags));

  const solve = addFlags(command('solve', 'Find a shortest route').argument('<file>', FILE), 'The route:', SOLVE_FLAGS);
  writing(reading(solve)).action(async (file, flags) => (await import('./commands/solve.ts')).solveFile(file, flags));

  const analyze = command('analyze', 'Count dead ends, junctions, loops and more').argument('<file>', FILE);
  reading(addFlags(analyze, 'Output:', JSON_FLAG));
  analyze.action(async (file, flags) => (await import('./commands/analyze.ts')).analyzeFile(file, flags));

  const convert = command('convert', 'Write a maze in another format').argument('<file>', FILE);
  writing(reading(convert)).action(async (file, flags) =>
    (await import('./commands/convert.ts')).convertFile(file, flags),
  );
  return program;
}
