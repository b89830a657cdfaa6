import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createMap,
  createRandom,
  createRouter,
  distances,
  doorways,
  dungeon,
  fieldOfView,
  fleeField,
  generate,
  lineOfSight,
  solve,
  stepDown,
} from '../../src/index.ts';
import { refusal } from '../reference.ts';

const WALL = Infinity;
const PALETTES = [[1], [1], [0.25], [1, 1, 3, 9], [0.25, 0.3, 1.7], [1, 1.001, 1.002], [1, 1, 5000]];
const MOVES = [
  {},
  {},
  { diagonal: true },
  { diagonal: true },
  ...['one', 'both'].map((cutCorners) => ({ diagonal: true, cutCorners })),
];

/** Rows of costs: scattered walls, and some bars and slopes of wall. */
function randomRows(random, palette, longest = 14) {
  const [width, height] = [1 + random.below(longest), 1 + random.below(longest)];
  const share = random.pick([0, 0.03, 0.1, 0.25, 0.4]);
  const rows = Array.from({ length: height }, () =>
    Array.from({ length: width }, () => (random.chance(share) ? WALL : random.pick(palette))),
  );
  for (let bars = random.below(longest / 2); bars > 0; bars--) {
    const [east, south] = [random.below(3) - 1, random.below(2)];
    let [x, y] = [random.below(width), random.below(height)];
    for (let left = random.below(longest); left > 0 && rows[y]?.[x]; left--, x += east, y += south) rows[y][x] = WALL;
  }
  rows[0][0] = palette[0];
  // Repeated rows make tall rooms and corridors.
  return random.chance(0.4) ? rows.flatMap((row) => Array.from({ length: 1 + random.below(6) }, () => [...row])) : rows;
}

/** The cost of one step by the rows alone, or Infinity where it is not allowed. */
function stepCost(rows, from, to, { diagonal, cutCorners = 'never' }) {
  const width = rows[0].length;
  const [x, y, u, v] = [from % width, Math.floor(from / width), to % width, Math.floor(to / width)];
  if (Math.max(Math.abs(u - x), Math.abs(v - y)) !== 1 || !rows[v]) return WALL;
  if (u === x || v === y) return rows[v][u];
  const walls = (rows[y][u] === WALL) + (rows[v][x] === WALL);
  return diagonal && walls <= { never: 0, one: 1, both: 2 }[cutCorners] ? rows[v][u] * Math.SQRT2 : WALL;
}

/** The plainest search: relax until nothing changes. */
function referenceField(rows, sources, moves, avoid = []) {
  const width = rows[0].length;
  const field = new Array(width * rows.length).fill(WALL);
  for (const source of sources) field[source] = 0;
  const waiting = [...sources];
  for (const cell of waiting) {
    for (const next of [-width, 0, width].flatMap((down) => [cell + down - 1, cell + down, cell + down + 1])) {
      const total = field[cell] + stepCost(rows, cell, next, moves);
      if (!(total < field[next] - 1e-9) || avoid.includes(next)) continue;
      field[next] = total;
      waiting.push(next);
    }
  }
  return field;
}

const costOf = (rows, cells, moves) =>
  cells.slice(1).reduce((sum, cell, i) => sum + stepCost(rows, cells[i], cell, moves), 0);
const openCells = (rows) => rows.flat().flatMap((cost, cell) => (cost < WALL ? [cell] : []));
const mapOf = (rows) => createMap(rows, { cost: (cost) => cost });

/** Every cell of a route from its turns, which must be true turns joined by straight lines. */
function filledIn(map, turns) {
  const cells = [turns[0]];
  let heading = '';
  for (const turn of turns.slice(1)) {
    const [from, to] = [map.pointOf(cells.at(-1)), map.pointOf(turn)];
    const [east, south] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
    expect([heading, '0,0']).not.toContain(`${east},${south}`);
    heading = `${east},${south}`;
    const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    for (let i = 1; i <= steps; i++) cells.push(map.cellAt(from.x + i * east, from.y + i * south));
    expect(cells.at(-1)).toBe(turn);
  }
  return cells;
}

