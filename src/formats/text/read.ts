import type { Maze } from '../../maze/maze.ts';
import { MazeError } from '../../options/maze-error.ts';
import { type ParseOptions, refuseOptions } from '../options.ts';
import type { Reading, Source } from '../source.ts';
import { checkNoEndsInCaptions, withoutCaptions } from './captions.ts';
import { inUsualSymbols, withLoneEnds } from './infer-symbols.ts';
import { isBlank, type Line, splitLines } from './lines.ts';
import { checkOnesAreWalls } from './ones-as-path.ts';
import { checkOneMaze, findWalledRows } from './outer-wall.ts';
import { withoutLabels, withoutNotation } from './printed.ts';
import { readBlocks } from './read-blocks.ts';
import { isCompactBoxes, readCompactBoxes, readUnderscores, underscoreLines } from './read-compact.ts';
import { movingAiHeader, readMovingAi } from './read-moving-ai.ts';
import { delimiterOf, readTable } from './read-table.ts';
import { hasThinWalls, readThin } from './read-thin.ts';
import { inLightBoxes } from './symbols.ts';

const READABLE = 'Mazewright reads text, CSV, contest files, Moving AI maps, pictures and its own JSON';
/** Files that people try to open, by how they begin. */
const UNREADABLE = Object.entries({
  'a PDF (save its page as a picture)': /^%PDF/,
  'an XML or HTML file': /^\s*<[?!a-z]/i,
  'a glTF model': /^glTF/,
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

/** Walls of dashes and bars with no posts have no fixed pitch, so each character is a block. */
function withBarsAsBlocks(text: string): string {
  const boxed =
    /^[ \t]*-[- ]{2,}[\r\n]+[ \t]*\|/m.test(text.slice(0, 10_000)) && !/[+#█01_]/.test(text.slice(text.indexOf('|')));
  return boxed ? text.replace(/[-|]/g, '#') : text;
}

function mazeIn(text: string, options: ParseOptions): Maze {
  const start = text.slice(0, 1000);
  for (const [kind, pattern] of UNREADABLE) {
    if (pattern.test(start)) throw new MazeError('bad-file', `the file is ${kind}; ${READABLE}`);
  }
  refuseOptions(options, ['invert', 'wall', 'floor', 'pad'], 'text');
  const all = withoutLabels(splitLines(inLightBoxes(withoutNotation(withBarsAsBlocks(text)))));
  const header = movingAiHeader(all);
  if (header >= 0) return readMovingAi(all.slice(header), options);

  const underscores = underscoreLines(all);
  if (underscores) return readUnderscores(underscores, options);

  const walled = findWalledRows(all);
  const usual = walled ? inUsualSymbols(all, walled, options) : all;
  const lines = withoutCaptions(usual, walled, options);
  // The symbols that the options name have been rewritten, and `#` and `.` must keep their usual meanings.
  const rest = usual === all ? options : { ...options, wall: undefined, floor: options.floor?.replace(/[^ ]/g, '') };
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
  checkOneMaze(lines);
  checkNoEndsInCaptions(all, lines, options);
  if (isCompactBoxes(lines)) return readCompactBoxes(lines, options);
  const thin = hasThinWalls(lines);
  const marked = walled ? lines : withLoneEnds(lines, thin, options);
  if (thin) return readThin(marked, options);
  const delimiter = delimiterOf(lines, rest);
  const maze = delimiter ? readTable(marked, delimiter, rest) : readBlocks(marked, rest);
  checkOnesAreWalls(maze, marked, options);
  return maze;
}

/** Reads any of the forms of text. */
export function readText(source: Source, options: ParseOptions): Reading {
  return { maze: mazeIn(source.text(), options), title: /^Title: (.+)/.exec(source.start)?.[1].trim() };
}
