import { expect, test } from 'vitest';
import { parse, toMaz, toNum, toText } from '../../src/formats/index.ts';
import { generate, solve, toTiles } from '../../src/index.ts';
import { refusal } from '../reference.ts';
import { layoutOf } from './mazes.ts';

const PLAIN = '#########\n#..E#...#\n#.###.#.#\n#.....#.#\n###.###.#\n#...#S..#\n#########';
const expected = layoutOf(parse(PLAIN));

/** The same maze in other symbols: those for wall, floor, start and goal. */
function spelled(symbols, separator = '') {
  const table = [...symbols];
  return PLAIN.replace(/.+/g, (row) => [...row].map((symbol) => table['#.SE'.indexOf(symbol)]).join(separator));
}

test.each([
  '% P.',
  '# AB',
  '#-sg',
  '* SE',
  'W0SE',
  '1034',
  '1023',
  '0123',
  '01SE',
  '⬛⬜🟩🟥',
  '🧱🌿🐭🧀',
  '# SX',
  '+ @$',
  'X_ST',
  '#.EX',
])('the symbols %s are worked out, with any spacing', (symbols) => {
  for (const separator of ['', ' ', ',', '\t'])
    expect(layoutOf(parse(spelled(symbols, separator))), separator).toEqual(expected);
});

test.each(['#1', '10', '7 9', '7\n9', '9,7', 'Maze #1', 'Level 10:', '7 9\n5 5\n1 3'])(
  'the heading %j is not a row',
  (heading) => {
    for (const symbols of ['#.SE', '10SE', '% P.'])
      expect(layoutOf(parse(`${heading}\n${spelled(symbols)}`))).toEqual(expected);
  },
);

test("a program's list of lists is a table", () => {
  const rows = spelled('1023', ', ')
    .split('\n')
    .map((row) => `[${row}]`);
  for (const text of [`[${rows}]`, `maze = [\n  ${rows.join(',\n  ')},\n]`])
    expect(layoutOf(parse(text))).toEqual(expected);
});

const DIGITS = spelled('1000').split('\n');
const spread = (row, separator, suffix = '') => [...row].map((symbol) => symbol + suffix).join(separator);

test.each([
  [
    'indented JSON',
    JSON.stringify(
      DIGITS.map((row) => [...row].map(Number)),
      null,
      2,
    ),
  ],
  ['a list of decimals', `[${DIGITS.map((row) => `[${spread(row, ', ', '.0')}]`)}]`],
  ['a list of strings', `rows = ${JSON.stringify(DIGITS, null, 2)};`],
  ["NumPy's print", `[${DIGITS.map((row) => `[${spread(row, ' ', '.')}]`).join('\n ')}]`],
  ["NumPy's repr", `array([${DIGITS.map((row) => `[${spread(row, ', ')}]`).join(',\n       ')}], dtype=uint8)`],
  ["NumPy's savetxt", DIGITS.map((row) => spread(row, ' ', '.000000000000000000e+00')).join('\n')],
  ['numbered columns', ['0,1,2,3,4,5,6,7,8', ...DIGITS.map((row) => spread(row, ','))].join('\n')],
  ['lettered columns', ['A;B;C;D;E;F;G;H;I', ...DIGITS.map((row) => spread(row, ';'))].join('\n')],
  ["pandas's index", [',0,1,2,3,4,5,6,7,8', ...DIGITS.map((row, y) => `${y},${spread(row, ',')}`)].join('\n')],
  ["R's row names", ['"","V1","V2"', ...DIGITS.map((row, y) => `"${y + 1}",${spread(row, ',')}`)].join('\n')],
  ['a Markdown fence', ['```text', ...DIGITS, '```'].join('\n')],
])('a maze keeps its cells in %s', (_, text) => {
  const maze = parse(text);
  expect([maze.width, maze.fill.join('')]).toEqual([9, DIGITS.join('')]);
});

test.each([
  ['1,0,0,0\n1,1,0,1\n0,1,0,0\n1,1,1,1', 6],
  ['1 1 1\n0 0 1\n0 0 1', 4],
  ['S1101\n10111\n10100\n0011E', 7],
])('the open table %j, in which 1 is the path, is refused with the options that settle it', (text, length) => {
  expect(refusal(() => parse(text)).message).toMatch(/--invert.*--wall 1/);
  expect(solve(parse(text, { invert: true })).length).toBe(length);
  expect(parse(text, { wall: '1' }).fill.join('')).toBe(text.replace(/[SE]/g, '0').replace(/\D/g, ''));
});

test('a row or column of 0, 1 and a mark is not taken for labels', () => {
  for (const text of ['0,1,2\n0,1,0\n3,0,0', '0,0,3\n1,0,1\n2,0,0']) expect(solve(parse(text)).length).toBe(4);
});

