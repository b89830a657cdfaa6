import { clamp } from '../options/clamp.ts';
import { checkOptions } from '../options/declare.ts';
import { checkCellCount } from '../options/limits.ts';
import { MazeError } from '../options/maze-error.ts';
import { settleSeed } from '../random/seed.ts';
import type { DungeonPlan, Settings, SizedLayout } from './layout.ts';
import { DUNGEON_OPTIONS, type DungeonOptions } from './options.ts';
import { planRogue } from './rogue/plan.ts';
import { ROOM_SIZES } from './room-sizes.ts';

const ROGUE_ONLY = ['slots', 'exact'] as const;
const SIZED_ONLY = ['width', 'height', 'minRoom', 'maxRoom', 'density', 'loops'] as const;

/** The options that mean nothing in a layout. */
export function foreignOptions(layout = 'rogue'): readonly (keyof DungeonOptions)[] {
  return layout === 'rogue' ? SIZED_ONLY : ROGUE_ONLY;
}

function roomSides(layout: SizedLayout, options: DungeonOptions, area: number): Pick<Settings, 'minRoom' | 'maxRoom'> {
  const { usual, leastMaxRoom } = ROOM_SIZES[layout];
  let { minRoom = usual[0] } = options;
  while (options.minRoom === undefined && minRoom > 2 && leastMaxRoom(minRoom) > (options.maxRoom ?? Infinity))
    minRoom--;
  const least = leastMaxRoom(minRoom);
  // Rooms reach their usual size on a map 45 tiles square, and are in proportion on a smaller one.
  const suited = Math.round(usual[1] * clamp(Math.sqrt(area) / 45, 0, 1));
  const { maxRoom = Math.max(suited, least, Math.round(1.5 * minRoom)) } = options;
  if (maxRoom >= least) return { minRoom, maxRoom };
  throw new MazeError(
    'too-small',
    `layout "${layout}" with minRoom ${minRoom} needs a maxRoom of at least ${least}, not ${maxRoom}`,
  );
}

function settingsOf(layout: SizedLayout, options: DungeonOptions): Settings {
  const { width = DUNGEON_OPTIONS.width.default, height = DUNGEON_OPTIONS.height.default } = options;
  const { density = DUNGEON_OPTIONS.density.default, loops = DUNGEON_OPTIONS.loops.default } = options;
  checkCellCount(width * height, `width ${width} by height ${height}`);
  const { minRoom, maxRoom } = roomSides(layout, options, width * height);
  const [long, short] = [2, 1].map((rooms) => ROOM_SIZES[layout].span(rooms, minRoom));
  if (Math.max(width, height) < long || Math.min(width, height) < short) {
    const least = `at least ${long}x${short} or ${short}x${long} tiles`;
    throw new MazeError(
      'too-small',
      `layout "${layout}" with minRoom ${minRoom} needs ${least}, not ${width}x${height}`,
    );
  }
  return { width, height, minRoom, maxRoom, density, loops };
}

/** Checks `dungeon`'s options, alone and together, without making anything. */
export function planDungeon(options: DungeonOptions): DungeonPlan {
  checkOptions(DUNGEON_OPTIONS, options);
  const { layout = DUNGEON_OPTIONS.layout.default, depth = DUNGEON_OPTIONS.depth.default } = options;
  const stray = foreignOptions(layout).find((name) => (options[name] ?? false) !== false);
  if (stray) {
    const takers = layout === 'rogue' ? Object.keys(ROOM_SIZES).join(', ') : 'rogue';
    throw new MazeError('conflicting-options', `${stray} means nothing in layout "${layout}"; it is for ${takers}`);
  }
  if (layout === 'rogue') return planRogue(options);
  return { ...settingsOf(layout, options), layout, depth, seed: settleSeed(options.seed) };
}
