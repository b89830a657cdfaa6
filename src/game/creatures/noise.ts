import { isShut } from '../doors.ts';
import type { Game } from '../game.ts';
import { spread } from '../paths.ts';
import { DOOR_MUFFLES } from '../tuning.ts';
import { headFor, THOUGHT_CELLS } from './gait.ts';
import { isHeedless } from './hunter.ts';
import { setMood } from './senses.ts';

/** A noise runs along corridors, and less far through shut doors. A Hunter that hears it goes to see. */
export function makeNoise(game: Game, cell: number, range: number): void {
  if (cell < 0) return;
  const toll = (next: number) => (isShut(game, next) ? 1 + DOOR_MUFFLES : 1);
  for (const hunter of game.state.creatures) {
    if (hunter.kind !== 'hunter' || isHeedless(game, hunter)) continue;
    if (hunter.mood === 'roaring' || hunter.mood === 'chasing') continue;
    const heard = spread(game.level.maze, cell, { toll, range, cells: THOUGHT_CELLS, until: hunter.cell });
    if (heard.has(hunter.cell) && headFor(game, hunter, cell)) setMood(game, hunter, 'following');
  }
}
