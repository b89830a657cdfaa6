import { describe, expect, test } from 'vitest';
import { FILE_LIMIT, parse, toJson, toRogueText, toText } from '../../src/formats/index.ts';
import { splitLines } from '../../src/formats/text/lines.ts';
import { dungeon, generate, solve } from '../../src/index.ts';
import { drawn } from '../drawn.ts';
import { refusal } from '../reference.ts';
import { layoutOf } from './mazes.ts';

const BLOCKS = '#S#####\n#   # #\n# #    \n###E###\n';
const THIN = '+--+--+--+\n|S    |  |\n+--+  +  +\n|G        \n+--+--+--+\n';
const TABLE = '1,S,1,1,1,1,1\n1,0,0,0,1,0,1\n1,0,1,0,0,0,0\n1,1,1,F,1,1,1\n';
const DOTS = BLOCKS.replaceAll(' ', '.');
const MAP = 'type octile\nheight 2\nwidth 4\nmap\n.GS@\nTW..\n';
const expected = layoutOf(drawn`
  #S#####
  #...#.#
  #.#....
  ###E###`);

const eachLine = (text, change) => text.replace(/.+/g, change);
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

const SAVED_AS = {
  'Windows line ends': (text) => text.replaceAll('\n', '\r\n'),
  'old Mac line ends': (text) => text.replaceAll('\n', '\r'),
  'a byte-order mark': (text) => Buffer.from(`\ufeff${text}`),
  'a byte-order mark in a string': (text) => `\ufeff${text}`,
  'UTF-16': utf16,
  'lower case': (text) => text.toLowerCase(),
  'upper case': (text) => text.toUpperCase(),
  'a title': (text) => `Level 10\n\n${text}`,
  'a heading': (text) => `# My maze, the second\n======\n${text}`,
  indentation: (text) => eachLine(text, (line) => `    ${line}`),
  'tab indentation': (text) => eachLine(text, (line) => `\t${line}`),
  'trimmed line ends': (text) => eachLine(text, (line) => line.trimEnd()).trimEnd(),
  'padded line ends': (text) => eachLine(text, (line) => line.padEnd(30)),
  'empty rows': (text) => `\n\n${text.replaceAll('\n', '\n\n')}`,
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
};

describe.each(Object.entries({ BLOCKS, DOTS, THIN, TABLE, MAP }))('%s', (_, clean) => {
  test.each(Object.entries(SAVED_AS))('reads the same with %s', (__, save) => {
    expect(layoutOf(parse(save(clean)))).toEqual(layoutOf(parse(clean)));
  });
});

test.each([
  BLOCKS,
  DOTS,
  BLOCKS.replaceAll('#', '█').replace('E', 'G'),
  DOTS.replaceAll('#', 'X'),
  TABLE.replaceAll(',', ''),
  `7 4\n${BLOCKS}`.replace('7 4', '21 15'),
  `\`\`\`\n${BLOCKS}\`\`\`\nMade on Tuesday`,
  eachLine(BLOCKS, (line) => [...line].join(' ')),
  ...[',', ';', '\t', ', ', ' ', '  ', '|'].map((separator) => TABLE.replaceAll(',', separator)),
  `sep=;\nMaze;;;;;;\n;;;;;;\n${TABLE.replaceAll(',', ';')};;;;;;\n`,
  TABLE.replace(/\w/g, '"$&"'),
  TABLE.replace(/\d/g, '$&.0'),
  TABLE.replaceAll('0', '').replaceAll('1', 'X'),
  eachLine(TABLE, (line) => `${line},`),
])('every spelling of blocks gives the same maze: %j', (text) => {
  expect(layoutOf(parse(text))).toEqual(expected);
});

test('thin walls may have cells of any width and height, and any posts', () => {
  const clean = layoutOf(parse(THIN));
  expect([clean.width, clean.height, solve(parse(THIN)).length]).toEqual([3, 2, 3]);
  for (const text of [
    '+-+-+-+\n|S  | |\n+-+ + +\n|G     \n+-+-+-+',
    'o---o---o---o\n| S     |   |\no---o   o   o\n| G\no---o---o---o',
    '+----+----+----+\n|         |    |\n|  S      |    |\n+----+    +    +\n| G\n|\n+----+----+----+',
    '┌─────┬──┐\n│S    │  │\n├──╴  ╵  ╵\n│G        \n└────────╴',
  ]) {
    expect(layoutOf(parse(text))).toEqual(clean);
  }
});

