// What a tick costs with every creature awake and the player running, in mazes of very different sizes.
import { steer, steerIn } from '../src/game/bots/steer.ts';
import { IDLE } from '../src/game/input.ts';
import { buildLevel } from '../src/game/level/build-level.ts';
import { settlePlay } from '../src/game/modes/settle.ts';
import { startGame } from '../src/game/rules/start.ts';
import { tick } from '../src/game/tick.ts';
import { row, table } from './timing.ts';

const TICKS = 20_000;
const custom = (size) => ({ mode: 'custom', creatures: true, width: size, height: size });
const CASES = {
  'Floor 4 (dungeon)': { mode: 'descent', floor: 4 },
  'Floor 7 (three round storeys)': { mode: 'descent', floor: 7 },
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
  return times.sort((a, b) => a - b);
}

table('Level', 'Creatures', 'Building, ms', 'Mean tick, ms', '99th percentile, ms');
for (const [name, options] of Object.entries(CASES)) {
  const began = performance.now();
  const level = buildLevel(settlePlay({ ...options, seed: 1 }));
  const building = performance.now() - began;
  tickTimes(level);
  const times = tickTimes(level);
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  row(name, level.lairs.map(({ kind }) => kind).join(', '), building, mean, times[Math.floor(0.99 * times.length)]);
}
