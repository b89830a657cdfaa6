import type { Maze } from '../../maze/maze.ts';
import type { OptionsOf } from '../../options/declare.ts';
import { conflict } from '../../options/maze-error.ts';
import { COLOURS, mixed, rgbOf } from './colours.ts';

/** The options that every drawing takes. */
export const LOOK_OPTIONS = {
  look: { kind: 'choice', choices: ['lines', 'tubes'], help: 'Walls as lines, or passages as tubes as in a weave' },
  corners: { kind: 'choice', choices: ['square', 'round'], default: 'square', help: 'The corners of walls and tubes' },
  lineWidth: { kind: 'number', min: 0.02, max: 0.3, help: 'The width of a line, as a share of a cell' },
  ends: {
    kind: 'choice',
    choices: ['marks', 'arrows', 'dots', 'mouse', 'rocket', 'bee', 'none'],
    default: 'marks',
    help: 'What shows the start and the goal',
  },
  ink: { kind: 'colour', help: 'The colour of walls and words' },
  background: { kind: 'colour', help: 'The colour of the paper' },
  blackAndWhite: { kind: 'flag', help: 'Use no colour and no grey' },
} as const;

export type LookOptions = OptionsOf<typeof LOOK_OPTIONS>;
export type Colours = Readonly<Record<keyof typeof COLOURS, string>>;

/** How a maze is drawn. */
export interface Look {
  readonly tubes: boolean;
  readonly round: boolean;
  readonly lineWidth: number;
  readonly ends: NonNullable<LookOptions['ends']>;
  readonly colours: Colours;
  readonly blackAndWhite: boolean;
}

const PALE: readonly (keyof Colours)[] = ['ground', 'shadow', 'gap', 'door', 'secretDoor'];
const WALL_WIDTH = 0.125;
const TUBE_LINE_WIDTH = 0.085;

/** A colour that the options accept, as #rrggbb. */
export function hexOf(colour: string): string {
  const digits = colour.toLowerCase().replace('#', '').replace('black', '000').replace('white', 'fff');
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

/** The colours that some options ask for. On dark paper the ink is white unless another is given. */
export function coloursOf({ ink, background, blackAndWhite, heat }: LookOptions & { heat?: boolean }): Colours {
  if (blackAndWhite) {
    const other = ink ? 'ink' : background ? 'background' : heat && 'heat';
    if (other) conflict(`black and white has no colours, so it cannot take ${other}`);
    const [black, white] = [hexOf('black'), hexOf('white')];
    const inked = Object.fromEntries(Object.keys(COLOURS).map((name) => [name, black]));
    return {
      ...COLOURS,
      ...inked,
      paper: white,
      floor: white,
      ...Object.fromEntries(PALE.map((name) => [name, white])),
    };
  }
  if (!ink && !background) return COLOURS;
  const paper = background ? hexOf(background) : COLOURS.paper;
  const [red, green, blue] = rgbOf(paper);
  const wall = ink ? hexOf(ink) : 2 * red + 5 * green + blue < 900 ? COLOURS.paper : COLOURS.wall;
  if (wall === paper) conflict(`ink and background are both ${paper}, so nothing would show`);
  const [floor, ground, gap, shadow, arrow, caption] = [0.07, 0.13, 0.28, 0.34, 0.45, 0.72].map((share) =>
    mixed(paper, wall, share),
  );
  return { ...COLOURS, paper, wall, floor, ground, gap, shadow, arrow, caption };
}

/** The look that checked options give a maze. A woven maze has tubes unless lines are asked for. */
export function lookOf(maze: Pick<Maze, 'walls' | 'bridges'>, options: LookOptions & { heat?: boolean } = {}): Look {
  const woven = maze.bridges.length > 0;
  const tubes = options.look ? options.look === 'tubes' : woven;
  const round = options.corners === 'round';
  const unsuited = tubes ? 'look "tubes"' : round ? 'corners "round"' : options.lineWidth && 'line width';
  if (maze.walls === 'block' && unsuited) conflict(`${unsuited} needs thin walls, and this maze has blocks`);
  if (woven && round && !tubes) conflict('a woven maze has round corners only as tubes');
  return {
    tubes,
    round,
    lineWidth: options.lineWidth ?? (tubes ? TUBE_LINE_WIDTH : WALL_WIDTH),
    ends: options.ends ?? LOOK_OPTIONS.ends.default,
    colours: coloursOf(options),
    blackAndWhite: options.blackAndWhite === true,
  };
}
