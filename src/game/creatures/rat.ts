import { isShut } from '../doors.ts';
import { emit, type Game, isHiddenDoor } from '../game.ts';
import type { Lair } from '../level.ts';
import { spread } from '../paths.ts';
import { takeGem } from '../pickups.ts';
import { distanceBetween } from '../pose.ts';
import type { Creature } from '../state.ts';
import { RAT } from '../tuning.ts';
import { followPath, wander } from './gait.ts';
import { seesPlayer, setMood } from './senses.ts';

/** No cell is wider than this, so a player further off in a straight line is further off by path too. */
const WIDEST_CELL = 2;

function isStartled(game: Game, rat: Creature): boolean {
  const { cell, pose } = game.state.player;
  if (distanceBetween(rat.pose, pose) > RAT.wariness * WIDEST_CELL) return false;
  const toll = (next: number) => (isShut(game, next) ? Infinity : 1);
  return spread(game.level.maze, rat.cell, { toll, range: RAT.wariness }).has(cell);
}

/** It sits by its gem until the player comes. With nothing to steal, it potters about. */
function sniff(game: Game, rat: Creature, lair: Lair): void {
  const index = game.state.gems.findIndex(({ cell, status }) => cell === lair.cell && status === 'loose');
  if (index < 0 || rat.cell !== lair.cell) {
    if (followPath(game, rat, RAT.sniffSpeed)) wander(game, rat, 2);
  } else if (isStartled(game, rat)) {
    rat.gem = index;
    rat.path = lair.round.slice(1).reverse();
    game.state.gems[index].status = 'carried';
    emit(game, 'gem-stolen', rat.pose);
    setMood(game, rat, 'fleeing');
  }
}

function flee(game: Game, rat: Creature): void {
  if (followPath(game, rat, RAT.fleeSpeed)) setMood(game, rat, 'cowering');
  if (!isHiddenDoor(game, rat.cell)) return;
  game.state.doors.set(rat.cell, { openness: 0, opening: false });
  game.state.seen.add(rat.cell);
  emit(game, 'secret-shown', rat.pose);
}

/** It steals a gem and runs for its burrow. Catching up with it wins the gem back. */
export function moveRat(game: Game, rat: Creature, lair: Lair): void {
  if (rat.mood === 'sniffing') sniff(game, rat, lair);
  else if (rat.mood === 'fleeing') flee(game, rat);
  if (rat.gem === null) return;
  const gem = game.state.gems[rat.gem];
  Object.assign(gem, { x: rat.pose.x, y: rat.pose.y, z: rat.pose.z, cell: rat.cell });
  const slippery = rat.mood === 'fleeing' && rat.seconds < RAT.slipperySeconds;
  if (slippery || !seesPlayer(game, rat, RAT.grasp)) return;
  takeGem(game, gem);
  rat.gem = null;
  rat.path = [];
  setMood(game, rat, 'sniffing');
}
