import { dungeon } from '../../dungeon/dungeon.ts';
import { generate } from '../../generate/generate.ts';
import { Dungeon } from '../../maze/dungeon.ts';
import type { Maze } from '../../maze/maze.ts';
import { randomStream } from '../../random/seed.ts';
import type { Floor, Furnishing } from '../floors.ts';
import type { Level, Rules, ThemeName } from '../level.ts';
import type { LevelPlan } from '../modes/definition.ts';
import { modeOf } from '../modes/modes.ts';
import type { Play } from '../options.ts';
import { drawFloor } from './draw-floor.ts';
import { furnish, layOut, type Site } from './furnish.ts';
import { parOf } from './par.ts';

const PLAIN_RULES: Rules = {
  bounce: false,
  steps: false,
  tiring: false,
  wallTops: false,
  keyWakes: false,
  wizard: false,
  dropSeconds: 7,
};

const SHAPE_THEMES = { square: 'brick', hex: 'hive', triangle: 'ruins', polar: 'hedges' } as const;

/** A pad for each so many cells of a Custom maze, up to `MOST_PADS`. */
const CELLS_PER_PAD = 80;
const MOST_PADS = 24;
const CELLS_PER_LOW_WALL = 30;
const MOST_LOW_WALLS = 60;

type Trappings = Pick<Level, 'title' | 'theme' | 'rules' | 'gift'>;

function levelOf(play: Play, site: Site, trappings: Trappings): Level {
  return { play, ...site, ...trappings, par: parOf(site, randomStream(play.seed, 'par')) };
}

function floorLevel(play: Play, floor: Floor, title: string): Level {
  const { theme, dropSeconds, keyWakes = false, gift = null } = floor;
  const rules = { ...PLAIN_RULES, tiring: true, keyWakes, dropSeconds };
  const site = drawFloor(floor, randomStream(play.seed, `${play.mode} ${play.floor ?? 1}`));
  return levelOf(play, site, { title, theme, rules, gift });
}

function themeOf({ theme }: Play, maze: Maze): ThemeName {
  return theme ?? (maze instanceof Dungeon ? 'keep' : maze.storeys > 1 ? 'tower' : SHAPE_THEMES[maze.shape]);
}

/** Low walls are new links, so a ready maze, which must stay as it is, gets none. */
function furnishingOf({ creatures, theme }: Play, plan: LevelPlan, maze: Maze, ready: boolean): Furnishing {
  const roofless = plan.rules?.wallTops && maze.storeys === 1 && !(maze instanceof Dungeon);
  const walled = roofless && !ready && theme === 'ramparts' && maze.walls === 'thin';
  return {
    gems: creatures ? 3 : (plan.gems ?? 0),
    creatures: creatures ? ['hunter', 'warden', 'rat'] : [],
    pads: roofless ? Math.min(MOST_PADS, Math.ceil(maze.cellCount / CELLS_PER_PAD)) : 0,
    lowWalls: walled ? Math.min(MOST_LOW_WALLS, Math.ceil(maze.cellCount / CELLS_PER_LOW_WALL)) : 0,
  };
}

/** Builds the level of options from `settlePlay`, given the same ready maze if there was one. */
export function buildLevel(play: Play, ready?: Maze): Level {
  const { seed, depth = 1, creatures = false, wizard = false } = play;
  const plan = modeOf(play).plan(play, ready);
  const { source, title } = plan;
  if ('floor' in source) return floorLevel(play, source.floor, title);

  const maze = ready ?? ('dungeon' in source ? dungeon(source.dungeon) : generate(source.maze));
  const wanted = furnishingOf(play, plan, maze, ready !== undefined);
  const random = randomStream(seed, `things ${depth}`);
  const site = furnish(layOut(maze, wanted, random), wanted, random);

  return levelOf(play, site, {
    title,
    theme: themeOf(play, maze),
    rules: { ...PLAIN_RULES, ...plan.rules, tiring: creatures, wizard },
    gift: site.lairs.some(({ kind }) => kind === 'hunter') ? 'pebble' : null,
  });
}
