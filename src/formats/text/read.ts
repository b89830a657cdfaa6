import type { Maze } from '../../maze/maze.ts';
import { MazeError } from '../../options/maze-error.ts';
import { type ParseOptions, refuseOptions } from '../options.ts';
import type { Reading, Source } from '../source.ts';
import { withoutCaptions } from './captions.ts';
import { isBlank, type Line, splitLines } from './lines.ts';
import { readBlocks } from './read-blocks.ts';
import { movingAiHeader, readMovingAi } from './read-moving-ai.ts';
import { delimiterOf, readTable } from './read-table.ts';
import { hasThinWalls, readThin } from './read-thin.ts';

const READABLE = 'Mazewright reads text, CSV, Moving AI maps, PNG and its own JSON';
/** Files that people try to open, by how they begin. */
const UNREADABLE = Object.entries({
  'a PDF': /^%PDF/,
  'an SVG, XML or HTML file': /^\s*<[?!a-z]/i,
  'a glTF model': /^glTF/,
  'a picture that is not a PNG': /^(\ufffd{3}|GIF8|RIFF)/,
  'a zip file or a spreadsheet (save it as CSV)': /^PK\p{Cc}{2}/u,
  'not text': /\0/,
});

/** A room has walls of `|` and corners of `-`, where thin-wall text has posts. */
function isRogueNotation(lines: readonly Line[]): boolean {
  const some = (pattern: RegExp) => lines.some(({ text }) => pattern.test(text));
  return some(/(^|[ #])-[-+S]{2}/) && some(/\|\.+[|+S]|[+S]\.+\|/);
}

function refuse(problem: string): never {
  throw new MazeError('unsupported', problem);
}

function mazeIn(text: string, options: ParseOptions): Maze {
  const start = text.slice(0, 1000);
  for (const [kind, pattern] of UNREADABLE) {
    if (pattern.test(start)) throw new MazeError('bad-file', `the file is ${kind}; ${READABLE}`);
  }
  refuseOptions(options, ['invert', 'wall', 'floor', 'pad'], 'text');
  const all = splitLines(text);
  const header = movingAiHeader(all);
  if (header >= 0) return readMovingAi(all.slice(header), options);

  const lines = withoutCaptions(all, options);
  if (lines.length === 0) {
    const hint = 'its rows need # for wall and space or . for floor, or the wall and floor options (--wall, --floor)';
    throw new MazeError('bad-file', all.every(isBlank) ? 'the file is empty' : `the file has no maze in it: ${hint}`);
  }
  if (isRogueNotation(lines)) {
    refuse("this is Rogue's notation, which is for reading by eye (its # is a corridor); save the dungeon as JSON");
  }
  if (lines.some((line) => /^\s*Storey 2\b/i.test(line.text))) {
    refuse('text with several storeys is for reading by eye; save the maze as JSON');
  }
  if (hasThinWalls(lines)) return readThin(lines, options);
  const delimiter = delimiterOf(lines, options);
  return delimiter ? readTable(lines, delimiter, options) : readBlocks(lines, options);
}

/** Reads any of the forms of text. */
export function readText(source: Source, options: ParseOptions): Reading {
  return { maze: mazeIn(source.text(), options), title: /^Title: (.+)/.exec(source.start)?.[1].trim() };
}
