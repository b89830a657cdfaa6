import { describe, expect, test } from 'vitest';
import { HUNTER, HUNTER_NUMBERS } from '../../src/game/creatures/hunter.ts';
import { placeOf } from '../../src/game/level/places.ts';
import { bearingTo, distanceBetween, poseAt } from '../../src/game/level/pose.ts';
import { isHiddenDoor } from '../../src/game/rules/game.ts';
import { PLAYER } from '../../src/game/rules/tuning.ts';
import { captionOf } from '../../src/game/text/captions.ts';
import { resultLabels } from '../../src/game/text/catalogue.ts';
import { floorLevel, hold, landed, press, scene, typesOf } from './scene.ts';

const moodsIn = (events) => events.filter(({ type }) => type === 'mood').map(({ mood }) => mood);
const first = (game) => game.state.creatures[0];

describe('the Hunter', () => {
  const aroundTheCorner = (door = '.') =>
    scene([
      `
      #########
      #S.....##
      ######${door}##
      ##h.H..##
      ##.######
      ##E######
      #########`,
    ]);

  test('is faster than a walk and slower than a run', () => {
    expect([PLAYER.walkSpeed, HUNTER_NUMBERS.chaseSpeed, PLAYER.runSpeed].toSorted()).toEqual([
      PLAYER.walkSpeed,
      HUNTER_NUMBERS.chaseSpeed,
      PLAYER.runSpeed,
    ]);
  });

  test('sleeps, wakes and roams between its haunts, knowing nothing of a quiet player', () => {
    const game = aroundTheCorner();
    hold(game, 2, { walk: 1 });
    hold(game, 6, { walk: -1 });
    expect(first(game)).toMatchObject({ mood: 'sleeping', travelled: 0 });
    expect(moodsIn(hold(game, 9))).toEqual(['roaming']);
    expect(first(game).travelled).toBeGreaterThan(3);
  });

  test('hears running along corridors, and goes to where the noise was', () => {
    const game = aroundTheCorner();
    expect(moodsIn(hold(game, 0.7, { walk: 1, run: true }))).toEqual(['following']);
    expect(first(game).path[0]).toBe(game.level.maze.cellAt(3, 1));
  });

  test('hears less through a door', () => {
    const game = aroundTheCorner('+');
    expect(moodsIn(hold(game, 0.7, { walk: 1, run: true }))).toEqual([]);
  });

  test('does not hear through a wall', () => {
    const game = scene`
      ##########
      #S.......#
      ########.#
      #H.......#
      #E########
      ##########`;
    expect(moodsIn(hold(game, 0.7, { walk: 1, run: true }))).toEqual([]);
  });

  test('follows the ring of a gem, and searches there', () => {
    const game = scene`
      ########
      #S*....#
      #.####.#
      #.#H...#
      #.######
      #....E##
      ########`;
    hold(game, 0.4, { walk: 1 });
    expect(first(game).mood).toBe('following');
    Object.assign(game.state.player.pose, { x: 4.5, y: 5.5 });
    expect(moodsIn(hold(game, 12.5))).toEqual(['searching', 'roaming']);
  });

  const faceToFace = () => {
    const game = scene`
      ###########################
      #H...S...................E#
      ###########################`;
    first(game).mood = 'searching';
    game.state.progress.hearts = 2;
    return game;
  };

  test('roars before it charges, and does not move while it roars', () => {
    const game = faceToFace();
    expect(moodsIn(hold(game, 0.9))).toEqual(['roaring']);
    expect(first(game).travelled).toBe(0);
    expect(moodsIn(hold(game, 0.2))).toEqual(['chasing']);
  });

  test('cannot catch a player who runs', () => {
    const game = faceToFace();
    expect(typesOf(hold(game, 12, { walk: 1, run: true }))).toContain('finish');
    expect(game.state.timesCaught).toBe(0);
  });

  test('takes a heart and sends the player back with the map kept, until no heart is left', () => {
    const game = faceToFace();
    const { state } = game;
    hold(game, 0.5, { walk: 1 });
    const seen = state.seen.size;
    const events = typesOf(hold(game, 9, {}, () => typesOf(game.events).includes('return')));
    expect(events).toContain('caught');
    expect(state).toMatchObject({
      progress: { hearts: 1 },
      player: { pose: game.level.landing },
      seen: { size: seen },
    });
    expect(first(game)).toMatchObject({ mood: 'sleeping', cell: game.level.lairs[0].cell });
    hold(game, 20, { walk: -1 });
    expect(state).toMatchObject({ phase: 'over', outcome: 'lost', progress: { hearts: 0 } });
  });

  test('searches where it last saw the player, not where they are', () => {
    const game = scene`
      #########
      #H...S..#
      #######.#
      #E......#
      #########`;
    first(game).mood = 'searching';
    hold(game, 0.5);
    Object.assign(game.state.player.pose, { x: 2.5, y: 3.5 });
    hold(game, 5, {}, () => first(game).mood === 'searching');
    expect(first(game)).toMatchObject({ mood: 'searching', cell: game.level.maze.start });
  });

  test('opens a door in its way', () => {
    const game = aroundTheCorner('+');
    Object.assign(first(game), {
      mood: 'following',
      path: [
        [6, 1],
        [6, 2],
        [6, 3],
        [5, 3],
      ].map(([x, y]) => game.level.maze.cellAt(x, y)),
    });
    expect(typesOf(hold(game, 3))).toContain('door-open');
    expect(first(game).pose.y).toBeLessThan(2.5);
  });

  test('goes the long way round a low wall, to a noise just across it', () => {
    const level = floorLevel('ramparts');
    const { grid } = level.maze;
    expect(level.lowWalls.length).toBeGreaterThan(1);
    for (const { cell, side } of level.lowWalls) {
      const across = grid.step(cell, side);
      const game = landed({ ...level, rules: { ...level.rules, pressure: 0 }, alcoves: new Map() });
      const hunter = Object.assign(first(game), { cell, mood: 'roaming', pose: poseAt(placeOf(grid, cell)) });
      HUNTER.hear(game, hunter, { cell: across, range: 3 });
      const walked = new Set();
      hold(game, 90, {}, () => walked.add(hunter.cell).has(across));
      expect(walked.has(across)).toBe(true);
      expect(walked.size).toBeGreaterThan(8);
    }
  });

  const byAnAlcove = (hunter) => {
    const game = scene([
      `
      ################
      #h...S....${hunter}#
      #E###a##########
      ################`,
    ]);
    Object.assign(game.state.player.pose, { heading: Math.PI / 2 });
    return game;
  };

  test('passes a player who stepped into an alcove unseen, within two cells of them', () => {
    const game = byAnAlcove('....H');
    hold(game, 0.6, { walk: 1 });
    let nearest = Infinity;
    const events = hold(game, 40, {}, () => {
      nearest = Math.min(nearest, distanceBetween(first(game).pose, game.state.player.pose));
      return false;
    });
    expect(nearest).toBeLessThan(1.3);
    expect(moodsIn(events)).not.toContain('roaring');
  });

  test('follows a player whom it saw go into an alcove', () => {
    const game = byAnAlcove('H....');
    Object.assign(first(game), { mood: 'searching' }).pose.heading = Math.PI;
    hold(game, 0.1);
    hold(game, 0.32, { walk: 1 });

    expect(typesOf(hold(game, 6))).toContain('caught');
  });

  test('is in view of the player that it has caught', () => {
    const game = faceToFace();
    hold(game, 9, {}, () => game.state.player.caught > 0.5);
    expect(Math.abs(bearingTo(game.state.player.pose, first(game).pose))).toBeLessThan(0.05);
  });

  test('is heard from along the corridor, and not from where it stands', () => {
    const { heard } = hold(aroundTheCorner(), 2).find(({ type }) => type === 'creature-sound');
    expect(heard).toEqual({ from: { x: 3.5, y: 1.5, z: 0 }, distance: 9, muffled: false });
  });

  test('on the last floor sleeps through everything but the taking of the key', () => {
    const game = scene(
      [
        `
        ##########
        #S.....k.#
        ###H####E#
        ##########`,
      ],
      { keyWakes: true, pressure: 1 },
    );
    hold(game, 1.2, { walk: 1, run: true });
    expect(moodsIn(hold(game, 20))).toEqual([]);
    expect(moodsIn(hold(game, 1, { walk: 1 }))).toEqual(['roaming']);
  });
});

