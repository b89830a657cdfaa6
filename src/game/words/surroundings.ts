import { DOWN, UP } from '../../grid/directions.ts';
import { counted } from '../../options/counts.ts';
import { STOREY_HEIGHT } from '../../space/dimensions.ts';
import { draughtsNear, isOpening, isShut } from '../doors.ts';
import { type Game, isHiddenDoor } from '../game.ts';
import type { Spot } from '../level.ts';
import { targetsOf } from '../onward.ts';
import { spread } from '../paths.ts';
import { placeOf } from '../places.ts';
import { hasLadder } from '../player/glide.ts';
import { facingsOf, nearestFacing } from '../player/sides.ts';
import { quartersFromEntrance } from '../player/steps.ts';
import { bearingTo, distanceBetween, wrapAngle } from '../pose.ts';

/** An open side of the player's cell. */
interface Way {
  /** Such as "left" or "ahead right". No two ways of a cell share a name. */
  readonly name: string;
  readonly cell: number;
  readonly visited: boolean;
}

const COMPASS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];
const AROUND = ['ahead', 'ahead right', 'right', 'behind right', 'behind', 'behind left', 'left', 'ahead left'];
/** By the number of a cell's sides, the names of those sides clockwise from the one that is faced. */
const SIDE_NAMES: Record<number, readonly string[]> = {
  3: ['ahead', 'right', 'left'],
  4: ['ahead', 'right', 'behind', 'left'],
  5: ['ahead', 'right', 'behind right', 'behind left', 'left'],
  6: ['ahead', 'ahead right', 'behind right', 'behind', 'behind left', 'ahead left'],
};
const CREATURE_NAMES = { hunter: 'Hunter', warden: 'Warden', rat: 'Rat' };
const CREATURE_RANGE = 10;
const GEM_RANGE = 4;
/** Having been somewhere longer ago than this many steps is forgotten, which bounds the work. */
const RECALL = 5000;

function eighth(names: readonly string[], angle: number): string {
  return names[(Math.round(wrapAngle(angle) / (Math.PI / 4)) + 8) % 8];
}

/** The open sides of the player's cell, clockwise from ahead. Unknown secret doors count as wall. */
function waysOf(game: Game): Way[] {
  const { maze } = game.level;
  const { player, route } = game.state;
  const visited = (cell: number) => route.includes(cell, -RECALL);
  if (player.cell < 0) {
    const name = SIDE_NAMES[4][(4 - quartersFromEntrance(game)) % 4];
    return [{ name, cell: maze.start, visited: visited(maze.start) }];
  }
  const sides = facingsOf(maze, player.cell).length;
  const faced = nearestFacing(maze, player.cell, player.pose.heading).side;
  return SIDE_NAMES[sides].flatMap((name, i) => {
    const side = (faced + i) % sides;
    const cell = maze.grid.step(player.cell, side);
    if (!(maze.linkBits[player.cell] & (1 << side)) || isHiddenDoor(game, cell)) return [];
    return [{ name, cell, visited: visited(cell) }];
  });
}

function wayText(game: Game, { name, cell, visited }: Way): string {
  const { level, state, terrain } = game;
  const door = isShut(game, cell) && !isOpening(game, cell) && level.doors.get(cell)?.kind;
  const inside = state.player.cell >= 0;
  const notes = [
    level.maze.goals.includes(cell) && 'the exit',
    door && (door === 'plain' ? 'door' : `${door} door`),
    inside && terrain.hasLowWall(state.player.cell, level.maze.grid.directionTo(state.player.cell, cell)) && 'low wall',
    inside && state.thread[state.thread.indexOf(state.player.cell) + 1] === cell && 'thread',
    visited && 'visited',
  ].filter(Boolean);
  return notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
}

/** Such as "7 east, 2 south, 1 storey up". */
function offsetText(from: Spot, to: Spot): string {
  const part = (offset: number, more: string, less: string) =>
    Math.round(offset) !== 0 && `${Math.abs(Math.round(offset))} ${offset > 0 ? more : less}`;
  const parts = [
    part(to.x - from.x, 'east', 'west'),
    part(to.y - from.y, 'south', 'north'),
    part((to.z - from.z) / STOREY_HEIGHT, 'up', 'down'),
  ];
  return parts.filter(Boolean).join(', ') || 'here';
}

function thingsNear(game: Game): string[] {
  const { level, state } = game;
  const { cell, pose } = state.player;
  if (cell < 0) return [];
  const steps = spread(level.maze, cell, { range: CREATURE_RANGE });
  const where = (spot: Spot) => eighth(AROUND, bearingTo(pose, spot));
  const away = (at: number) => `${counted(steps.get(at) ?? 0, 'step')} away`;
  return [
    ...state.creatures
      .filter((creature) => steps.has(creature.cell))
      .map((one) => `${CREATURE_NAMES[one.kind]} ${one.mood}, ${away(one.cell)}, ${where(one.pose)}.`),
    ...state.gems
      .filter((gem) => gem.status === 'loose' && (steps.get(gem.cell) ?? Infinity) <= GEM_RANGE)
      .map((gem) => `Gem ${away(gem.cell)}, ${where(gem)}.`),
    ...draughtsNear(game).map((door) => `A draught, ${where(door)}.`),
    ...(level.pads.some((pad) => pad.cell === cell) ? ['A spring pad.'] : []),
    ...(state.chalk.some((mark) => distanceBetween(mark, pose) < 1) ? ['Your chalk mark.'] : []),
  ];
}

/** All that a player needs at a cell, for a screen reader: "Junction. Facing east. Ways: ahead, left (visited). …" */
export function describeSurroundings(game: Game): string {
  const { level, state } = game;
  const { cell, pose } = state.player;
  const ladder = (direction: number, name: string) => {
    if (!hasLadder(game, direction)) return [];
    return [state.route.includes(level.maze.grid.step(cell, direction), -RECALL) ? `${name} (visited)` : name];
  };
  const ways = [...waysOf(game).map((way) => wayText(game, way)), ...ladder(UP, 'up'), ...ladder(DOWN, 'down')];
  const kind = cell < 0 ? 'Entrance' : ways.length > 2 ? 'Junction' : ways.length === 2 ? 'Corridor' : 'Dead end';
  const target = placeOf(level.maze.grid, targetsOf(game)[0]);
  return [
    `${kind}. Facing ${eighth(COMPASS, pose.heading)}.`,
    `Ways: ${ways.join(', ') || 'none'}.`,
    ...thingsNear(game),
    `${level.key && !state.hasKey ? 'Key' : 'Exit'}: ${offsetText(pose, target)}.`,
  ].join(' ');
}