test('1 is still wall in an open table with no route, and in a maze that has lost its outer wall', () => {
  expect(solve(parse('S,1,0\n0,1,0\n0,1,E'))).toBeNull();
  for (let seed = 1; seed <= 40; seed++) {
    const { width, tiles } = toTiles(generate({ width: 8, height: 8, seed }));
    const rows = Array.from({ length: 15 }, (_, y) => tiles.subarray((y + 1) * width + 1, (y + 2) * width - 1));
    const text = rows.join('\n');
    expect(parse(text).fill.join(''), text).toBe(text.replace(/\D/g, ''));
  }
});

test('a row that could be part of the maze is never dropped', () => {
  expect(solve(parse('     \nS###E\n ### \n')).length).toBe(6);
  expect(refusal(() => parse('~~~~~\nS###E\n.###.')).message).toContain('line 1: unknown symbol');
  expect(refusal(() => parse('S# \n # \n\n #E')).message).toMatch(/line 3.*--pad floor/);
  expect(solve(parse('S# \n # \n\n #E', { pad: 'floor' })).length).toBe(5);
});

test('the advice about a lone unknown symbol leads to the right ends', () => {
  const text = spelled('10S9').replace('S', '0');
  expect(refusal(() => parse(text)).message).toContain('--goal 3,1');
  expect(parse(text, { floor: '9', goal: [3, 1] }).goals).toEqual(expected.goals);
});

test('compact box-drawing and underscores give the same maze as posts do', () => {
  const posts = layoutOf(parse('+  +--+--+\n|  |     |\n+  +  +--+\n|        |\n+--+--+  +'));
  for (const text of [
    '╷┌─┐\n│╵╶┤\n└─╴╵',
    '╻ ┏━━━┓\n┃ ╹ ╺━┫\n┗━━━╸ ╹',
    '   _ _\n| |  _|\n|_ _  |',
    'Mine\n    _____\n|  |   __|\n|_____   |',
  ]) {
    expect(layoutOf(parse(text)), text).toEqual(posts);
  }
});

test('contest files keep the walls, and run from the bottom left to the centre', () => {
  const maze = generate({ width: 16, height: 16, seed: 1, loops: 0.2 });
  const text = toText(maze, { style: 'contest' });
  expect(layoutOf(parse(text))).toEqual(layoutOf(maze));
  const closed = text
    .replace(/[SG]/g, ' ')
    .replace(/^o {3}/, 'o---')
    .replace(/ {3}o\n$/, '---o\n');
  for (const file of [toNum(maze), toMaz(maze), closed]) {
    expect(layoutOf(parse(file))).toEqual({ ...layoutOf(maze), start: 240, goals: [119, 120, 135, 136] });
  }
  const corner = [0, 1, 2, 3].map((side) => +!maze.hasLink(240, side));
  expect([toNum(maze).split('\n')[0], toMaz(maze)[0]]).toEqual([
    `0 0 ${corner.join(' ')}`,
    corner[0] + 2 * corner[1] + 12,
  ]);
  expect(refusal(() => parse(toMaz(maze).with(40, toMaz(maze)[40] ^ 1))).message).toContain('disagree');
  expect(refusal(() => toMaz(generate({ width: 4, height: 3 }))).message).toContain('use .num');
});

test('two lone letters are the ends of thin-wall text and of an open map', () => {
  expect(layoutOf(parse('+-+-+\n|B  |\n+-+ +\n|A  |\n+-+-+'))).toEqual(
    layoutOf(parse('+-+-+\n|E  |\n+-+ +\n|S  |\n+-+-+')),
  );
  expect(layoutOf(parse('B..\n##.\nA..'))).toEqual(layoutOf(parse('E..\n##.\nS..')));
});

test('walls of dashes and bars are not a table', () => {
  expect(solve(parse('-------\n|S|   |\n| | | |\n|   |E|\n-------')).length).toBe(10);
});

test('a second maze, and ends given as numbers, are never passed over', () => {
  const unmarked = spelled('1000');
  for (const one of [unmarked, toText(generate({ seed: 1 })).replace(/[SE]/g, ' ')]) {
    expect(refusal(() => parse(`${one}\n\n${one}`)).message).toContain('a second maze');
  }
  expect(refusal(() => parse(`7 9\n5 5\n1 3\n${unmarked}`)).message).toMatch(/line 3.*--start X,Y --goal X,Y/);
  expect(layoutOf(parse(`7 9\n5 5\n1 3\n${unmarked}`, { start: [5, 5], goal: [3, 1] }))).toEqual(expected);
});

test('a line of a million spaces is passed over', () => {
  const spaces = ' '.repeat(1e6);
  for (const text of [`${PLAIN}\n${spaces}`, `${spaces}\n${PLAIN}`, `7${spaces}9\n${PLAIN}`])
    expect(layoutOf(parse(text))).toEqual(expected);
});

test('a bad value at the head of a list of lists is named', () => {
  expect(refusal(() => parse('[[NaN,0,1],[1,0,1],[1,0,0]]')).message).toContain('field 1 is "NaN"');
});