test('a file without marks runs between the gaps in its outer wall, or else from corner to corner', () => {
  const ends = (text) => {
    const maze = parse(text);
    return [maze.start, ...maze.goals].map((cell) => `${maze.pointOf(cell).x},${maze.pointOf(cell).y}`);
  };
  expect(ends('### #\n#   #\n# ###')).toEqual(['3,0', '1,2']);
  expect(ends('#####\n#   #\n#####')).toEqual(['1,1', '3,1']);
  expect(ends('+--+  +\n|     |\n+  +  +\n|  |  |\n+  +--+')).toEqual(['1,0', '0,1']);
  expect(ends('+--+--+\n|     |\n+  +  +\n|  |  |\n+--+--+')).toEqual(['0,0', '1,1']);
});

test('in a Moving AI map, S and G are ground and water is wall', () => {
  expect(parse(MAP).fill.join('')).toBe('00011100');
  expect(refusal(() => parse(MAP.replace('height 2', 'height 3'))).message).toContain('its header says 3');
});

test('S#E has no route', () => {
  expect(solve(parse('S#E'))).toBeNull();
});

test.each([
  ['S.S\n.#E', /line 1: a second start at 2,0.*--start/, { start: [2, 0] }, 1],
  ['Title\n\nS.#\n#?E', /line 4: unknown symbol "\?" in column 2.*--floor/, { floor: '?' }, 3],
  ['#?#\nS.E', /line 1: unknown symbol/, { wall: '?' }, 2],
  ['S.#\n#.\n#.E', /line 2: this row has 2 cells and line 1 has 3.*--pad/, { pad: 'wall' }, 4],
  ['S,0,1\n1,,F', /line 2: field 2 is empty.*--floor/, { floor: ' ' }, 3],
])('the ambiguous %j names its line and the option that settles it', (text, message, options, length) => {
  expect(refusal(() => parse(text))).toMatchObject({ code: 'ambiguous-file', message: expect.stringMatching(message) });
  expect(solve(parse(text, options)).length).toBe(length);
});

test('invert swaps wall and floor, and is refused where it means nothing', () => {
  const swapped = TABLE.replace(/[01]/g, (digit) => 1 - digit);
  expect(layoutOf(parse(swapped, { invert: true }))).toEqual(expected);
  expect(refusal(() => parse(THIN, { invert: true })).message).toContain('invert');
  expect(refusal(() => parse(THIN, { invrt: true })).message).toContain('"invert"');
});

test.each([
  ['', 'empty'],
  ['Dear reader,\nthis is a letter.', 'no maze'],
  ['###\n###', 'all wall'],
  [`NaN${TABLE.slice(1)}`, 'line 1: field 1 is "NaN"'],
  [`#oops${DOTS}`, 'line 1: unknown symbol'],
  ['%PDF-1.7', 'a PDF'],
  ['<svg></svg>', 'decode this picture first'],
  ['<html></html>', 'XML or HTML'],
  ['{"a": 1}', 'not a maze'],
  ['{"format": "mazewright", "version": 99}', 'version 99'],
  [THIN.replace('|S    |', '|S   | '), 'line 2: the "|" in column 6 is out of line'],
  [THIN.slice(0, -11), 'without its bottom wall'],
  [toText(generate({ storeys: 2, seed: 1 })), 'JSON'],
  [toJson(generate({ width: 2, height: 1, seed: 1 })).replace('"0208"', '"0200"'), 'cells.0'],
  [toJson(generate({ seed: 1 })).replace('"width": 16', '"width": 1e9'), 'the limit is'],
])('refusal %#: the message names the cause', (text, cause) => {
  expect(refusal(() => parse(text)).message).toContain(cause);
});

test("Rogue's notation is recognised, and the message points to JSON", () => {
  for (let seed = 1; seed <= 200; seed++) {
    const text = toRogueText(dungeon({ seed, depth: 1 + (seed % 30) }), { reveal: seed % 2 === 0 });
    expect(refusal(() => parse(text)).message).toMatch(/Rogue's notation.*JSON/);
  }
});

test('input past a limit is refused before it is decoded', () => {
  expect(refusal(() => parse(new Uint8Array(FILE_LIMIT + 1))).code).toBe('too-large');
  expect(refusal(() => parse(`${'#'.repeat(20_000)}\n${'#\n'.repeat(6000)}`)).code).toBe('too-large');
});

test('the limit on lines does not count the end of the last one', () => {
  const lines = (count) => `S.E${'\n'.repeat(count)}`;
  expect(splitLines(lines(2_500_000))[0].text).toBe('S.E');
  expect(refusal(() => splitLines(lines(2_500_001))).code).toBe('too-large');
});
