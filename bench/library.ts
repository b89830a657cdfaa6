// Times the built package beside its peers.
// Usage: npm run bench -- [generate|solve|router|view|dungeon|layouts|growth|footprint]...
import { deepEqual } from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import {
  ALGORITHMS,
  createRouter,
  dungeon,
  fieldOfView,
  fromTiles,
  generate,
  LAYOUTS,
  type Layout,
  type Maze,
  SHAPES,
  solve,
  toTiles,
} from 'mazewright';
import { build } from 'vite';
import { randomStream } from '../src/random/seed.ts';
import * as peers from './peers.ts';
import { figure, race, row, table } from './timing.ts';

const random = randomStream(1, 'bench');

const comparisons = () => table('Work', 'Peer', 'Ours, ms', 'Peer, ms', 'Ratio', 'Target');
function compare(work: string, peer: string, target: number, [ours, theirs]: number[], per = 1): void {
  row(work, peer, ours / per, theirs / per, `${figure(theirs / ours)}×`, `${target}×`);
}

function openCell(maze: Maze): number {
  for (;;) {
    const cell = random.below(maze.cellCount);
    if (maze.isOpen(cell)) return cell;
  }
}
const pairsIn = (maze: Maze, count: number) => Array.from({ length: count }, () => [openCell(maze), openCell(maze)]);
const blocks = (loops: number) => generate({ width: 256, height: 256, walls: 'block', loops, seed: 1 });
const sized = (shape: (typeof SHAPES)[number], side: number) =>
  shape === 'polar' ? { shape, rings: Math.round(side * 0.585) } : { shape, width: side, height: side };

