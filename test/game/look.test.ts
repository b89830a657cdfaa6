import { describe, expect, test } from 'vitest';
import { Pilot } from '../../src/game/bots/pilot.ts';
import { playOut } from '../../src/game/bots/play-out.ts';
import { placeOf } from '../../src/game/level/places.ts';
import { poseAt } from '../../src/game/level/pose.ts';
import { isPlayerInDark } from '../../src/game/level/sight.ts';
import { isFogged } from '../../src/game/look/fog.ts';
import { traceGlow } from '../../src/game/look/trace.ts';
import { beamsOf } from '../../src/game/player/onward.ts';
import { facingsOf } from '../../src/game/player/sides.ts';
import { arriveAt } from '../../src/game/player/whereabouts.ts';
import { elapsed } from '../../src/game/rules/game.ts';
import { startGame } from '../../src/game/rules/start.ts';
import { LOOK } from '../../src/game/rules/tuning.ts';
import { currentHint } from '../../src/game/text/hints.ts';
import { describeLook } from '../../src/game/text/route-words.ts';
import { describeSurroundings } from '../../src/game/text/surroundings.ts';
import { tick } from '../../src/game/tick.ts';
import { torchesLeft } from '../../src/game/twists/finale.ts';
import { UP } from '../../src/grid/directions.ts';
import { distances } from '../../src/solve/distances.ts';
import { floorLevel, hold, landed, press, scene, typesOf } from './scene.ts';

const spotsOf = ({ maze }, cells) => Array.from(cells, (cell) => placeOf(maze.grid, cell));
const hedges = floorLevel('hedges');

/** Lets a bot play on until something is so. */
function playUntil(game, done) {
  const pilot = new Pilot(game);
  const events = [];
  for (let i = 0; i < 20_000 && !done(events); i++) events.push(...tick(game, pilot.input()));
  return events;
}

describe('a look', () => {
  test('waits for the dive, at half rate on the clock, and diving earns nothing', () => {
    const game = startGame(hedges);
    hold(game, 60);
    expect([game.state.phase, elapsed(game)]).toEqual(['drop', expect.closeTo(30)]);
    playOut(game);
    expect(game.state.review.score.dive).toBe(0);
  });

  test('is earned by embers, of which a cell has one, and two can be held', () => {
    const game = landed(floorLevel('hive'), { creaturesOff: true });
    const { state, level } = game;
    expect(press(game, { look: true })).toEqual([]);
    const cells = [...distances(level.maze).keys()].filter((cell) => !level.maze.goals.includes(cell));
    const earnedAt = [];
    for (const cell of cells.slice(0, 100).flatMap((one) => [one, cells[0]])) {
      game.events = [];
      arriveAt(game, poseAt(placeOf(level.maze.grid, cell)));
      if (typesOf(game.events).includes('look-earned')) earnedAt.push(state.cleared.size);
    }
    expect(earnedAt).toEqual([level.rules.embersPerLook, 2 * level.rules.embersPerLook]);
    press(game, { look: true });
    expect(state).toMatchObject({ phase: 'drop', looks: 1 });
  });

  test('ends in a landing that the Hunter hears, where the player stood', () => {
    const game = scene`
      ############
      #S.........#
      #E########.#
      #########H.#
      ############`;
    game.state.looks = 1;
    press(game, { look: true }, 3);
    press(game, { jump: true }, 2);
    expect(game.state).toMatchObject({
      phase: 'run',
      player: { pose: { x: 1.5 } },
      creatures: [{ mood: 'following' }],
    });
  });
});

describe('a trace', () => {
  const { best } = hedges;

  test('follows a finger along corridors, is rubbed out by going back, and does not jump ahead', () => {
    const game = startGame(hedges);
    press(game, { traceTo: spotsOf(hedges, [best[2], best[5], best[8], best[30]]) });
    expect(game.state.trace).toEqual([...best.subarray(0, 9)]);
    press(game, { traceTo: spotsOf(hedges, [best[6]]) });
    expect(game.state.trace).toEqual([...best.subarray(0, 7)]);
  });

  test.each(['hedges', 'hive', 'tower', 'keep'])(
    'can be steered along the whole route of %s by eight directions',
    (theme) => {
      const game = startGame(floorLevel(theme));
      const { maze, best: route } = game.level;
      const stepOf = (cell, next) => {
        const side = maze.grid.directionTo(cell, next);
        return side >= UP ? 'ladder' : Math.round(facingsOf(maze, cell)[side].heading / (Math.PI / 4)) * (Math.PI / 4);
      };
      press(game, { traceSteps: [...route.subarray(1)].map((next, i) => stepOf(route[i], next)) });
      expect(game.state.trace).toEqual([...route]);
    },
  );

  test('glows for eight seconds after the landing, and is in the review', () => {
    const game = startGame(hedges);
    press(game, { traceTo: spotsOf(hedges, best), jump: true }, LOOK.diveSeconds + 7);
    expect(traceGlow(game)).toBe(1);
    hold(game, 2);
    expect(traceGlow(game)).toBe(0);
    expect(game.state.traced).toEqual([...best, -1]);
  });
});