function expectCheapest(route, cells, { rows, from, goals, moves, least }) {
  if (least === WALL) return expect(route).toBeNull();
  const found = [cells[0], goals.includes(cells.at(-1)), route.length - least, costOf(rows, cells, moves) - least];
  expect(found).toEqual([from, true, expect.closeTo(0, 6), expect.closeTo(0, 6)]);
}

const forSeeds = (numRuns, check) =>
  fc.assert(
    fc.property(fc.nat(), (seed) => check(createRandom(seed))),
    { numRuns },
  );

test.each([
  ['small', 14, 300],
  ['larger', 45, 50],
])('routes on %s maps are the cheapest, through random changes', (_, longest, runs) =>
  forSeeds(runs, (random) => {
    const [palette, moves] = [random.pick(PALETTES), random.pick(MOVES)];
    const rows = randomRows(random, palette, longest);
    const map = mapOf(rows);
    const router = createRouter(map, moves);
    for (let round = 0; round < 4; round++) {
      const open = openCells(rows);
      const from = random.pick(open);
      const field = referenceField(rows, [from], moves);
      for (let query = 0; query < 8; query++) {
        const goals = Array.from({ length: query === 7 ? 3 : 1 }, () => random.pick(open));
        const to = goals.length > 1 ? goals : goals[0];
        const truth = { rows, from, goals, moves, least: Math.min(...goals.map((goal) => field[goal])) };
        for (const route of [solve(map, { from, to, ...moves }), router.route(from, to)]) {
          expectCheapest(route, route?.cells, truth);
        }
        const turns = router.waypoints(from, to);
        expectCheapest(turns, turns && filledIn(map, turns.cells), truth);
      }
      for (let changes = random.below(4); changes > 0 && map.cellCount > 1; changes--) {
        const { x, y } = map.pointOf(1 + random.below(map.cellCount - 1));
        rows[y][x] = random.pick([WALL, ...palette]);
        map.set(map.cellAt(x, y), { cost: rows[y][x] });
      }
    }
  }),
);

test('a prepared router agrees with a flood on large, varied ground', () =>
  forSeeds(40, (random) => {
    const rows = randomRows(random, [1], 160);
    const [map, open] = [mapOf(rows), openCells(rows)];
    const router = createRouter(map);
    for (let round = 0; round < 5; round++) {
      const from = random.pick(open);
      const [field, goals] = [distances(map, from), Array.from({ length: 60 }, () => random.pick(open))];
      expect(goals.map((to) => router.waypoints(from, to)?.length ?? -1)).toEqual(goals.map((to) => field[to]));
    }
  }));

test('distances agree with a plain search, and stepping down them takes a cheapest way', () =>
  forSeeds(200, (random) => {
    const moves = random.pick(MOVES);
    const rows = randomRows(random, random.pick(PALETTES));
    const [map, open] = [mapOf(rows), openCells(rows)];
    const sources = Array.from({ length: 1 + random.below(3) }, () => random.pick(open));
    const limit = random.pick([undefined, 4.0501]);
    const truth = referenceField(rows, sources, moves).map((cost) => (cost < (limit ?? WALL) ? cost : -1));
    const field = distances(map, sources, { ...moves, limit });
    expect([...field]).toEqual(truth.map((cost) => expect.closeTo(cost, 6)));
    const way = [random.pick(open.filter((cell) => field[cell] >= 0))];
    while (field[way[0]] > 0) way.unshift(stepDown(map, field, way[0], moves));
    expect(costOf(rows, way, moves)).toBeCloseTo(field[way.at(-1)], 6);
    expect(stepDown(map, field, way[0], moves)).toBe(way[0]);
  }));

