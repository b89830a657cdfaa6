import { firstDirection, SET_SIZE } from '../grid/directions.ts';
import { OPEN } from '../maze/maze.ts';
import { flood } from '../solve/flood.ts';
import type { Board } from './board.ts';
import { defaultEnds, type Ends, endsAt } from './ends.ts';
import { facingOpeningsOf, outlineOf } from './outline.ts';

const LEVELS = 5;
const LEAST_DECISIONS = 2;
/** Each exit that is tried costs a flood of the maze, so a large maze tries fewer. */
const EXITS = 16;
const EXITS_WHEN_LARGE = 4;
const LARGE = 50_000;
const ENTRANCES = 16;
const RIM_ENTRANCES = 96;
/** The cost of two levels that share a length, which is more than that of any distance from the ideal. */
const TIE = 100;

/** A pair of ends, with the measures that `analyze` gives their route. */
interface Trial {
  readonly ends: Ends;
  readonly length: number;
  readonly decisions: number;
  /** Whether it goes in three directions or more, as a straight line or a staircase does not. */
  readonly winds: boolean;
}

/** Follows a flood from the goal back to its source. */
function trialOf({ grid, linkBits }: Board, reach: Int32Array, ends: Ends): Trial {
  let [decisions, directions] = [0, 0];
  for (let cell = ends.start; reach[cell] > 1; ) {
    let rest = linkBits[cell];
    decisions += +(SET_SIZE[rest] > (cell === ends.start ? 1 : 2));
    while (reach[grid.step(cell, firstDirection(rest))] !== reach[cell] - 1) rest &= rest - 1;
    directions |= rest & -rest;
    cell = grid.step(cell, firstDirection(rest));
  }
  return { ends, length: reach[ends.start] - 1, decisions, winds: SET_SIZE[directions] > 2 };
}

/** Pairs of ends on opposite sides, or on the rim and at the centre of a round maze: a batch for each way across. */
function* trialsOn(board: Board): Generator<Trial[]> {
  const { grid, random, fill } = board;
  const climb = grid.cellCount - grid.cellsPerStorey;
  const some = <Item>(items: Item[], count: number) => random.shuffle(items).slice(0, count);
  if (grid.lattice.centred && fill[0] === OPEN) {
    const { cells, sides } = outlineOf(board);
    const reach = flood(board, [climb]);
    yield some(cells, RIM_ENTRANCES).map((cell) =>
      trialOf(board, reach, { start: cell, goals: [climb], openings: [{ cell, side: sides[cell] }] }),
    );
    return;
  }
  for (const [entrances, exits] of facingOpeningsOf(board)) {
    yield some(exits, grid.cellCount > LARGE ? EXITS_WHEN_LARGE : EXITS).flatMap(({ cell, side }) => {
      const exit = { cell: cell + climb, side };
      const reach = flood(board, [exit.cell]);
      return some(entrances, ENTRANCES).map((entrance) => trialOf(board, reach, endsAt(entrance, exit)));
    });
  }
}

/** The trials that are worth setting, where there are any: with decisions to make, and then with a winding route. */
function interestingTrials(trials: Trial[]): Trial[] {
  const wanted = Math.min(LEAST_DECISIONS, Math.max(...trials.map(({ decisions }) => decisions)));
  const misleading = trials.filter(({ decisions }) => decisions >= wanted);
  const winding = misleading.filter(({ winds }) => winds);
  const kept = 3 * winding.length >= misleading.length ? winding : misleading;
  return [...new Map(kept.map((trial) => [`${trial.length} ${trial.decisions}`, trial])).values()];
}

/**
 * A trial for each level, each longer than the last with no fewer decisions, and as evenly spaced from the easiest to
 * the hardest as they can be. Levels share a length only where the maze has too few to choose from.
 */
function trialsByLevel(trials: Trial[]): Trial[] {
  trials.sort((a, b) => a.length - b.length || a.decisions - b.decisions);
  const [lengths, decisions] = (['length', 'decisions'] as const).map((measure) => {
    const values = trials.map((trial) => trial[measure]);
    const least = Math.min(...values);
    const range = Math.max(...values) - least || 1;
    return values.map((value) => (value - least) / range);
  });
  // For each trial, the cheapest choice of levels so far that ends with it.
  let choices: { cost: number; levels: Trial[] }[] = trials.map(() => ({ cost: 0, levels: [] }));
  for (let level = 0; level < LEVELS; level++) {
    const ideal = level / (LEVELS - 1);
    const weight = ideal % 1 === 0 ? 4 : 1;
    choices = trials.map((trial, i) => {
      let best = i;
      let cost = Infinity;
      for (let j = 0; j <= i; j++) {
        const through = choices[j].cost + (level > 0 && trials[j].length === trial.length ? TIE : 0);
        if (through >= cost || trials[j].decisions > trial.decisions) continue;
        best = j;
        cost = through;
      }
      cost += weight * (Math.abs(lengths[i] - ideal) + Math.abs(decisions[i] - ideal) / 2);
      return { cost, levels: [...choices[best].levels, trial] };
    });
  }
  return choices.reduce((best, choice) => (choice.cost < best.cost ? choice : best)).levels;
}

/** Ends whose route is as hard as was asked. The shorter way across is tried only if the longer has too little range. */
export function endsByDifficulty(board: Board, difficulty: number): Ends {
  const trials: Trial[] = [];
  let levels: Trial[] | undefined;
  for (const batch of trialsOn(board)) {
    trials.push(...batch.filter(({ length }) => length > 0));
    if (trials.length === 0) continue;
    levels = trialsByLevel(interestingTrials(trials));
    const lengths = levels.map(({ length }) => length);
    const wide = new Set(lengths).size === LEVELS && lengths[LEVELS - 1] >= 2 * lengths[0];
    if (wide && levels[0].decisions >= LEAST_DECISIONS) break;
  }
  return levels?.[difficulty - 1].ends ?? defaultEnds(board);
}