describe('the Warden', () => {
  const keep = () => scene`
    ##############
    #w.....W.#..H#
    ####.#.###.###
    ####S#.....#E#
    ######.......#
    ##############`;

  test('walks the same round again and again', () => {
    const game = keep();
    game.state.creatures[0].seconds = -1000;
    Object.assign(game.state.player.pose, { x: -5, y: -5 });
    const warden = game.state.creatures[1];
    const columns = [7];
    for (let i = 0; i < 1600; i++) {
      press(game, {});
      if (columns.at(-1) !== warden.cell % 14) columns.push(warden.cell % 14);
    }
    expect(columns.join('')).toMatch(/^(765432123456){2}/);
  });

  test('rings for the Hunter on seeing the player, and then not again for a good while', () => {
    const game = keep();
    const [hunter, warden] = game.state.creatures;
    Object.assign(warden, { pose: { ...warden.pose, heading: Math.PI } });
    hold(game, 0.5);
    expect(warden.mood).toBe('patrolling');
    Object.assign(game.state.player.pose, { x: 4.5, y: 1.5 });
    expect(hold(game, 0.1).map(captionOf)).toContain('The Warden rings its bell');
    expect(hunter.mood).toBe('following');
    expect(hunter.path[0]).toBe(warden.cell);
    hunter.seconds = -1000;
    expect(moodsIn(hold(game, 40))).toEqual(['patrolling']);
  });
});

describe('the Rat', () => {
  const larder = () => scene`
    ###############
    #S......R..?r.#
    #E#############
    ###############`;

  test('steals its gem when the player comes, and gives away the secret door that it flees through', () => {
    const game = larder();
    const door = game.level.maze.cellAt(11, 1);
    expect(typesOf(hold(game, 3))).not.toContain('gem-stolen');
    expect(typesOf(hold(game, 1.6, { walk: 1 }))).toContain('gem-stolen');
    expect(isHiddenDoor(game, door)).toBe(true);
    expect(typesOf(hold(game, 3))).toContain('secret-shown');
    expect(isHiddenDoor(game, door)).toBe(false);
    expect(first(game).mood).toBe('cowering');
    expect(game.state.gems[0]).toMatchObject({ status: 'carried', x: 12.5 });
  });

  test('gives the gem up when it is caught, and does no harm', () => {
    const game = larder();
    hold(game, 6, { walk: 1 });
    press(game, { use: true });
    expect(typesOf(hold(game, 3, { walk: 1 }))).toContain('gem');
    expect([game.state.gems[0].status, first(game).mood, game.state.timesCaught]).toEqual(['taken', 'sniffing', 0]);
  });

  test('puts the gem back when creatures are switched off, which labels the result', () => {
    const game = larder();
    hold(game, 2, { walk: 1 });
    game.assists = { ...game.assists, creaturesOff: true };
    press(game, {});
    expect(game.state).toMatchObject({ creatures: [], gems: [{ status: 'loose', x: 8.5 }] });
    expect(resultLabels(game)).toEqual(['creatures off']);
  });
});
