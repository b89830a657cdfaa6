import { expect, test } from 'vitest';
import { distances, fieldOfView, fromPlain, generate, toPlain } from '../../src/index.ts';
import { refusal } from '../reference.ts';

const maze = generate({ width: 4, height: 4, seed: 1 });
const plain = toPlain(maze);

test.each([
  ['options for distances', () => distances(maze, 0, { diagonal: true }), 'diagonal needs block walls'],
  ['options for fieldOfView', () => fieldOfView(maze, 0, 3, { doors: true }), 'and not also an object'],
  ['a cell that hasWall lacks', () => maze.hasWall(16, 0), 'from 0 to 15'],
  ['a fifth side of a square', () => maze.hasWall(0, 4), 'from 0 to 3, not 4'],
  ['a side by name', () => maze.hasWall(0, 'north'), 'not "north"'],
  ['plain data for toPlain', () => toPlain(plain), 'expected a maze'],
  ['nothing for fromPlain', () => fromPlain(null), 'not null'],
  ['a maze for fromPlain', () => fromPlain(maze), 'size is missing'],
  ['plain data that went through JSON', () => fromPlain(JSON.parse(JSON.stringify(plain))), 'use toJson'],
  ['plain data of the wrong size', () => fromPlain({ ...plain, size: { ...plain.size, width: 5 } }), 'linkBits'],
  ['a start outside plain data', () => fromPlain({ ...plain, start: 16 }), 'start is missing or damaged'],
])('%s is refused with its cause', (_, call, message) => {
  expect(refusal(call).message).toContain(message);
});