test('a query keeps out of taken cells, and goes as near as it can to a goal that it cannot reach', () =>
  forSeeds(200, (random) => {
    const moves = random.pick(MOVES);
    const rows = randomRows(random, random.pick(PALETTES));
    const [map, open] = [mapOf(rows), openCells(rows)];
    const [from, to] = [random.pick(open), random.below(map.cellCount)];
    const avoid = open.filter(() => random.chance(0.2));
    const field = referenceField(
      rows,
      [from],
      moves,
      avoid.filter((cell) => cell !== to),
    );
    const route = createRouter(map, moves).route(from, to, { avoid: new Set(avoid), nearest: true });
    const gap = (cell) => Math.hypot(map.pointOf(cell).x - map.pointOf(to).x, map.pointOf(cell).y - map.pointOf(to).y);
    const end = route.cells.at(-1);
    expect(gap(end)).toBeCloseTo(Math.min(...open.filter((cell) => field[cell] < WALL).map(gap)), 9);
    expect(route.partial).toBe(end === to ? undefined : true);
    expectCheapest(route, route.cells, { rows, from, goals: [end], moves, least: field[end] });
    expect(route.cells.slice(1, -1).filter((cell) => avoid.includes(cell))).toEqual([]);
  }));

test('cells can be avoided in a maze of any shape', () => {
  const maze = generate({ shape: 'hex', storeys: 2, loops: 1, seed: 1 });
  const { cells, length } = solve(maze);
  expect(solve(maze, { maxCells: 1e6 }).length).toBe(length);
  const other = solve(maze, { avoid: [cells[9]] }).cells;
  expect(other).not.toContain(cells[9]);
  expect(other.slice(1).every((cell, i) => maze.links(other[i]).includes(cell))).toBe(true);
});

test('a query gives up at its limit, or goes as far as it got', () => {
  const map = createMap(['.'.repeat(50)]);
  expect(solve(map, { from: 0, to: 49, maxCells: 10 })).toBeNull();
  expect(solve(map, { from: 0, to: 49, maxCells: 10, nearest: true })).toMatchObject({ length: 9, partial: true });
  expect(solve(map, { from: 0, to: 49, maxCells: 50 }).length).toBe(49);
});

test('a fugitive slips past the danger and out of a corner', () => {
  const map = createMap([`....${'.'.repeat(40)}`, `....${'#'.repeat(40)}`]);
  const field = fleeField(map, distances(map, map.cellAt(2, 1)));
  let cell = map.cellAt(0, 0);
  for (let i = 0; i < 60; i++) cell = stepDown(map, field, cell);
  expect(cell).toBe(map.cellAt(43, 0));
});

test('lineOfSight is true exactly for the cells of the field of view', () =>
  forSeeds(120, (random) => {
    const thin = () => generate({ width: 9, height: 9, loops: 1, algorithm: 'division', seed: random.bits() });
    const map = random.chance(0.1) ? thin() : mapOf(randomRows(random, [1], 30));
    const cells = Array.from({ length: map.cellCount }, (_, cell) => cell);
    for (let i = 0; i < 4; i++) {
      const eye = random.pick(cells);
      expect(cells.filter((cell) => lineOfSight(map, eye, cell))).toEqual(fieldOfView(map, eye).sort((a, b) => a - b));
    }
  }));

test('sight does not pass through a diagonal wall', () => {
  expect(fieldOfView(createMap(['..#', '.#.', '#..']), 0).filter((cell) => [5, 7, 8].includes(cell))).toEqual([]);
});

test.each([
  [1, 4],
  [0.25, 1],
])('a route goes round a swamp where the ground costs %s', (ground, length) => {
  const map = createMap(['...', '.~.', '...'], { cost: (tile) => (tile === '~' ? 9 : ground) });
  for (const route of [solve(map, { from: 3, to: 5 }), createRouter(map).route(3, 5)])
    expect(route.length).toBe(length);
});

