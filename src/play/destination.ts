import { modeOf } from '../game/modes/modes.ts';
import type { Play } from '../game/modes/play.ts';
import { MODES, PLAY_OPTIONS } from '../game/modes/play.ts';
import { settlePlay } from '../game/modes/settle.ts';
import type { Ghost } from '../game/save/ghost.ts';
import { readGhost } from '../game/save/ghost.ts';
import type { Maze } from '../maze/maze.ts';
import { optionsFromText, optionsToText } from '../options/as-text.ts';
import { checkOptions, type OptionsOf } from '../options/declare.ts';
import { MazeError, quote } from '../options/maze-error.ts';
import { QUALITIES } from '../render/view-types.ts';
import { isOurParameter } from '../ui/link-parameters.ts';
import { SETTINGS } from './settings.ts';

/** Options that override the player's settings for one visit. */
const DISPLAY_OPTIONS = {
  quality: { kind: 'choice', choices: QUALITIES, help: 'Quality' },
  view: SETTINGS.view,
  stereo: SETTINGS.stereo,
  movement: SETTINGS.movement,
} as const;

const LINK_OPTIONS = {
  ...PLAY_OPTIONS,
  ...DISPLAY_OPTIONS,
  mode: { kind: 'choice', choices: [...MODES, 'workshop'], help: 'What to open' },
  size: { kind: 'text', help: 'Width and height, as in 32x20' },
  file: { kind: 'text', help: 'A maze in JSON that lies beside the page' },
} as const;

/** The options of `mount`: those of a link, or a `maze`. */
export interface MountOptions extends OptionsOf<typeof LINK_OPTIONS> {
  /** A ready maze to walk. */
  maze?: Maze;
  /** The ghost of a Daily's link, to race. */
  ghost?: string;
  /** Take every option from the page's address and keep that current, for a page that is only the game. */
  address?: boolean;
}

export type DisplayOptions = OptionsOf<typeof DISPLAY_OPTIONS>;

/** The options of a level to play, with the ready maze or the ghost that they are for. */
export interface LevelRequest {
  readonly play: Play;
  readonly maze?: Maze;
  readonly ghost?: Ghost;
}

/** Where a link or a call of `mount` leads. */
export type Destination = { readonly display: DisplayOptions } & (
  | { readonly to: 'title' }
  | { readonly to: 'workshop'; readonly params: URLSearchParams }
  | { readonly to: 'file'; readonly file: string; readonly options: OptionsOf<typeof PLAY_OPTIONS> }
  | { readonly to: 'play'; readonly request: LevelRequest; readonly ghost?: string }
);

/** Checks options, and finds where they lead. */
export function destinationOf({ maze, ghost, ...given }: MountOptions): Destination {
  checkOptions(LINK_OPTIONS, given);
  const { quality, view, stereo, movement, mode, size, file, ...rest } = given;
  const display = Object.fromEntries(Object.entries({ quality, view, stereo, movement }).filter(([, value]) => value));
  if (size !== undefined && (rest.width ?? rest.height) !== undefined) {
    throw new MazeError('conflicting-options', 'size stands for width and height, so give one or the other');
  }
  const chosen = { ...rest, ...optionsFromText(PLAY_OPTIONS, size === undefined ? [] : [['size', size]]) };
  if (mode === 'workshop') {
    if (maze || ghost || file)
      throw new MazeError('conflicting-options', 'mode "workshop" takes no maze, ghost or file');
    return { to: 'workshop', display, params: new URLSearchParams(optionsToText(chosen)) };
  }

  const options = { ...chosen, mode };
  if (ghost !== undefined) {
    if (!mode || !modeOf({ mode }).ghosts || maze || file)
      throw new MazeError('conflicting-options', 'a ghost needs mode "daily"');
    const rival = readGhost(ghost);
    if ((options.date ?? rival.date) !== rival.date) {
      throw new MazeError('bad-link', `this ghost ran on ${rival.date}, not on ${quote(options.date)}`);
    }
    return { to: 'play', display, request: { play: settlePlay({ ...options, date: rival.date }) }, ghost };
  }
  if (file !== undefined) {
    if (!maze && /^[\w-]+\.json$/.test(file)) return { to: 'file', display, file, options };
    throw new MazeError(
      'bad-link',
      `file must name a .json file beside the page, with no maze given, not ${quote(file)}`,
    );
  }
  const empty = !maze && Object.values(options).every((value) => value === undefined);
  return empty ? { to: 'title', display } : { to: 'play', display, request: { play: settlePlay(options, maze), maze } };
}

/** Checks a link's query, and finds where it leads. */
export function destinationOfLink(query: string): Destination {
  const params = new URLSearchParams(query);
  const entries = [...params].filter(([name]) => isOurParameter(name, [...Object.keys(LINK_OPTIONS), 'ghost']));
  if (params.get('mode') === 'workshop') {
    const display = optionsFromText(
      DISPLAY_OPTIONS,
      entries.filter(([name]) => Object.hasOwn(DISPLAY_OPTIONS, name)),
    );
    return { to: 'workshop', display, params };
  }
  const options = optionsFromText(
    LINK_OPTIONS,
    entries.filter(([name]) => name !== 'ghost'),
  );
  return destinationOf({ ...options, ghost: params.get('ghost') ?? undefined });
}

/** The query of a link to a level, or with no options to the title. */
export function queryOf(
  options: { mode?: string; seed?: Play['seed']; date?: string; ghost?: string },
  display: DisplayOptions,
): string {
  // A Daily's seed is its date.
  const seed = options.date ? undefined : options.seed;
  const query = new URLSearchParams(optionsToText({ mode: options.mode, ...options, seed, ...display })).toString();
  return query && `?${query}`;
}