describe('the twist', () => {
  test('fog hides a third of the floor, never the player, and cannot be traced through', () => {
    const game = startGame(floorLevel('ramparts', 'fog'));
    const { maze, best } = game.level;
    const fogged = [...maze.fill.keys()].filter((cell) => isFogged(game, cell));
    expect(fogged.length / maze.cellCount).toBeCloseTo(1 / 3, 1);
    press(game, { traceTo: spotsOf(game.level, best) });
    expect(game.state.trace.filter((cell) => fogged.includes(cell))).toEqual([]);
    expect(describeLook(game)).toMatch(/To the fog: [^.]*\.$/);
    playUntil(game, () => game.state.review || (game.state.player.cell >= 0 && isFogged(game, game.state.player.cell)));
    expect(game.state.review).not.toBeNull();
  });

  test('a glance dives by itself after ten seconds', () => {
    const game = startGame(floorLevel('hive', 'glance'));
    expect([typesOf(hold(game, 9.9)), typesOf(hold(game, 0.2))]).toEqual([[], ['dive']]);
  });

  test('the lights go out where the player has been', () => {
    const game = landed(floorLevel('hive', 'lights-out'), { creaturesOff: true });
    playUntil(game, () => game.state.route.length > 5);
    expect(isPlayerInDark(game)).toBe(false);
    hold(game, 3);
    expect(isPlayerInDark(game)).toBe(true);
  });

  test('a gate that is down bars the way until the bell, and never comes down on the player', () => {
    const game = landed(floorLevel('ramparts', 'gates'), { creaturesOff: true });
    const { maze, portcullises } = game.level;
    const { cell, side } = portcullises.find(({ group }) => group === 1);
    arriveAt(game, poseAt(placeOf(maze.grid, cell), facingsOf(maze, cell)[side].heading));
    hold(game, 20, { walk: 1 }, () => game.state.player.cell !== cell);
    expect([game.state.player.cell, game.state.shutGroup]).toEqual([maze.grid.step(cell, side), 0]);
    expect(elapsed(game)).toBeGreaterThan(8);
    expect(typesOf(hold(game, 20))).not.toContain('toll');
    expect(typesOf(hold(game, 0.4, { walk: 1 }))).toContain('toll');
  });

  test.each([
    ['two-keys', ['key', 'key', 'finish']],
    ['false-exit', ['exit-moves', 'finish']],
  ])('%s keeps the exit shut until its stops are made', (twist, stops) => {
    const game = landed(floorLevel('hive', twist), { creaturesOff: true });
    arriveAt(game, poseAt(game.level.exits[0]));
    hold(game, 1);
    const events = typesOf(playUntil(game, () => game.state.review));
    expect(events.filter((type) => stops.includes(type))).toEqual(stops);
  });

  test('with no beam, nothing tells where the exit is', () => {
    const game = landed(floorLevel('hive', 'no-beam'));
    expect([beamsOf(game), /Exit:/.test(describeSurroundings(game))]).toEqual([[], false]);
  });
});

test('on the final floor the key swaps the gates and gives a last look, and once the torches are out the dark takes the hearts', () => {
  const level = floorLevel('night');
  const game = landed({ ...level, lairs: [] });
  game.state.progress.hearts = 2;
  expect(level.maze.goals).toEqual([level.maze.start]);
  playUntil(game, () => game.state.keysTaken.length > 0);
  hold(game, 60);
  expect(game.state).toMatchObject({ phase: 'drop', looks: 0, torchesFrom: null });
  expect(currentHint(game).id).toBe('last-look');
  playUntil(game, () => game.state.phase === 'run');
  const events = typesOf(hold(game, 120));
  expect(events).toEqual(['torches-out', 'dark', 'dark', 'over']);
  expect(game.state).toMatchObject({ shutGroup: 0, outcome: 'lost' });
});

test('the torches of the final floor wait for a player who hides', () => {
  const level = floorLevel('night');
  const game = landed({ ...level, lairs: [] });
  playUntil(game, () => game.state.torchesFrom !== null);
  const burnt = () => {
    const before = torchesLeft(game).seconds;
    hold(game, 2);
    return before - torchesLeft(game).seconds;
  };
  expect(burnt()).toBeCloseTo(2);
  game.state.player.hidden = true;
  expect(burnt()).toBeCloseTo(0);
});

test('the director brings the Hunter close after a quiet spell, and calls it off after a chase', () => {
  const level = floorLevel('ruins');
  const game = landed(level);
  const { state } = game;
  const stepsApart = () => distances(level.maze, state.player.cell)[state.creatures[0].cell];
  playUntil(game, () => state.route.length > 8);
  hold(game, 60, {}, () => state.director.beat === 'unease');
  const before = stepsApart();
  hold(game, 40, {}, () => state.director.beat !== 'unease' || stepsApart() <= 8);
  expect([before > 12, stepsApart() <= 8]).toEqual([true, true]);

  Object.assign(state.director, { beat: 'relief', seconds: 0 });
  hold(game, 10);
  expect(stepsApart()).toBeGreaterThan(10);
});
