import { expect, test } from 'vitest';
import { planMaze } from '../../src/generate/plan.ts';
import { generate, toPlain } from '../../src/index.ts';
import { refusal } from '../reference.ts';

const mask = { width: 1, height: 1, tiles: [0] };

test.each([
  ...[0, -3, 2.5, Number.NaN, 1e9].map((width) => [
    { width },
    `width must be a whole number from 1 to 100,000,000, not ${width}`,
  ]),
  [{ width: '8' }, 'not "8"'],
  [{ algorithm: 'wilsen' }, 'not "wilsen" (did you mean "wilson"?)'],
  [{ widht: 8 }, 'unknown option "widht" (did you mean "width"?)'],
  [{ constructor: 1 }, 'unknown option "constructor"'],
  [null, 'options must be an object'],
  [{ seed: 1.5 }, 'seed must be an integer, or text'],
  [{ loops: 2 }, 'loops must be a number from 0 to 1'],
  [{ shape: 'polar', width: 8 }, 'takes rings'],
  [{ rings: 8 }, 'rings needs shape "polar"'],
  [{ shape: 'polar', rings: 1 }, 'from 2 to'],
  [{ shape: 'triangle', width: 1 }, 'at least 2'],
  [{ shape: 'hex', walls: 'block' }, 'needs shape "square"'],
  [{ shafts: 1 }, 'shafts needs storeys'],
  [{ bias: 1 }, 'bias needs algorithm "growing-tree"'],
  [{ algorithm: 'path-first', walls: 'thin' }, 'always makes blocks'],
  [{ algorithm: 'eller', shape: 'hex' }, 'these can: backtracker, shuffle'],
  [{ algorithm: 'division', storeys: 2 }, 'cannot take storeys'],
  [{ algorithm: 'sidewinder', mask }, 'cannot take a mask'],
  [{ mask: { ...mask, tiles: [1] } }, 'mask leaves no cell'],
  [{ mask: { ...mask, tiles: [255] } }, 'not 255'],
  [{ mask: { ...mask, width: 2 } }, 'width × height tiles'],
])('%o is refused with its cause', (options, message) => {
  expect(refusal(() => generate(options)).message).toContain(message);
});

test.each([
  [{ width: 10_000, height: 10_000 }, { height: 10_001 }],
  [{ width: 1000, height: 1000, storeys: 100 }, { storeys: 101 }],
  [{ width: 4999, height: 5000, walls: 'block' }, { width: 5000 }],
  [{ shape: 'polar', rings: 5500 }, { rings: 6500 }],
  [{ algorithm: 'aldous-broder', width: 2000, height: 1000 }, { width: 2001 }],
  [{ algorithm: 'wilson', width: 10_000, height: 1 }, { width: 10_001 }],
])('%o is within the limits, and with %o is past them', (within, past) => {
  expect(planMaze(within).algorithm).toBeDefined();
  expect(refusal(() => generate({ ...within, ...past })).code).toBe('too-large');
});

test('without a seed each maze is new, and reports a seed that makes it again', () => {
  const [first, second] = [generate(), generate()];
  expect(first.linkBits).not.toEqual(second.linkBits);
  expect(toPlain(generate({ seed: first.seed }))).toEqual(toPlain(first));
});

test('a seed is the same as a number or as text, and however its accents are encoded', () => {
  expect(toPlain(generate({ seed: '7' }))).toEqual(toPlain(generate({ seed: 7 })));
  expect(toPlain(generate({ seed: 'Łódź'.normalize('NFD') }))).toEqual(toPlain(generate({ seed: 'Łódź' })));
  expect(generate({ seed: '07' }).linkBits).not.toEqual(generate({ seed: 7 }).linkBits);
});

test.each(['wilson', 'aldous-broder'])(
  '%s refuses a maze that a random walk would take too long to cross',
  (algorithm) => {
    const tower = { algorithm, width: 30, height: 30, storeys: 900, shafts: 0 };
    expect(refusal(() => generate(tower)).message).toContain('900 storeys with so few shafts');
    const side = 301;
    const isWall = (x, y) => y % 2 === 1 && x !== (y % 4 === 1 ? side - 1 : 0);
    const tiles = Uint8Array.from({ length: side * side }, (_, i) => +isWall(i % side, Math.floor(i / side)));
    const snake = { algorithm, width: side, height: side, mask: { width: side, height: side, tiles } };
    expect(refusal(() => generate(snake)).message).toContain('the thin lines of this mask');
    expect(generate({ ...tower, width: 5, height: 5, storeys: 40 }).storeys).toBe(40);
  },
);
