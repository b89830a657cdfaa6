// What it costs to make each floor of the Descent and to play it, and what a tick costs in mazes of very different sizes.
import { Pilot } from '../src/game/bots/pilot.ts';
import { SKILLS } from '../src/game/bots/skills.ts';
import { steer, steerIn } from '../src/game/bots/steer.ts';
import { IDLE } from '../src/game/input.ts';
import { buildLevel } from '../src/game/level/build-level.ts';
import { settlePlay } from '../src/game/modes/settle.ts';
import { startGame } from '../src/game/rules/start.ts';
import { tick } from '../src/game/tick.ts';
import { row, table } from './timing.ts';

const TICKS = 20_000;
const SEEDS = 12;
const custom = (size) => ({ mode: 'custom', creatures: true, width: size, height: size });
const CASES = {
  '32×32': custom(32),
  '512×512': custom(512),
  '4096×4096': custom(4096),
};

/** Runs along the best route heedless of the Hunter, and starts again on being caught, straying or getting out. */
function tickTimes(level) {
  const times = [];
  while (times.length < TICKS) {
    const game = startGame(level);
    const { state } = game;
    while (state.phase === 'drop') tick(game, { ...IDLE, jump: true });
    for (const creature of state.creatures) if (creature.mood === 'sleeping') creature.mood = 'roaming';
    for (let place = 0; state.phase === 'run' && state.timesCaught === 0 && times.length < TICKS; ) {
      if (state.player.cell === level.best[place + 1]) place++;
      if (place > 0 && state.player.cell !== level.best[place]) break;
      const input = { ...(state.player.cell < 0 ? steerIn(game) : steer(game, level.best[place + 1])), run: true };
      const began = performance.now();
      tick(game, input);
      times.push(performance.now() - began);
    }
  }
  return times;
}

const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(share * times.length)];

/** The floors of some runs by their looks: the time to make each, and the time of each tick as the middling bot plays it. */
const looks = new Map();
for (let seed = 0; seed < SEEDS; seed++) {
  for (let floor = 1; floor <= 8; floor++) {
    const began = performance.now();
    const level = buildLevel(settlePlay({ mode: 'descent', floor, seed: `bench ${seed}` }));
    const { building, ticks } = looks.getOrInsert(level.theme, { building: [], ticks: [] });
    building.push(performance.now() - began);
    const game = startGame(level);
    const pilot = new Pilot(game, SKILLS.middling);
    while (!game.state.review && !game.state.outcome) {
      const input = pilot.input();
      const before = performance.now();
      tick(game, input);
      ticks.push(performance.now() - before);
    }
  }
}
table('Look', 'Floors', 'Median to make, ms', 'Slowest, ms', 'Median tick, ms', '99th percentile, ms');
for (const [theme, { building, ticks }] of looks) {
  const making = [percentile(building, 0.5), Math.max(...building)];
  row(theme, String(building.length), ...making, percentile(ticks, 0.5), percentile(ticks, 0.99));
}

table('Level', 'Creatures', 'Building, ms', 'Mean tick, ms', '99th percentile, ms');
for (const [name, options] of Object.entries(CASES)) {
  const began = performance.now();
  const level = buildLevel(settlePlay({ ...options, seed: 1 }));
  const building = performance.now() - began;
  tickTimes(level);
  const times = tickTimes(level);
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  row(name, level.lairs.map(({ kind }) => kind).join(', '), building, mean, percentile(times, 0.99));
}
