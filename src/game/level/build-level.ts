import type { Maze } from '../../maze/maze.ts';
import type { Seed } from '../../options/declare.ts';
import { randomStream } from '../../random/seed.ts';
import { CREATURES } from '../creatures/creatures.ts';
import { chooseFloor } from '../floors/choose-floor.ts';
import { FIRST_DAILY_RULES, firstDaily } from '../floors/first-dailies.ts';
import type { Floor } from '../floors/floor.ts';
import { furnishRecipe, mazeFrom, rulesOf } from '../floors/from-recipe.ts';
import type { Course } from '../floors/recipe.ts';
import type { Furnished, Furnishing } from '../furnish/furnish.ts';
import { furnish, layOut, placeLowWalls } from '../furnish/furnish.ts';
import type { LevelPlan } from '../modes/definition.ts';
import { modeOf } from '../modes/modes.ts';
import type { Play, ThemeName } from '../modes/play.ts';
import { CREATURE_KINDS } from '../rules/kinds.ts';
import { parOf } from '../score/par.ts';
import { FLOOR_WORDS } from '../text/catalogue.ts';
import type { Level, Rules } from './level.ts';
import { PLAIN_RULES } from './level.ts';

const SHAPE_THEMES = { square: 'brick', hex: 'hive', triangle: 'ruins', polar: 'hedges' } as const;
/** A pad for each so many cells of a Custom maze, up to `MOST_PADS`. */
const CELLS_PER_PAD = 80;
const MOST_PADS = 24;
const CELLS_PER_LOW_WALL = 30;
const MOST_LOW_WALLS = 60;

/** A level, but for what its mode names it. */
type Built = Omit<Level, 'play' | 'title'>;

function timed(furnished: Furnished, rules: Rules, seed: Seed): Omit<Built, 'theme' | 'gift'> {
  return { ...furnished, rules, twist: null, recipe: null, par: parOf(furnished, rules, randomStream(seed, 'par')) };
}

function buildFloor({ mode, seed, floor: number = 1 }: Play, floor: Floor, course?: Course): Built {
  const { gift = null, teaches = 0 } = floor;
  if (course === 'version 1') {
    const { theme, ...furnished } = firstDaily(String(seed));
    return { ...timed(furnished, { ...PLAIN_RULES, ...FIRST_DAILY_RULES }, seed), theme, gift };
  }
  const { recipe, furnished } = course
    ? { recipe: course, furnished: furnishRecipe(course) }
    : chooseFloor(floor, randomStream(seed, `${mode} ${number} ${floor.theme}`));
  const { theme, twist, par } = recipe;
  return { ...furnished, rules: { ...rulesOf(recipe), teaches }, recipe, theme, twist, par, gift };
}

function themeOf({ theme }: Play, maze: Maze): ThemeName {
  if (!theme && maze.origin?.layout === 'caves') return 'caves';
  return theme ?? (maze.rooms.length > 0 ? 'keep' : maze.storeys > 1 ? 'tower' : SHAPE_THEMES[maze.shape]);
}

/** Low walls are new links, so a ready maze, which must stay as it is, gets none. */
function furnishingOf({ creatures, theme }: Play, plan: LevelPlan, maze: Maze, ready: boolean): Furnishing {
  const roofless = plan.rules?.wallTops && maze.storeys === 1 && maze.rooms.length === 0;
  const walled = roofless && !ready && theme === 'ramparts' && maze.walls === 'thin';
  return {
    gems: creatures ? 3 : (plan.gems ?? 0),
    creatures: creatures ? CREATURE_KINDS : [],
    pads: roofless ? Math.min(MOST_PADS, Math.ceil(maze.cellCount / CELLS_PER_PAD)) : 0,
    lowWalls: walled ? Math.min(MOST_LOW_WALLS, Math.ceil(maze.cellCount / CELLS_PER_LOW_WALL)) : 0,
  };
}

function buildMaze(play: Play, plan: LevelPlan, maze: Maze, ready: boolean): Built {
  const { seed, depth = 1, creatures = false, wizard = false } = play;
  const wanted = furnishingOf(play, plan, maze, ready);
  const random = randomStream(seed, `things ${depth}`);
  const furnished = furnish(
    layOut(maze, { lowWalls: placeLowWalls(maze, wanted.lowWalls ?? 0, random) }),
    wanted,
    random,
  );
  const gift = furnished.lairs.some(({ kind }) => CREATURES[kind].dangerous) ? 'pebble' : null;
  return {
    ...timed(furnished, { ...PLAIN_RULES, ...plan.rules, tiring: creatures, wizard }, seed),
    theme: themeOf(play, maze),
    gift,
  };
}

/** Builds the level of options from `settlePlay`, given the same ready maze if there was one, or the course of a ghost. */
export function buildLevel(play: Play, ready?: Maze, course?: Course): Level {
  const plan = modeOf(play).plan(play, ready);
  const { source, title } = plan;
  if (!('floor' in source))
    return { ...buildMaze(play, plan, ready ?? mazeFrom(source), ready !== undefined), play, title };
  const built = buildFloor(play, source.floor, course);
  return { ...built, play, title: `${title}: ${FLOOR_WORDS[built.theme].name}` };
}
