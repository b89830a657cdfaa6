import { expect, test } from 'vitest';
import { bookOf } from '../../src/formats/book/pages.ts';
import { toBook } from '../../src/formats/index.ts';
import { analyze } from '../../src/index.ts';
import { mazewright, read } from '../cli/run-command.ts';
import { fontsOf, infoOf, marginsOf, pageTexts } from './poppler.ts';

const TITLE = 'Şule, Dvořák, Łódź, Жук, Ωμέγα';

test('one command makes a book whose trim, margins, fonts and text poppler confirms', async () => {
  const flags = '--count 10 --trim 6x9 --difficulty 1-5 --seed 7 -o @book.pdf'.split(' ');
  expect(await mazewright(['book', '--title', TITLE, ...flags])).toMatchObject({ status: 0, stderr: '' });
  const pdf = read('book.pdf');
  expect(infoOf(pdf)).toMatch(/Pages: +16\n.*Page size: +432 x 648 pts.*TrimBox: +0.00 +0.00 +432.00 +648.00/s);
  expect(fontsOf(pdf).length).toBeGreaterThan(1);
  for (const font of fontsOf(pdf)) expect(font).toMatch(/yes +yes +yes/);

  const pages = pageTexts(pdf).map((text) => text.replace(/\s+/g, ' '));
  expect(pages[0]).toContain(TITLE);
  expect(pages[1]).toMatch(/answers start on page 13.*Seed: 7/);
  expect(
    pages.slice(2, 12).map((text) =>
      text
        .match(/Maze (\d+).*Level (\d)/)
        .slice(1)
        .join(':'),
    ),
  ).toEqual(['1:1', '2:1', '3:2', '4:2', '5:3', '6:3', '7:4', '8:4', '9:5', '10:5']);
  expect(pages.slice(12).map((text) => text.match(/Answer \d+/g)?.length)).toEqual([4, 4, 2, undefined]);
  for (let page = 3; page <= 15; page++) {
    expect(pages[page - 1].split(' ')).toContain(String(page));
    const { left, right, top, bottom } = marginsOf(pdf, page);
    const [inside, outside] = page % 2 ? [left, right] : [right, left];
    expect(Math.min(outside, top, bottom)).toBeGreaterThanOrEqual(0.25);
    expect(inside).toBeGreaterThanOrEqual(0.375);
    expect(inside, 'the margins are mirrored').toBeGreaterThan(outside);
  }
});

test.each([
  [150, 0.5],
  [300, 0.625],
  [500, 0.75],
])('past %i pages the inside margin is at least %d inches', async (count, least) => {
  const pdf = await toBook({ count, trim: '4x4', shape: 'square', difficulty: 1, answers: 'none', seed: 1 });
  expect(Math.min(marginsOf(pdf, 3).left, marginsOf(pdf, 4).right)).toBeGreaterThanOrEqual(least);
});

test.each([
  [{ perPage: 2, answers: 6 }, [2, 2, 2, 1], [6, 1]],
  [{ perPage: 4, answers: 'none' }, [4, 3], []],
])('%o lays out its puzzles and answers', async (options, puzzles, answers) => {
  const pages = pageTexts(await toBook({ ...options, count: 7, seed: 1 }));
  const counts = (pattern) => pages.flatMap((text) => text.match(pattern)?.length ?? []);
  expect([counts(/Maze \d/g), counts(/Answer \d/g), pages.length % 2]).toEqual([puzzles, answers, 0]);
});

test('each kind of maze grows through the book, each has one route, and no two are alike', () => {
  const { puzzles } = bookOf({ count: 70, trim: '6x9', seed: 2 });
  const kinds = Map.groupBy(puzzles, ({ shape }) => shape);
  expect(kinds.size).toBe(7);
  expect(new Set(puzzles.map(({ maze }) => maze.linkBits.join())).size).toBe(70);
  for (const { maze } of puzzles) expect(analyze(maze)).toMatchObject({ loops: 0, regions: 1 });
  for (const kind of ['square', 'hex', 'triangle', 'polar', 'weave']) {
    const [first, last] = [0, -1].map((at) => analyze(kinds.get(kind).at(at).maze));
    expect(last.openCells, kind).toBeGreaterThan(3 * first.openCells);
    expect(last.solutionLength, kind).toBeGreaterThan(2 * first.solutionLength);
  }
});

test('a book of 200 mazes is under 3 MB, and its seed gives the same bytes', async () => {
  expect((await toBook({ count: 200, trim: '6x9', seed: 1 })).length).toBeLessThan(3e6);
  expect(await toBook({ count: 3, seed: 'moss' })).toEqual(await toBook({ count: 3, seed: 'moss' }));
});

test.each([
  [{ trim: '6x90' }, 'trim must be a4, a5, letter, or inches'],
  [{ difficulty: '4-2' }, 'a rising range'],
  [{ shape: ['square', 'hexx'] }, 'did you mean "hex"'],
  [{ perPage: 3 }, 'perPage must be one of 1, 2, 4'],
  [{ author: '迷' }, 'author has the letter "迷"'],
  [{ font: new Uint8Array(99) }, 'font must be a whole TTF'],
])('%o is refused', (options, message) => expect(toBook(options)).rejects.toThrow(message));
