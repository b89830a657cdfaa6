import { Pilot } from '../../src/game/bots/pilot.ts';
import { tick } from '../../src/game/tick.ts';
import { App } from '../../src/play/app.ts';
import { destinationOf } from '../../src/play/destination.ts';
import { Page } from '../../src/play/page/page.ts';

/** Fast play still draws each floor some twenty times, from all over it. */
const TICKS_A_FRAME = 240;

const app = new App(new Page(document.body, false));
const { navigation, progression } = app;
navigation.open(destinationOf({ mode: 'descent', seed: 'soak', quality: 'low' }));

/** Lets the bot play the present floor in the real page, until the next has loaded. Counts are from its last frame. */
async function playFloor() {
  while (!navigation.session) await new Promise(requestAnimationFrame);
  const { game } = navigation.session;
  const { state, level } = game;
  const pilot = new Pilot(game);
  while (navigation.session?.game === game && state.phase !== 'over') {
    for (let i = 0; i < TICKS_A_FRAME && !state.leaving; i++) tick(game, pilot.input());
    await new Promise(requestAnimationFrame);
  }
  const stats = app.canvas.stats();
  if (state.outcome === 'won') progression.descend();
  if (state.outcome === 'lost')
    navigation.start({ ...level.play, card: undefined, floor: (level.play.floor ?? 1) + 1 });
  while (!navigation.session || navigation.session.game === game) await new Promise(requestAnimationFrame);
  return { lost: state.outcome === 'lost', ...stats };
}

Object.assign(window, { playFloor });
