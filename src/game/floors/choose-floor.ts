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
import { legsOf, MOST_LEGS } from './legs.ts';
import type { Recipe } from './recipe.ts';

// A random maze hardly rewards a look, because walking toward the exit works too well. So of several layouts with the
// right length and forks, the floor takes the one that most misleads a player who follows the beam.

const LAYOUTS_COMPARED = 12;
/** Where few layouts fit, it makes do with those of this many mazes, so that the player is not kept waiting. */
const MAZES_TRIED = 45;
const BLIND_WALKS = 2;
/** The most steps of the best route from one fork to the next. */
const LONGEST_CORRIDOR = 20;
/** The way back from the heart of the final floor shares at most this much with the way in. */
const MOST_RETRACED = 0.5;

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
    if (wayBack.intersection(wayIn).size > MOST_RETRACED * wayBack.size) return false;
  }
  if (floor.pressure && avoidableCorridors(groundOf(layout, true, random)).length === 0) return false;
  const legs = legsOf(layout);
  return legs.length <= MOST_LEGS && within(legs.flatMap(({ forks }) => forks).length, floor.forks);
}

/** How many times the best route's length a player walks who follows the beam, on their luckier try. */
function misleading({ layout }: Draft, random: Random): number {
  const rehearsal = new Rehearsal({ ...layout, landmarks: [] }, PLAIN_RULES);
  const walks = Array.from({ length: BLIND_WALKS }, () => rehearsal.walk(SKILLS.blind, random).steps);
  return Math.min(...walks) / layout.best.length;
}

/** Chooses a floor's layout, and furnishes it. Every choice is the same in every engine. */
export function chooseFloor(floor: Floor, random: Random): { recipe: Recipe; furnished: Furnished } {
  const { theme, gems = 0, pads = 0, creatures = [], twist = null, embersPerLook = 0, pressure = 0 } = floor;
  for (;;) {
    const drafts: Draft[] = [];
    for (let mazes = 0; drafts.length < (mazes < MAZES_TRIED ? LAYOUTS_COMPARED : 1); mazes++)
      drafts.push(
        ...draftsOf(floor, random)
          .filter((draft) => fits(floor, draft, random))
          .take(2),
      );
    const ranked = drafts.map((draft) => ({ draft, rank: misleading(draft, random) })).sort((a, b) => b.rank - a.rank);
    for (const {
      draft: { layout, ...choices },
    } of ranked) {
      const recipe = { theme, ...choices, gems, pads, creatures, twist, embersPerLook, pressure };
      const furnished = furnishRecipe(recipe);
      if (furnished.lairs.length < creatures.length || furnished.gems.length < gems) continue;
      return { recipe: { ...recipe, par: parOf(furnished, rulesOf(recipe), random) }, furnished };
    }
  }
}
