import type { Random } from '../../random/random.ts';
import { Rehearsal } from '../bots/rehearsal.ts';
import { SKILLS } from '../bots/skills.ts';
import type { Furnished } from '../furnish/furnish.ts';
import { groundOf } from '../furnish/furnish.ts';
import { avoidableCorridors } from '../furnish/loops.ts';
import { isJunction } from '../level/forks.ts';
import { PLAIN_RULES } from '../level/level.ts';
import { splitAtKeys } from '../level/ways.ts';
import { parOf } from '../score/par.ts';
import type { Draft } from './draft.ts';
import { draftsOf } from './draft.ts';
import type { Floor } from './floor.ts';
import { furnishRecipe, rulesOf } from './from-recipe.ts';
import { type Leg, legsOf, MOST_LEGS } from './legs.ts';
import type { Recipe } from './recipe.ts';

// A random maze hardly rewards a look, because walking toward the exit works too well. So of several layouts with the
// right length and forks, the floor takes the one that most misleads a player who follows the beam.

const LAYOUTS_COMPARED = 24;
/** Where few layouts fit, it makes do with those of this many mazes, so that the player is not kept waiting. */
const MAZES_TRIED = { thin: 80, block: 24 };
/** A floor that nothing fits in so many tries has been asked for wrongly. */
const MOST_ROUNDS = 200;
/** Each is walked once, and the worst few again. */
const FINALISTS = 6;
const FINAL_WALKS = 4;
/** The most steps of the best route from one fork to the next. */
const LONGEST_CORRIDOR = 20;
/** The way back from the heart of the final floor shares at most this much with the way in. */
const MOST_RETRACED = 0.5;
const LEAST_WAY_BACK = 0.6;
/** More than most players hold, and no more than the best do. */
const FORKS_BACK = [8, 9] as const;

const forksOf = (legs: readonly Leg[]) => legs.flatMap(({ forks }) => forks).length;

function fits(floor: Floor, { layout }: Draft, random: Random): boolean {
  const within = (count: number, [least, most]: readonly [number, number]) => count >= least && count <= most;
  const { best, keys } = layout;
  if (!within(best.length - 1, floor.steps)) return false;
  let corridor = 0;
  for (const cell of best) {
    corridor = isJunction(layout.maze, cell) ? 0 : corridor + 1;
    if (corridor > LONGEST_CORRIDOR) return false;
  }
  if (floor.returns) {
    const [wayIn, wayBack] = splitAtKeys(best, keys).map((cells) => new Set(cells));
    if (wayBack.size < LEAST_WAY_BACK * best.length) return false;
    if (wayBack.intersection(wayIn).size > MOST_RETRACED * wayBack.size) return false;
  }
  const legs = legsOf(layout);
  const legsBack = legs.slice(legs.findIndex(({ cells }) => cells.at(-1) === keys[0]?.cell) + 1);
  if (floor.returns && !within(forksOf(legsBack), FORKS_BACK)) return false;
  if (legs.length > MOST_LEGS || !within(forksOf(legs), floor.forks)) return false;
  // The slowest test comes last.
  return !floor.pressure || avoidableCorridors(groundOf(layout, true, random)).length > 0;
}

/** Some drafts, the most misleading first: by the time of a player who follows the beam, over that of one who looks. */
function byMisleading(floor: Floor, drafts: readonly Draft[], walks: number, random: Random): Draft[] {
  const ranked = drafts.map((draft) => {
    const rehearsal = new Rehearsal(
      { ...draft.layout, landmarks: [] },
      { ...PLAIN_RULES, keyWakes: floor.returns === true },
    );
    const measure = () => {
      const { steps, stepsAfterKeys } = rehearsal.walk(SKILLS.blind, random);
      if (!floor.returns) return steps;
      // The way back counts most, and must also mislead a player who holds only its first forks.
      return steps + stepsAfterKeys + 3 * rehearsal.walk({ ...SKILLS.middling, wrong: 0 }, random).stepsAfterKeys;
    };
    const steps = Array.from({ length: walks }, measure).sort((a, b) => a - b);
    return { draft, rank: steps[(walks - 1) >> 1] / draft.layout.best.length };
  });
  return ranked.sort((a, b) => b.rank - a.rank).map(({ draft }) => draft);
}

/** Chooses a floor's layout, and furnishes it. Every choice is the same in every engine. */
export function chooseFloor(floor: Floor, random: Random): { recipe: Recipe; furnished: Furnished } {
  const { theme, gems = 0, pads = 0, creatures = [], twist = null, embersPerLook = 0, pressure = 0 } = floor;
  const mazesTried = MAZES_TRIED['dungeon' in floor.source ? 'block' : 'thin'];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const drafts: Draft[] = [];
    for (let mazes = 0; drafts.length < LAYOUTS_COMPARED && mazes < mazesTried; mazes++)
      drafts.push(
        ...draftsOf(floor, random)
          .filter((draft) => fits(floor, draft, random))
          .take(3),
      );
    const finalists = byMisleading(floor, drafts, 1, random).slice(0, FINALISTS);
    for (const { layout, ...choices } of byMisleading(floor, finalists, FINAL_WALKS, random)) {
      const recipe = { theme, ...choices, gems, pads, creatures, twist, embersPerLook, pressure };
      const furnished = furnishRecipe(recipe);
      if (furnished.lairs.length < creatures.length || furnished.gems.length < gems) continue;
      return { recipe: { ...recipe, par: parOf(furnished, rulesOf(recipe), random) }, furnished };
    }
  }
  throw new Error(`no layout of "${theme}" has the length, the forks and the room that its floor asks for`);
}
