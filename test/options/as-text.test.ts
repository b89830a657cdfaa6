import { expect, test } from 'vitest';
import { DUNGEON_OPTIONS, GENERATE_OPTIONS } from '../../src/index.ts';
import { optionsFromText, optionsToText } from '../../src/options/as-text.ts';
import { refusal } from '../reference.ts';

const read = (query, declared = GENERATE_OPTIONS) => optionsFromText(declared, new URLSearchParams(query));

test('options come back from their text form', () => {
  const maze = { width: 32, height: 20, shape: 'hex', loops: 0.25, seed: 'a&b=<c>' };
  const level = { slots: [5, 4], exact: false, depth: 3 };
  expect(read(optionsToText(maze))).toEqual(maze);
  expect(read(optionsToText(level), DUNGEON_OPTIONS)).toEqual(level);
});

test.each(['12', '12x12', '12 X 12', '12×12'])('size=%s is twelve by twelve', (size) => {
  expect(read({ size })).toEqual({ width: 12, height: 12 });
});

test.each([
  ['size=big', 'size must be WIDTHxHEIGHT'],
  ['size=4x4&width=5', 'width is given twice'],
  ['loops=', 'loops must be a number'],
  ['storeys=0x2', 'not "0x2"'],
  ['__proto__=1', 'unknown option'],
])('%s is refused', (query, message) => {
  expect(refusal(() => read(query)).message).toContain(message);
});
