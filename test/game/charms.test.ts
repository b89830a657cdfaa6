import { expect, test } from 'vitest';
import { Lookout } from '../../src/game/bots/lookout.ts';
import { playOut } from '../../src/game/bots/play-out.ts';
import { SKILLS } from '../../src/game/bots/skills.ts';
import { traceGlow } from '../../src/game/look/trace.ts';
import { elapsed } from '../../src/game/rules/game.ts';
import { CHARM_KINDS } from '../../src/game/rules/kinds.ts';
import { continueGame, resumeGame, startGame } from '../../src/game/rules/start.ts';
import { floorLevel, scene, typesOf } from './scene.ts';

const floors = ['ruins', 'ramparts', 'hive'].map((theme) => floorLevel(theme));

/** A straight corridor, with a Hunter that is awake so many cells behind the player. */
function corridor(gap) {
  const row = `#H${'.'.repeat(gap - 1)}S${'.'.repeat(36)}E#`;
  const { level } = scene([['#'.repeat(row.length), row, '#'.repeat(row.length)].join('\n')], { embersPerLook: 99 });
  return [{ ...level, lairs: level.lairs.map((lair) => ({ ...lair, round: [level.maze.goals[0]] })) }];
}

/** The sum of a measure over every tick that the expert plays on some levels. */
function total(levels, charms, measure) {
  let sum = 0;
  for (const level of levels) {
    const { state } = startGame(level);
    state.progress.charms.push(...charms);
    const game = continueGame(resumeGame(level, state), level);
    if (level.rules.pressure === 0) game.state.creatures[0].mood = 'roaming';
    const watch = new Lookout(0);
    playOut(game, SKILLS.expert, () => {
      watch.observe(game);
      sum += Number(measure(game, watch));
    });
  }
  return sum;
}

const count = (type) => (game) => typesOf(game.events).includes(type);
const atTheEnd = (measure) => (game) => (count('finish')(game) ? measure(game.state) : 0);
const lead = atTheEnd(({ player, creatures }) => player.pose.x - creatures[0].pose.x);
const knowsOfHunter = (_, watch) => watch.sightings().length > 0;

/** For each charm: where it is tried, and a measure that it raises. */
const USES = {
  ink: [floors, (game) => count('enter')(game) && traceGlow(game) > 0],
  boots: [corridor(3), ({ noises }) => -noises.reduce((sum, { range }) => sum + range, 0)],
  ears: [floors, knowsOfHunter],
  augur: [floors, knowsOfHunter],
  coals: [corridor(3), lead],
  bellows: [corridor(3), (game) => -count('winded')(game)],
  tinder: [floors, count('look-earned')],
  hourglass: [floors, (game) => (count('land')(game) && game.state.look.number === 0 ? -elapsed(game) : 0)],
  cloak: [corridor(6), ({ state }) => -(state.director.beat === 'chase')],
  pouch: [floors, (game) => count('land')(game) && game.state.look.number === 0 && game.state.progress.items.pebble],
  magpie: [
    [scene`S.*..H.E`.level].map((level) => ({ ...level, lairs: [], rules: { ...level.rules, pressure: 1 } })),
    atTheEnd(({ review }) => review.score.gems),
  ],
  feather: [corridor(12), atTheEnd(({ ticks }) => -ticks)],
};

test.each(CHARM_KINDS)('a bot shows the use of the charm %s', (charm) => {
  const [levels, measure] = USES[charm];
  expect(total(levels, [charm], measure)).toBeGreaterThan(total(levels, [], measure));
});
