import { DOWN, UP } from '../../grid/directions.ts';
import { compassOf, eighthOf } from '../../grid/geometry.ts';
import { counted } from '../../options/counts.ts';
import { costsFrom } from '../../solve/cheapest.ts';
import { STOREY_HEIGHT } from '../../space/dimensions.ts';
import { CREATURES } from '../creatures/creatures.ts';
import type { Spot } from '../level/level.ts';
import { bearingTo, distanceBetween } from '../level/pose.ts';
import { traceGlow } from '../look/trace.ts';
import { hasLadder } from '../player/glide.ts';
import { beamsOf, keysLeft, shownExits } from '../player/onward.ts';
import { facingsOf, nearestFacing } from '../player/sides.ts';
import { quartersFromEntrance } from '../player/steps.ts';
import { draughtsNear } from '../rules/doors.ts';
import type { Game } from '../rules/game.ts';
import { isHiddenDoor, isOpening, isShut } from '../rules/game.ts';
import { isBarred } from '../rules/portcullises.ts';

/** An open side of the player's cell. */
interface Way {
  /** Such as "left" or "ahead right". No two ways of a cell share a name. */
  readonly name: string;
  readonly cell: number;
  readonly visited: boolean;
}

const AROUND = ['ahead', 'ahead right', 'right', 'behind right', 'behind', 'behind left', 'left', 'ahead left'];
/** By the number of a cell's sides, the names of those sides clockwise from the one that is faced. */
const SIDE_NAMES: Record<number, readonly string[]> = {
  3: ['ahead', 'right', 'left'],
  4: ['ahead', 'right', 'behind', 'left'],
  5: ['ahead', 'right', 'behind right', 'behind left', 'left'],
  6: ['ahead', 'ahead right', 'behind right', 'behind', 'behind left', 'ahead left'],
};

const CREATURE_RANGE = 10;
const GEM_RANGE = 4;
/** Having been somewhere longer ago than this many steps is forgotten, which bounds the work. */
const RECALL = 5000;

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
    if (!maze.hasLink(player.cell, side) || isHiddenDoor(game, cell)) return [];
    return [{ name, cell, visited: visited(cell) }];
  });
}

function wayText(game: Game, { name, cell, visited }: Way): string {
  const { level, state, terrain } = game;
  const door = isShut(game, cell) && !isOpening(game, cell) && level.doors.get(cell)?.kind;
  const inside = state.player.cell >= 0;
  const side = inside ? level.maze.grid.directionTo(state.player.cell, cell) : -1;
  const isNextOn = (cells: readonly number[]) =>
    inside && cells.some((one, i) => one === cell && cells[i - 1] === state.player.cell);
  const notes = [
    shownExits(game).some((exit) => exit.cell === cell) && 'the exit',
    level.alcoves.has(cell) && 'alcove',
    inside && isBarred(game, state.player.cell, side) && 'barred',
    door && (door === 'plain' ? 'door' : `${door} door`),
    inside && terrain.fittings.hasLowWall(state.player.cell, side) && 'low wall',
    isNextOn(state.thread) && 'thread',
    traceGlow(game) > 0 && isNextOn(state.trace) && 'your trace',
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
  const steps = costsFrom(level.maze, [cell], { limit: CREATURE_RANGE });
  const where = (spot: Spot) => AROUND[eighthOf(bearingTo(pose, spot))];
  const away = (at: number) => `${counted(steps.get(at) ?? 0, 'step')} away`;
  return [
    ...state.creatures
      .filter((creature) => steps.has(creature.cell))
      .map((one) => `${CREATURES[one.kind].name} ${one.mood}, ${away(one.cell)}, ${where(one.pose)}.`),
    ...state.gems
      .filter((gem) => gem.status === 'loose' && (steps.get(gem.cell) ?? Infinity) <= GEM_RANGE)
      .map((gem) => `Gem ${away(gem.cell)}, ${where(gem)}.`),
    ...draughtsNear(game).map((door) => `A draught, ${where(door)}.`),
    ...level.landmarks.filter((landmark) => landmark.cell === cell).map(({ kind }) => `The ${kind}.`),
    ...(state.player.hidden ? ['You are hidden.'] : []),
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
  const target = beamsOf(game).at(0);
  const name = keysLeft(game).some(({ decoy }) => !decoy) ? 'Key' : 'Exit';
  return [
    `${kind}. Facing ${compassOf(pose.heading)}.`,
    `Ways: ${ways.join(', ') || 'none'}.`,
    ...thingsNear(game),
    ...(target ? [`${name}: ${offsetText(pose, target)}.`] : []),
  ].join(' ');
}
