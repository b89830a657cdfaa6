import { expect, test } from 'vitest';
import { ALGORITHMS, analyze, generate } from '../../src/index.ts';
import { refusal } from '../reference.ts';

const LEVELS = [1, 2, 3, 4, 5];
const seeds = (count) => Array.from({ length: count }, (_, i) => i + 1);
const ladder = (options) => LEVELS.map((difficulty) => generate({ ...options, difficulty }));
const rising = (values) => values.toSorted((a, b) => a - b);
const median = (values) => rising(values)[values.length >> 1];

function crosses(maze) {
  const [from, to] = [maze.start, maze.goals[0]].map((cell) => maze.pointOf(cell));
  return to.x - from.x === maze.width - 1 || to.y - from.y === maze.height - 1;
}

test.each([
  ...ALGORITHMS.filter((name) => name !== 'path-first').map((algorithm) => ({ algorithm, width: 20, height: 26 })),
  { shape: 'hex' },
  { shape: 'triangle', width: 30 },
  { shape: 'polar', rings: 12 },
  { storeys: 2 },
  { weave: 0.6 },
])('with %o each level is longer than the last, with no fewer decisions and the same walls', (options) => {
  for (const seed of [...seeds(12), 39, 66]) {
    const mazes = ladder({ ...options, seed });
    const figures = mazes.map(analyze);
    const [lengths, decisions] = ['solutionLength', 'decisions'].map((name) => figures.map((each) => each[name]));
    expect(lengths).toEqual(rising([...new Set(lengths)]));
    expect(decisions).toEqual(rising(decisions));
    expect(decisions[0]).toBeGreaterThanOrEqual(2);
    const { linkBits } = generate({ ...options, seed });
    for (const maze of mazes) expect(Buffer.from(maze.linkBits).equals(linkBits)).toBe(true);
    if (options.shape === 'polar') expect(mazes.map(({ goals }) => goals[0])).toEqual([0, 0, 0, 0, 0]);
  }
});

test.each([
  { width: 20, height: 26 },
  { width: 8, height: 8 },
  { algorithm: 'wilson' },
  { shape: 'hex' },
  { shape: 'polar', rings: 12 },
])('with %o level 5 is usually at least twice as long as level 1', (options) => {
  const length = (difficulty, seed) => analyze(generate({ ...options, difficulty, seed })).solutionLength;
  expect(median(seeds(41).map((seed) => length(5, seed) / length(1, seed)))).toBeGreaterThanOrEqual(2);
});

test('the easiest small maze still crosses from side to side, with two decisions', () => {
  for (const seed of seeds(200)) {
    const maze = generate({ width: 10, height: 12, difficulty: 1, seed });
    expect([crosses(maze), analyze(maze).decisions >= 2], `seed ${seed}`).toEqual([true, true]);
  }
});

test.each(['thin', 'block'])('start and goal put the ends anywhere, with an opening on the boundary: %s', (walls) => {
  const maze = generate({ width: 9, height: 7, walls, start: [8, 3], goal: [4, 2], seed: 1 });
  const places = [maze.start, maze.goals[0]].map((cell) => maze.pointOf(cell)).flatMap(({ x, y }) => [x, y]);
  expect(places).toEqual(walls === 'thin' ? [8, 3, 4, 2] : [18, 7, 9, 5]);
  expect(maze.openings).toEqual([{ cell: maze.start, side: 1 }]);
  expect(analyze(maze).solutionLength).toBeGreaterThan(4);
});

test.each([
  [{ start: [16, 0] }, 'start 16,0 is outside this 16x16 maze'],
  [{ goal: [0, 0] }, 'goal 0,0 is also the other end'],
  [{ goal: [0, 0], mask: { width: 2, height: 1, tiles: [1, 0] } }, 'goal 0,0 is outside the mask'],
  [{ goal: [3, 3], difficulty: 2 }, 'difficulty chooses the ends'],
])('%o is refused', (options, message) => {
  expect(refusal(() => generate(options)).message).toContain(message);
});
