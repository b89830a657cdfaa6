import { dungeon, LAYOUTS, MazeError } from '../../src/index.ts';
import { randomStream } from '../../src/random/seed.ts';

/** Which cells can be reached from the start past none that is shut, by the public interface alone. */
function reach(level, isShut) {
  const reached = new Uint8Array(level.cellCount);
  const cells = [level.start];
  reached[level.start] = 1;
  for (const cell of cells) {
    for (const next of level.links(cell)) {
      if (reached[next] || isShut(next)) continue;
      reached[next] = 1;
      cells.push(next);
    }
  }
  return reached;
}

/** What is wrong with a level's locks. With `secrets` false, no key or goal may need a secret door. */
export function lockFaults(level, secrets = false) {
  const faults = [];
  const { locks, goals } = level;
  const isHidden = (cell) => !secrets && level.tileAt(cell) === 'secret-door';
  for (const [index, { doors, key }] of locks.entries()) {
    const shut = new Set(locks.slice(index).flatMap((lock) => lock.doors));
    if (!reach(level, (cell) => shut.has(cell) || isHidden(cell))[key]) faults.push('key out of reach');
    if (reach(level, (cell) => doors.includes(cell))[goals[0]]) faults.push('way round a lock');
    if (doors.some((cell) => level.tileAt(cell) !== 'door')) faults.push('lock on no door');
  }
  return faults;
}

export function layoutFaults(level) {
  const { width, height, start, goals, locks } = level;
  const faults = lockFaults(level);
  const reached = reach(level, () => false);
  for (let cell = 0; cell < level.cellCount; cell++) {
    if (!level.isOpen(cell)) continue;
    if (!reached[cell]) faults.push('unreachable square');
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const onEdge = x === 0 || y === 0 || x === width - 1 || y === height - 1;
    if (onEdge && level.layout !== 'rogue') faults.push('open edge');
    if (level.passageAt(cell) > 0 === (level.tileAt(cell) === 'floor')) faults.push('wrong passage number');
  }
  if (!reach(level, (cell) => level.tileAt(cell) === 'secret-door')[goals[0]]) faults.push('goal needs a secret door');
  const things = [start, ...goals, ...locks.flatMap(({ doors, key }) => [...doors, key])];
  if (new Set(things).size < things.length) faults.push('two things in one cell');
  return [...new Set(faults)];
}

/** Makes so many levels of every layout with random options, and lists those at fault. Refused options do not count. */
export function surveyLayouts(count, seed = 'survey') {
  const random = randomStream(seed, 'layouts');
  const found = [];
  for (let made = 0; made < count; ) {
    const layout = LAYOUTS[made % LAYOUTS.length];
    const minRoom = 2 + random.below(4);
    const sized = {
      width: 10 + random.below(50),
      height: 10 + random.below(35),
      ...random.pick([{}, { minRoom }, { minRoom, maxRoom: 2 * minRoom + 1 + random.below(6) }]),
      density: random.below(5) / 4,
      loops: random.below(5) / 4,
    };
    const size = layout === 'rogue' ? { slots: [2 + random.below(2), 2 + random.below(3)] } : sized;
    const options = { layout, seed: random.bits(), depth: 1 + random.below(20), locks: random.below(4), ...size };
    try {
      const level = dungeon(options);
      const faults = level.locks.length === options.locks ? layoutFaults(level) : ['wrong number of locks'];
      if (faults.length > 0) found.push({ options, faults });
      made++;
    } catch (error) {
      if (!(error instanceof MazeError && error.code === 'too-small')) throw error;
    }
  }
  return found;
}
