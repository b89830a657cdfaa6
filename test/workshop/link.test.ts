import { expect, test } from 'vitest';
import { parse, shapeMask } from '../../src/formats/index.ts';
import { toPlain } from '../../src/index.ts';
import { make } from '../../src/workshop/jobs/make.ts';
import { recipeOf } from '../../src/workshop/model/design.ts';
import { designOfLink, fragmentOf, outputOfLink, queryOf } from '../../src/workshop/model/link.ts';
import links from '../fixtures/workshop-links-1.json' with { type: 'json' };

function open(link) {
  const { searchParams, hash } = new URL(link, 'http://localhost/');
  return designOfLink(searchParams, hash);
}

test.each(links)('released link %# opens whole, and again once it is rewritten', async ({ link, lettering, maze }) => {
  const first = await open(link);
  for (const design of [first, await open(queryOf(first, { title: 'A' }, new URLSearchParams()) + fragmentOf(first))]) {
    expect(toPlain(design.own ?? make(recipeOf(design)))).toEqual(toPlain(parse(JSON.stringify(maze))));
    expect(design.lettering).toBe(lettering);
  }
});

test("other programs' parameters are ignored", async () => {
  const clean = '?mode=workshop&size=5x4&seed=7';
  expect(await open(`${clean}&igshid=a&utm_source=b&si=c&ref=d&fbclid=e&s=20`)).toEqual(await open(clean));
});

test.each([
  ['?sead=1', 'did you mean "seed"'],
  ['?kind=dungeon&shape=hex', 'unknown option "shape"'],
  ['?seed=1#maze=AAAA', 'damaged'],
  ['?seed=2#kept=x', 'ask for its file'],
])('%s says what is wrong', (link, cause) => expect(open(link)).rejects.toThrow(cause));

test("a link holds the download's settings", async () => {
  const output = { title: 'Tom & Zoë', count: '3', paper: 'letter', solution: 'true', format: 'svg' };
  const query = queryOf(await open('?seed=1'), output, new URLSearchParams('title=Old'));
  expect(outputOfLink(new URLSearchParams(query))).toEqual(output);
});

test.each([
  { kind: 'book', fields: { seed: '1', title: 'Mine', count: '12', ink: '#123456', shape: 'hex,polar' } },
  { kind: 'chunk', fields: { seed: '1', x: '-3', size: '9' } },
  { kind: 'maze', fields: { seed: '1' }, mask: shapeMask('moon'), builtIn: 'moon', hidden: true },
])('a link holds a whole $kind', async (design) => {
  const link = queryOf(design, { title: 'A sheet', count: '2' }, new URLSearchParams()) + fragmentOf(design);
  expect(await open(link)).toEqual(design);
});
