import { expect, test } from 'vitest';
import { destinationOfLink } from '../../src/play/destination.ts';
import { NoWebGl } from '../../src/play/no-webgl.ts';
import { openTab } from './support/tab.ts';

test.each(['igshid=MzRl', 'si=x', 'utm_source=a&utm_medium=b', 'fbclid=1', 'ref=home', 's=20&t=x', 'sid=1', 'ved=2'])(
  'a link means the same with %s added',
  (added) => {
    for (const query of ['mode=classic&seed=3', '']) {
      expect(destinationOfLink(`?${query}&${added}`)).toEqual(destinationOfLink(`?${query}`));
    }
  },
);

test.each([
  ['mode=classic&siez=9', 'unknown option "siez" (did you mean "size"?)'],
  ['mode=custom&Seed=9', 'did you mean "seed"?'],
  ['mode=custom&algoritm=prim', 'did you mean "algorithm"?'],
  ['mode=custom&amp;seed=9', 'unknown option "amp;seed"'],
  ['mode=daily&gohst=1', 'unknown option "gohst"'],
  ['mode=classic&shape=hex', 'shape means nothing in mode "classic"'],
  ['mode=custom&size=4097x4096', '4096x4096'],
  ['mode=custom&file=../secret.json', 'file must name'],
  ['mode=daily&ghost=AAAA', 'ghost'],
  [`mode=daily&ghost=${'A'.repeat(5000)}`, 'ghost'],
])('bad link %# is refused in words', async (query, words) => {
  const { navigation } = await openTab(query);
  expect(navigation.screen).toMatchObject({ name: 'problem', message: expect.stringContaining(words) });
});

function withoutWebGl({ maze, play }, { view }) {
  const square = maze.shape === 'square';
  if (!square || (view !== 'retro' && play.mode !== 'retro')) throw new NoWebGl(square);
}

test('without WebGL, the retro view shows the same maze', async () => {
  const tab = await openTab('mode=classic&seed=3', withoutWebGl);
  tab.navigation.screen.remedy.run();
  await tab.settle();
  expect(tab.session.game.level.play).toEqual({ mode: 'classic', seed: 3 });
});

test('without WebGL, a maze that the retro view cannot show is not swapped without a word', async () => {
  const { navigation } = await openTab('mode=custom&shape=hex&size=3x3', withoutWebGl);
  expect(navigation.screen).toMatchObject({
    message: expect.stringContaining('cannot show this one'),
    remedy: { label: expect.stringContaining('a different maze') },
  });
});
