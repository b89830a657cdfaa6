import { expect, test } from 'vitest';
import { parse, toMaz, toNum, toText } from '../../src/formats/index.ts';
import { generate, solve } from '../../src/index.ts';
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