const sections: Record<string, () => unknown> = {
  generate() {
    comparisons();
    let seed = 0;
    for (const [side, target] of [
      [16, 1],
      [256, 3],
      [1024, 8],
    ]) {
      const ours = () => toTiles(generate({ algorithm: 'eller', width: side, height: side, seed: seed++ }));
      compare(`eller + toTiles, ${side}²`, 'rot-js', target, race([ours, () => peers.rotEller(side)]));
    }
    const backtracker = () => generate({ width: 1024, height: 1024, seed: 1 });
    compare('backtracker, 1024²', 'maze-generation', 15, race([backtracker, () => peers.peerBacktracker(1024)]));

    table('Backtracker, a million cells', 'ns a cell', 'Against squares (target: 1.5×)');
    const times = race(SHAPES.map((shape) => () => generate({ ...sized(shape, 1024), seed: 1 })));
    const perCell = SHAPES.map((shape, i) => (1e6 * times[i]) / generate(sized(shape, 1024)).cellCount);
    for (const [i, shape] of SHAPES.entries()) row(shape, perCell[i], `${figure(perCell[i] / perCell[0])}×`);
  },

  solve() {
    comparisons();
    const maze = blocks(0);
    const pairs = [[maze.start, maze.goals[0]], ...pairsIn(maze, 3)];
    const solvers = [
      (from, to) => solve(maze, { from, to })?.length,
      peers.pathfindingSolver(maze),
      peers.easystarSolver(maze),
    ];
    const works = solvers.map((solver) => () => pairs.map(([from, to]) => solver(from, to)));
    for (const work of works) deepEqual(work(), works[0]());
    const [ours, pathfinding, easystar] = race(works);
    compare('one solve, 513² tiles', 'pathfinding', 30, [ours, pathfinding], pairs.length);
    compare('one solve, 513² tiles', 'easystarjs', 30, [ours, easystar], pairs.length);
  },

  router() {
    comparisons();
    for (const [name, loops, target] of [
      ['perfect', 0, 50],
      ['braided', 1, 5],
    ] as const) {
      const maze = blocks(loops);
      const pairs = pairsIn(maze, 100);
      const router = createRouter(maze);
      const routers = [(from, to) => router.route(from, to)?.length, peers.l1Router(maze)];
      const works = routers.map((route) => () => pairs.map(([from, to]) => route(from, to)));
      deepEqual(works[0](), works[1]());
      compare(`router query, ${name} 513²`, 'l1-path-finder', target, race(works), pairs.length);
      compare(
        `router preparation, ${name}`,
        'l1-path-finder',
        2,
        race([() => createRouter(maze), peers.l1Preparer(maze)]),
      );
    }
  },

  view() {
    comparisons();
    const pillars = fromTiles({
      width: 200,
      height: 200,
      tiles: new Uint8Array(200 * 200).map(() => +random.chance(0.08)),
    });
    for (const [name, maze, radius] of [
      ['pillars', pillars, 10],
      ['pillars', pillars, 40],
      ['dungeon', dungeon({ seed: 1, slots: [8, 8] }), 10],
    ] as const) {
      const eyes = pairsIn(maze, 100).flat();
      const views = [(eye: number) => fieldOfView(maze, eye, radius), peers.rotFieldOfView(maze)];
      const works = views.map((view) => () => eyes.map((eye) => view(eye, radius).length));
      compare(`fieldOfView, ${name}, radius ${radius}`, 'rot-js', 2, race(works), eyes.length);
    }
  },

  dungeon() {
    comparisons();
    let seed = 0;
    const batch = (make: () => unknown) => () => {
      for (let i = 0; i < 260; i++) make();
    };
    for (const [name, depths] of [
      ['depth 1', 1],
      ['depths 1 to 26', 26],
    ] as const) {
      const ours = () => dungeon({ seed: ++seed, depth: 1 + (seed % depths) });
      compare(`dungeon, 80×23, ${name}`, 'rot-js Rogue', 2, race([batch(ours), batch(peers.rotRogue)]), 260);
    }
    table('Slots', 'ms', 'µs a slot');
    for (const side of [3, 10, 30, 100]) {
      const [ms] = race([() => dungeon({ seed: seed++, depth: 12, slots: [side, side] })]);
      row(`${side}×${side}`, ms, (1000 * ms) / side ** 2);
    }
  },

  layouts() {
    comparisons();
    let seed = 0;
    const make =
      (layout: Layout, width: number, height: number, locks = 0) =>
      () =>
        dungeon({ layout, width, height, locks, seed: seed++ });
    compare(
      'caves, 80×50',
      'rot-js Cellular with connect',
      10,
      race([make('caves', 80, 50), () => peers.rotCaves(80, 50)]),
    );
    compare('rooms, 80×50', 'rot-js Digger', 10, race([make('rooms', 80, 50), () => peers.rotDigger(80, 50)]));
    table('ns a tile', '80×50', '2048²', 'Growth (target: 2×)', '80×50 with 3 locks');
    for (const layout of LAYOUTS.slice(1)) {
      const [small, large, locked] = race([make(layout, 80, 50), make(layout, 2048, 2048), make(layout, 80, 50, 3)]);
      const [usual, huge] = [(1e6 * small) / 4000, (1e6 * large) / 2048 ** 2];
      row(layout, usual, huge, `${figure(huge / usual)}×`, (1e6 * locked) / 4000);
    }
  },

  growth() {
    const sides = [32, 256, 1024, 4096];
    table('ns a cell', ...sides.map((side) => `${side}²`));
    for (const algorithm of ALGORITHMS) {
      let seed = 0;
      const time = (side: number) => {
        if (algorithm === 'aldous-broder' && side > 1024) return 'refused';
        const make = () => generate({ algorithm, width: side, height: side, seed: seed++ });
        return (1e6 * race([make], { rounds: 1 })[0]) / side ** 2;
      };
      row(algorithm, ...sides.map(time));
    }
  },

  async footprint() {
    const bundled = await build({
      configFile: false,
      logLevel: 'silent',
      build: { write: false, rolldownOptions: { input: 'bench/generate-only.js' } },
    });
    const { code } = bundled.output[0];
    // A process inherits its parent's peak, so a small shell stands between this one and the one that is measured.
    const peak = execSync(`"${process.execPath}" --input-type=module - 4096 && exit`, { input: code });
    table('Footprint', 'Measured', 'Limit');
    row('`import { generate }`, gzipped', `${figure(gzipSync(code).length / 1000)} KB`, '16 KB');
    row('Process memory, backtracker at 4096²', `${figure(Number(peak) / 1e6)} MB`, '150 MB');
  },
};

// Every shape goes through the code first, so that the engine cannot specialise it for squares.
for (const shape of SHAPES) {
  for (const storeys of [1, 2]) {
    const maze = generate({ ...sized(shape, 100), storeys, loops: 0.2, seed: 1 });
    solve(maze);
    createRouter(maze).route();
  }
}
const chosen = Object.keys(sections).filter((name) => process.argv.includes(name));
for (const name of chosen.length > 0 ? chosen : Object.keys(sections)) await sections[name]();
