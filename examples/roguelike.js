// A small roguelike for the terminal: node roguelike.js [SEED]
// Arrows or hjklyubn move, walking into a door opens it, c shuts doors, . waits and q quits. Reach the stairs, >.
import { emitKeypressEvents } from 'node:readline';
import { styleText } from 'node:util';
import {
  createMap,
  createRandom,
  createRouter,
  distances,
  dungeon,
  fieldOfView,
  fleeField,
  lineOfSight,
  stepDown,
} from 'mazewright';

/** What each of the game's own tiles costs to enter, and whether it stops sight. */
const TILES = {
  '#': { cost: Infinity, opaque: true, colour: 'white' },
  '.': { cost: 1, opaque: false, colour: 'white' },
  '~': { cost: 3, opaque: false, colour: 'yellow' },
  '+': { cost: Infinity, opaque: true, colour: 'cyan' },
  "'": { cost: 1, opaque: false, colour: 'cyan' },
  '>': { cost: 1, opaque: false, colour: 'green' },
};
const STEPS = { h: [-1, 0], j: [0, 1], k: [0, -1], l: [1, 0], y: [-1, -1], u: [1, -1], b: [-1, 1], n: [1, 1] };
const ARROWS = { left: 'h', down: 'j', up: 'k', right: 'l' };
const MOVES = { diagonal: true };
const SIGHT = 7;

const seed = process.argv[2] ?? Date.now();
const random = createRandom(seed);
const level = dungeon({ layout: 'rooms', width: 60, height: 20, seed });
const { width, height } = level;
const tiles = Array.from({ length: level.cellCount }, (_, cell) => {
  if (cell === level.goals[0]) return '>';
  if (!level.isOpen(cell)) return '#';
  if (level.tileAt(cell).endsWith('door')) return '+';
  return level.tileAt(cell) === 'floor' && random.chance(0.15) ? '~' : '.';
});
const map = createMap({ width, height, tiles }, { cost: (t) => TILES[t].cost, opaque: (t) => TILES[t].opaque });
const router = createRouter(map, MOVES);

const player = { cell: level.start, health: 12 };
const lairs = random.shuffle([...tiles.keys()].filter((cell) => tiles[cell] === '.' && cell !== player.cell));
let monsters = lairs.slice(0, 8).map((cell) => ({ cell, health: 3, time: 0, quarry: undefined }));
const known = new Set();
let news = [`Seed ${seed}. Find the stairs.`];

function setTile(cell, tile) {
  tiles[cell] = tile;
  map.set(cell, { cost: TILES[tile].cost, opaque: TILES[tile].opaque });
}

const monsterAt = (cell) => monsters.find((monster) => monster.cell === cell);

/** Where a monster goes: away if it is hurt, and otherwise to where it last saw the player, round the others. */
function nextCell(monster) {
  const avoid = monsters.map(({ cell }) => cell);
  if (lineOfSight(map, monster.cell, player.cell)) monster.quarry = player.cell;
  if (monster.quarry === undefined) return monster.cell;
  if (monster.health === 1) {
    const away = fleeField(map, distances(map, player.cell, { ...MOVES, limit: 30 }), MOVES);
    return stepDown(map, away, monster.cell, { ...MOVES, avoid: [...avoid, player.cell] });
  }
  const next = router.route(monster.cell, monster.quarry, { avoid, nearest: true, maxCells: 400 }).cells[1];
  return next === undefined || monsterAt(next) ? monster.cell : next;
}

/** Each monster spends the time that the player took, so mud slows both alike. */
function moveMonsters(time) {
  for (const monster of monsters) {
    for (monster.time += time; monster.time >= 1; ) {
      const next = nextCell(monster);
      monster.time -= next === player.cell || next === monster.cell ? 1 : map.cost(next);
      if (next !== player.cell) {
        monster.cell = next;
      } else if (random.chance(0.5)) {
        player.health--;
        news.push('A goblin bites.');
      }
    }
  }
}

/** Hits, opens or steps, and returns the time that it took. */
function act([east, south]) {
  const cell = player.cell + south * width + east;
  const cutsCorner = !map.isOpen(player.cell + east) || !map.isOpen(player.cell + south * width);
  if (east && south && cutsCorner) return 0;
  const monster = monsterAt(cell);
  if (monster) {
    monster.health--;
    news.push(['The goblin dies.', 'The goblin flees.', 'You hit the goblin.'][monster.health]);
    monsters = monsters.filter(({ health }) => health > 0);
    return 1;
  }
  if (tiles[cell] === '+') {
    setTile(cell, "'");
    news.push('The door opens.');
    return 1;
  }
  if (!map.isOpen(cell)) return 0;
  player.cell = cell;
  if (tiles[cell] === '~') news.push('You wade through mud.');
  return map.cost(cell);
}

function shutDoors() {
  const doors = fieldOfView(map, player.cell, 1).filter((cell) => tiles[cell] === "'");
  for (const door of doors) if (door !== player.cell && !monsterAt(door)) setTile(door, '+');
  return 1;
}

function draw() {
  const seen = new Set(fieldOfView(map, player.cell, SIGHT));
  for (const cell of seen) known.add(cell);
  const symbols = tiles.map((tile, cell) => {
    if (cell === player.cell) return styleText('bold', '@');
    if (!seen.has(cell)) return known.has(cell) ? styleText('gray', tile) : ' ';
    return monsterAt(cell) ? styleText('red', 'g') : styleText(TILES[tile].colour, tile);
  });
  console.clear();
  for (let y = 0; y < height; y++) console.log(symbols.slice(y * width, (y + 1) * width).join(''));
  console.log(`Health ${player.health}. ${news.join(' ')}`);
  news = [];
}

function end(words) {
  console.log(words);
  process.stdin.removeAllListeners('keypress').destroy();
}

emitKeypressEvents(process.stdin);
if (process.stdin.isTTY) process.stdin.setRawMode(true);
process.stdin.on('keypress', (text, { name, ctrl }) => {
  if (name === 'q' || (ctrl && name === 'c')) return end('Goodbye.');
  const step = STEPS[ARROWS[name] ?? text];
  moveMonsters(step ? act(step) : text === 'c' ? shutDoors() : Number(text === '.'));
  draw();
  if (tiles[player.cell] === '>') end('You escape!');
  else if (player.health <= 0) end('You die.');
});
draw();
