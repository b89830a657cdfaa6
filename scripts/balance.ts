// Plays whole Descents with the four bots, and prints how each floor treats them.
//   --seeds N --prefix TEXT   plays the seeds TEXT0, TEXT1 and so on
//   --json                    prints the figures as JSON
//   --by theme, --by twist    groups floors 4 to 7 by their look or their twist
//   --charms                  compares the middling bot's runs when it starts with each charm

import { parseArgs } from 'node:util';
import { SKILLS } from '../src/game/bots/skills.ts';
import { CHARM_KINDS } from '../src/game/rules/kinds.ts';
import { clockText } from '../src/game/text/clock.ts';
import { playDescents } from './balance/runs.ts';

const { values } = parseArgs({
  options: {
    seeds: { type: 'string', default: '200' },
    prefix: { type: 'string', default: 'balance' },
    json: { type: 'boolean' },
    by: { type: 'string', multiple: true, default: [] },
    charms: { type: 'boolean' },
  },
});
const seeds = Array.from({ length: Number(values.seeds) }, (_, i) => `${values.prefix}${i}`);

const quantile = (rows, name, share) =>
  rows.map((row) => row[name]).sort((a, b) => a - b)[Math.ceil(share * rows.length) - 1];
const median = (rows, name) => quantile(rows, name, 0.5);
const shareOf = (rows, name) => (rows.length > 0 ? rows.filter((row) => row[name]).length / rows.length : null);
const winsOf = (runs) => runs.filter((floors) => floors.every(({ lost }) => !lost)).length / runs.length;
const percent = (share) => (share === null ? '' : `${Math.round(100 * share)}%`);
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

function figuresOf(middling, blind) {
  const hunted = middling.filter((one) => one.hunted);
  return {
    timeRatio: median(middling, 'seconds') / median(blind, 'seconds'),
    scoreRatio: median(middling, 'points') / median(blind, 'points'),
    quietSeconds: quantile(middling, 'quietSeconds', 0.95),
    met: shareOf(hunted, 'met'),
    chased: shareOf(hunted, 'chased'),
    caught: shareOf(hunted, 'caught'),
    seconds: median(middling, 'seconds'),
    ofPar: median(middling, 'ofPar'),
  };
}

function printTable(heading, groups) {
  row(heading, 'Time', 'Of par', 'Time ratio', 'Score ratio', 'Quiet', 'Met', 'Chased', 'Caught');
  row('---', ...Array(8).fill('--:'));
  for (const [name, { seconds, ofPar, timeRatio, scoreRatio, quietSeconds, met, chased, caught }] of groups) {
    const ratios = [ofPar, timeRatio, scoreRatio].map((ratio) => ratio.toFixed(2));
    row(name, clockText(seconds), ...ratios, `${quietSeconds.toFixed(0)} s`, ...[met, chased, caught].map(percent));
  }
  console.log();
}

async function compareBots() {
  const names = Object.keys(SKILLS);
  const played = await playDescents(
    seeds,
    names.map((skill) => ({ skill })),
  );
  const runs = Object.fromEntries(names.map((name, i) => [name, played[i]]));
  const pick = (choose) => figuresOf(runs.middling.flatMap(choose), runs.blind.flatMap(choose));
  const floors = runs.middling[0].map((_, floor) => pick((run) => run[floor]));
  const wins = Object.fromEntries(names.map((name) => [name, winsOf(runs[name])]));
  if (values.json) return console.log(JSON.stringify({ floors, wins }, null, 2));

  printTable(
    'Floor',
    floors.map((figures, i) => [i + 1, figures]),
  );
  for (const by of values.by) {
    const chosen = (run) => run.slice(3, 7);
    const kinds = [...new Set(runs.middling.flatMap(chosen).map((floor) => floor[by]))].sort();
    printTable(
      by,
      kinds.map((kind) => [kind, pick((run) => chosen(run).filter((floor) => floor[by] === kind))]),
    );
  }
  console.log(`Runs won: ${names.map((name) => `${name} ${percent(wins[name])}`).join(', ')}.`);
  const finales = names.map(
    (name) =>
      `${name} ${percent(
        shareOf(
          runs[name].map((run) => run.at(-1)),
          'lost',
        ),
      )}`,
  );
  console.log(`Last heart lost on the final floor: ${finales.join(', ')}.`);
  console.log(`Floors left unfinished: ${played.flat(2).filter(({ finished }) => !finished).length}.`);
}

async function compareCharms() {
  const charms = [undefined, ...CHARM_KINDS];
  const played = await playDescents(
    seeds,
    charms.map((charm) => ({ skill: 'middling', charm })),
  );
  row('Charm', 'Runs won', 'Points', 'Time', 'Chased', 'Caught', 'Runs in which it scores best');
  row('---', ...Array(6).fill('--:'));
  const total = (floors, name) => floors.reduce((sum, floor) => sum + floor[name], 0);
  const totals = played.map((runs) =>
    runs.map((floors) => ({ points: total(floors, 'points'), seconds: total(floors, 'seconds') })),
  );
  played.forEach((runs, i) => {
    const hunted = runs.flat().filter((one) => one.hunted);
    const best = totals[i].filter(({ points }, seed) => totals.every((other) => other[seed].points <= points)).length;
    const shares = [shareOf(hunted, 'chased'), shareOf(hunted, 'caught'), best / runs.length].map(percent);
    row(
      charms[i] ?? 'none',
      percent(winsOf(runs)),
      median(totals[i], 'points'),
      clockText(median(totals[i], 'seconds')),
      ...shares,
    );
  });
}

await (values.charms ? compareCharms() : compareBots());