test('bad costs, rows and options are refused by name', () => {
  const map = createMap(['..', '..']);
  for (const cost of [0, -1, Number.NaN, undefined, '2']) {
    expect(refusal(() => createMap(['..', '.~'], { cost: (tile) => (tile === '~' ? cost : 1) })).message).toContain(
      'at 1,1',
    );
    if (cost !== undefined) expect(refusal(() => map.set(1, { cost })).message).toContain('at 1,0');
  }
  const refused = [
    [() => createMap(['..', '...']), 'row 1 has 3'],
    [() => createMap([]), 'at least one tile'],
    [() => createMap('..\n..'), 'a list of rows'],
    [() => createMap({ width: 2, height: 2, tiles: [0] }), 'does not match'],
    [() => createMap(generate()), 'block walls'],
    [() => createMap(['.'], { costs: {} }), '"costs"'],
    [() => createMap(['.'], { cost: { '.': 1 } }), 'cost must be a function'],
    [() => createMap(['.'], { doorsStopSight: true }), 'needs a dungeon'],
    [() => map.set(0, { solid: true }), '"solid"'],
    [() => solve(map, { to: 1 }), 'from is needed'],
    [() => solve(map, { from: 0, to: [1, 9] }), 'not 9'],
    [() => solve(map, { from: 0, to: 1, cutCorners: 'one' }), 'needs diagonal'],
    [() => createRouter(map).route(0, 1, { avoid: 2 }), 'avoid must be a list'],
    [() => stepDown(map, [0], 0), 'field must be'],
    [() => createRandom([1, 2]), 'four integers'],
  ];
  for (const [call, words] of refused) expect(refusal(call).message).toContain(words);
});

test('every kind of source gives the same map', () => {
  const sources = [
    ['. #', '🌲..'],
    [
      [0, false, 1],
      [true, 0, 0],
    ],
    { width: 3, height: 2, tiles: Uint8Array.of(0, 0, 7, 1, 0, 0) },
  ];
  for (const source of sources) expect([...createMap(source).costs]).toEqual([1, 1, WALL, WALL, 1, 1]);
});

test('a router follows a door as it shuts and opens', () => {
  const map = createMap(['.....', '..#..', '..#..']);
  const router = createRouter(map);
  map.set(2, { cost: WALL });
  expect(router.route(0, 4)).toBeNull();
  map.set(2, { cost: 1 });
  expect(router.route(0, 4).length).toBe(4);
});

test('a window stops routes and a curtain stops sight', () => {
  const map = createMap(['.W.', '###', '.C.'], {
    cost: (tile) => ('W#'.includes(tile) ? WALL : 1),
    opaque: (tile) => 'C#'.includes(tile),
  });
  expect([solve(map, { from: 0, to: 2 }), lineOfSight(map, 0, 2)]).toEqual([null, true]);
  expect([solve(map, { from: 6, to: 8 }).length, lineOfSight(map, 6, 8), lineOfSight(map, 7, 8)]).toEqual([
    2,
    false,
    true,
  ]);
});

test("changing the caller's rows or a returned array changes no later answer", () => {
  const rows = [
    [0, 0, 0],
    [0, 0, 0],
  ];
  const map = createMap(rows);
  const router = createRouter(map);
  const ask = () => [router.route(0, 5).cells, router.waypoints(0, 5).cells, distances(map, 0), fieldOfView(map, 0)];
  const before = structuredClone(ask());
  rows[0].fill(1);
  for (const list of ask()) list.fill(9);
  expect(ask()).toEqual(before);
});

test('a secret door stops sight, and the doors of a dungeon can stop sight and routes', () => {
  const level = dungeon({ seed: 2, depth: 26, slots: [6, 6] });
  const [secret, plain] = [true, false].map((wanted) =>
    doorways(level).find((door) => door.secret === wanted && level.linkCount(door.cell) === 2),
  );
  const seesThrough = (map) => [secret, plain].map(({ cell }) => lineOfSight(map, ...level.links(cell)));
  const strict = createMap(level, { doorsStopSight: true, secretDoorsStopRoutes: true });
  expect([level, createMap(level), strict].map(seesThrough)).toEqual([
    [false, true],
    [false, true],
    [false, false],
  ]);
  expect([createMap(level).cost(secret.cell), strict.cost(secret.cell)]).toEqual([1, WALL]);
  expect(solve(createMap(level)).length).toBe(solve(level).length);
});

test('a random stream repeats from its seed, and goes on from a saved state', () => {
  const [first, again] = [createRandom(7), createRandom('7')];
  expect(first.below(1000)).toBe(again.below(1000));
  expect(createRandom(JSON.parse(JSON.stringify(first.state()))).fraction()).toBe(again.fraction());
});
