import { costsFrom, wayTo } from '../../solve/cheapest.ts';
import type { Ground } from '../furnish/ground.ts';
import { isNook } from '../furnish/scatter.ts';
import type { Lair, Place } from '../level/level.ts';
import { distanceBetween } from '../level/pose.ts';
import { isWalk } from '../level/ways.ts';
import { takeGem } from '../player/pickups.ts';
import { whileAnyIs } from '../rules/feature.ts';
import type { Game } from '../rules/game.ts';
import { emit, isHiddenDoor, isShut } from '../rules/game.ts';
import type { Creature, Gem } from '../state.ts';
import { diamond, pair, slab } from '../step-scene/shapes.ts';
import type { CreatureDefinition } from './definition.ts';
import { followPath, setPath, wander } from './gait.ts';
import { seesPlayer, setMood } from './senses.ts';

const N = {
  sniffSpeed: 0.5,
  fleeSpeed: 2.4,
  /** It bolts with the gem when the player comes within this many steps. */
  wariness: 4,
  /** It cannot be caught for so long after bolting, which lets it out of a dead end. */
  slipperySeconds: 2.5,
  grasp: 0.7,
  /** The steps to its burrow, and the most to a secret door. */
  run: { least: 8, most: 18, toSecret: 40 },
} as const;

/** No cell is wider than this, so a player further off in a straight line is further off by path too. */
const WIDEST_CELL = 2;

/** From a gem, through a secret door if one is near, and otherwise to another nook. */
function round({ maze, doors, steps, random }: Ground, _: readonly Lair[], gems: readonly Place[]): number[] {
  const cost = (next: number) => (maze.goals.includes(next) || doors.get(next)?.kind === 'locked' ? Infinity : 1);
  const isSecret = (cell: number) => doors.get(cell)?.kind === 'secret';
  const runs = gems.map(({ cell: gem }) => {
    const costs = costsFrom(maze, [gem], { cost, limit: N.run.toSecret });
    const to = (cell: number) => wayTo(maze, costs, cell);
    const cells = [...costs.keys()];
    const door = cells.find(isSecret);
    const beyond = door === undefined ? undefined : maze.links(door).find((next) => !to(door).includes(next));
    if (door !== undefined && beyond !== undefined) return [...to(door), beyond];
    const burrows = cells.filter((cell) => {
      const away = costs.get(cell) ?? 0;
      return away >= N.run.least && away <= N.run.most && steps.has(cell) && cell !== maze.start;
    });
    const burrow = random.shuffle(burrows).find((cell) => isNook(maze, cell)) ?? burrows[0];
    return burrow === undefined ? [] : to(burrow);
  });
  return runs.find((run) => run.some(isSecret)) ?? runs.find((run) => run.length > 0) ?? [];
}

function isStartled(game: Game, rat: Creature): boolean {
  const { cell, pose } = game.state.player;
  if (distanceBetween(rat.pose, pose) > N.wariness * WIDEST_CELL) return false;
  const cost = (next: number) => (isShut(game, next) ? Infinity : 1);
  return costsFrom(game.level.maze, [rat.cell], { cost, limit: N.wariness }).has(cell);
}

/** It sits by its gem until the player comes. With nothing to steal, it potters about. */
function sniff(game: Game, rat: Creature, lair: Lair, gem: Gem | undefined): void {
  if (gem?.status !== 'loose' || rat.cell !== lair.cell) {
    if (followPath(game, rat, N.sniffSpeed, true)) wander(game, rat, 2);
  } else if (isStartled(game, rat)) {
    setPath(rat, lair.round);
    gem.status = 'carried';
    emit(game, 'gem-stolen', rat.pose);
    setMood(rat, 'fleeing');
  }
}

function flee(game: Game, rat: Creature): void {
  if (followPath(game, rat, N.fleeSpeed, true)) setMood(rat, 'cowering');
  if (!isHiddenDoor(game, rat.cell)) return;
  game.state.doors.set(rat.cell, { openness: 0, opening: false });
  game.state.seen.add(rat.cell);
  emit(game, 'secret-shown', rat.pose);
}

function move(game: Game, rat: Creature, lair: Lair): void {
  const gem: Gem | undefined = game.state.gems[game.level.gems.findIndex(({ cell }) => cell === lair.cell)];
  if (rat.mood === 'sniffing') sniff(game, rat, lair, gem);
  else if (rat.mood === 'fleeing') flee(game, rat);
  if (gem?.status !== 'carried') return;

  Object.assign(gem, { x: rat.pose.x, y: rat.pose.y, z: rat.pose.z, cell: rat.cell });
  const slippery = rat.mood === 'fleeing' && rat.seconds < N.slipperySeconds;
  // It may have run into the very alcove that the player is hiding in.
  const cornered = game.state.player.hidden && game.state.player.cell === rat.cell;
  if (slippery || !(cornered || seesPlayer(game, rat, N.grasp))) return;
  takeGem(game, gem);
  rat.path = [];
  setMood(rat, 'sniffing');
}

export const RAT: CreatureDefinition = {
  name: 'Rat',
  help: 'It snatches a gem as you come near, and runs. Catch it to get the gem.',
  letter: 'r',
  sounds: { sniffing: 'The Rat squeaks', fleeing: 'The Rat scurries', cowering: 'The Rat whimpers' },
  round,
  isValid: (maze, lair) => isWalk(maze, lair.round),
  move,
  figure: (_, sway) => [
    ['pink', 0.1, 0.03, 0.1, 0.06, 0.3, 0.12 + sway, 0.3, 0.1 + sway],
    slab('grey', 0.14, 0, 0.07, 0.14),
    ...pair(diamond('pink', 0.04, 0.12, 0.21, 0.07)),
    ...pair(diamond('dark', 0.015, 0.07, 0.11, 0.035)),
  ],
  captions: { 'gem-stolen': 'The Rat snatches a gem', 'secret-shown': 'The Rat slips through a wall' },
  lessons: [{ id: 'rat', text: 'The Rat has your gem. Catch it!', when: whileAnyIs('fleeing') }],
};
