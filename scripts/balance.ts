// Plays the Descent with bots and prints how each floor treats them.
//   node scripts/balance.ts [SEEDS]            times and captures of the limited bot, wary and heedless
//   node scripts/balance.ts [SEEDS] --finish   whole Descents by the bot that knows the maze; fails if one is lost
import { parseArgs } from 'node:util';
import { Pilot } from '../src/game/bot/pilot.ts';
import { playOut } from '../src/game/bot/play-out.ts';
import { buildLevel } from '../src/game/build/build-level.ts';
import { FLOORS } from '../src/game/floors.ts';
import { continueGame, elapsed, nextPlay, startGame } from '../src/game/game.ts';
import { settlePlay } from '../src/game/options.ts';
import { clockText } from '../src/game/words/clock.ts';

const { values, positionals } = parseArgs({ options: { finish: { type: 'boolean' } }, allowPositionals: true });
const seeds = Array.from({ length: Number(positionals[0] ?? 30) }, (_, i) => i + 1);
const mean = (numbers) => numbers.reduce((sum, one) => sum + one, 0) / numbers.length;

/** One floor with hearts to spare, so that every run has a time. */
function trial(level, wary) {
  const game = startGame(level);
  game.state.progress.hearts = null;
  const finished = playOut(game, new Pilot({ memory: 'limited', wary }));
  return { seconds: elapsed(game), caught: game.state.timesCaught, finished };
}

function balance() {
  console.log('| Floor | Best steps | Par | Wary time | Wary caught | Heedless caught | Wary unfinished |');
  console.log('| --- | --: | --: | --: | --: | --: | --: |');
  let total = 0;
  FLOORS.forEach(({ name }, i) => {
    const levels = seeds.map((seed) => buildLevel(settlePlay({ mode: 'descent', seed, floor: i + 1 })));
    const [wary, heedless] = [true, false].map((isWary) => levels.map((level) => trial(level, isWary)));
    const seconds = mean(wary.map((run) => run.seconds));
    const caught = (runs) => `${Math.round(100 * mean(runs.map((run) => Number(run.caught > 0))))}%`;
    total += seconds;
    const steps = Math.round(mean(levels.map(({ best }) => best.length - 1)));
    const par = clockText(mean(levels.map((level) => level.par)));
    const unfinished = wary.filter((run) => !run.finished).length;
    console.log(
      `| ${[`${i + 1} ${name}`, steps, par, clockText(seconds), caught(wary), caught(heedless), unfinished].join(' | ')} |`,
    );
  });
  console.log(`\nThe wary bot takes ${clockText(total)} in all, over ${seeds.length} seeds.`);
}

function descend(seed) {
  const pilot = new Pilot();
  let game = startGame(buildLevel(settlePlay({ mode: 'descent', seed })));
  while (playOut(game, pilot) && game.state.leaving) game = continueGame(game, buildLevel(nextPlay(game)));
  if (game.state.outcome !== 'won')
    console.log(`Seed ${seed}: ${game.state.outcome ?? 'stuck'} on ${game.level.title}`);
  return game.state;
}

function finish() {
  const won = seeds.map(descend).filter(({ outcome }) => outcome === 'won');
  const hearts = mean(won.map(({ progress }) => progress.hearts)).toFixed(2);
  console.log(`Won ${won.length} of ${seeds.length} Descents, with ${hearts} hearts left on average.`);
  process.exitCode = won.length === seeds.length ? 0 : 1;
}

if (values.finish) finish();
else balance();
