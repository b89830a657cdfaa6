import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RogueRandom } from '../../src/dungeon/rogue/random.ts';
import { digRogue } from '../../src/dungeon/rogue/rogue.ts';
import { toRogueText } from '../../src/formats/index.ts';
import { Dungeon } from '../../src/index.ts';

const digExact = (depth, random) => digRogue({ columns: 3, rows: 3, depth, exact: true, random });

function describeLevel(seed, depth) {
  const random = new RogueRandom(seed);
  const level = new Dungeon({ ...digExact(depth, random), seed });
  const digitAt = (x, y) => (level.passageAt(level.cellAt(x, y)) || ' ').toString(16);
  const rows = toRogueText(level, { reveal: true }).split('\n').slice(0, -1);
  return {
    seed: level.seed,
    depth: level.depth,
    rows,
    passageNumbers: rows.map((row, y) => Array.from(row, (_, x) => digitAt(x, y)).join('')),
    rooms: level.rooms,
    passages: level.passages,
    draws: random.draws,
    finalRngState: random.state,
  };
}

export function* rogueLevels(folder) {
  for (const line of readFileSync(join(folder, 'levels.jsonl'), 'utf8').trim().split('\n')) {
    const level = JSON.parse(line);
    yield [
      `seed ${level.seed}, depth ${level.depth}`,
      () => deepStrictEqual(describeLevel(level.seed, level.depth), level),
    ];
  }
}

function drawsOfLevel(seed, depth) {
  const random = new RogueRandom(seed);
  const draws = [];
  const below = (limit) => {
    const result = random.below(limit);
    if (limit > 0) draws.push([limit, result]);
    return result;
  };
  digExact(depth, { below });
  return draws;
}

export function* rogueNumbers(folder) {
  const { steps, draws, longRun, levelTraces } = JSON.parse(readFileSync(join(folder, 'rng.json'), 'utf8'));
  const statesFrom = (seed, length) => {
    const random = new RogueRandom(seed);
    return Array.from({ length }, () => random.step());
  };
  for (const { seed, states } of steps) {
    yield [`steps from ${seed}`, () => deepStrictEqual(statesFrom(seed, states.length), states)];
  }
  for (const { seed, n, results, states } of draws) {
    const random = new RogueRandom(seed);
    const found = n.map((limit) => [random.below(limit), random.state]);
    yield [
      `draws from ${seed}`,
      () =>
        deepStrictEqual(
          found,
          results.map((result, i) => [result, states[i]]),
        ),
    ];
  }
  for (const run of longRun) {
    yield [
      `${run.steps} steps from ${run.seed}`,
      () => deepStrictEqual(statesFrom(run.seed, run.steps).at(-1), run.state),
    ];
  }
  for (const trace of levelTraces) {
    yield [`draws of level ${trace.seed}`, () => deepStrictEqual(drawsOfLevel(trace.seed, trace.depth), trace.draws)];
  }
}
