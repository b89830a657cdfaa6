import { type Dungeon, dungeon } from '../../src/index.ts';
import { randomStream } from '../../src/random/seed.ts';

/** The cells reached from the start, found without the library's solver. */
function reached(level: Dungeon, throughSecrets: boolean): Set<number> {
  const cells = new Set([level.start]);
  for (const cell of cells) {
    for (const next of level.links(cell)) if (throughSecrets || level.tileAt(next) !== 'secret-door') cells.add(next);
  }
  return cells;
}

/** Each way in which a level is unfair. A default level has none. */
export function faultsOf(level: Dungeon): string[] {
  const faults = new Set<string>();
  const all = reached(level, true);
  for (let cell = 0; cell < level.cellCount; cell++) {
    if (!level.isOpen(cell)) continue;
    const tile = level.tileAt(cell);
    if (!all.has(cell)) faults.add('unreachable square');
    if ((tile === 'floor') !== (level.passageAt(cell) === 0)) faults.add('unnumbered corridor');
    if (tile === 'corridor' && level.links(cell).some((next) => level.tileAt(next) === 'floor')) faults.add('no door');
  }
  if (!reached(level, false).has(level.goals[0])) faults.add('goal behind a secret door');
  const [from, to] = [level.start, level.goals[0]].map((cell) => {
    const { x, y } = level.pointOf(cell);
    return level.rooms.findIndex((room) => x > room.x && y > room.y && x < room.x + room.w && y < room.y + room.h);
  });
  if (from < 0 || to < 0 || (from === to && level.rooms.length > 1)) faults.add('ends not in two rooms');
  return [...faults];
}

/** The faults of so many default levels, of depths to 30 and up to 6×6 slots. */
export function surveyFaults(levels: number): string[] {
  const random = randomStream(levels, 'survey');
  return Array.from({ length: levels }, (_, seed) => {
    const options = { seed, depth: 1 + random.below(30), slots: [1 + random.below(6), 1 + random.below(6)] as const };
    return faultsOf(dungeon(options)).map((fault) => `${fault}: ${JSON.stringify(options)}`);
  }).flat();
}
