import type { Point } from '../../grid/lattice.ts';
import type { Figure } from './figure.ts';
import type { Look } from './look.ts';
import { placedPen, tracePath } from './pens.ts';

/** From back to front, in a box from −50 to 50. A part is filled with its colour and outlined, or is a bare line. */
type Icon = readonly (readonly [colour: string, path: string])[];

const [GREY, PINK, YELLOW, RED, BLUE, GREEN] = ['#cfd3dc', '#ffc2cf', '#ffd84d', '#ff7a66', '#bfe3ff', '#9ad98a'];

const MOUSE: Icon = [
  ['line', 'M -28 18 C -52 20 -50 -4 -42 -14 Q -34 -24 -43 -31 M -14 22 L -10 30 -3 30 M 12 22 L 16 30 23 30'],
  [GREY, 'M -30 22 C -36 -10 -6 -22 14 -8 L 44 14 Q 45 22 36 22 Z'],
  [PINK, 'O 9 -15 13'],
  ['ink', 'O 26 9 1.5 O 45 17 2.5'],
];
const CHEESE: Icon = [
  [YELLOW, 'M -44 0 L 12 -32 Q 36 -26 44 -5 L 44 30 -44 35 Z'],
  ['line', 'M -44 0 L 44 -5 O -23 17 7 O 3 10 3.5 O 24 16 6 O 9 -16 4.5'],
];
const ROCKET: Icon = [
  [YELLOW, 'M -9 28 Q -9 40 0 48 Q 9 40 9 28 Z'],
  [RED, 'M -14 2 L -32 22 -32 38 -12 26 Z M 14 2 L 32 22 32 38 12 26 Z'],
  [GREY, 'M 0 -48 Q 28 -22 14 28 L -14 28 Q -28 -22 0 -48 Z'],
  [BLUE, 'O 0 -11 8'],
];
const PLANET: Icon = [
  [BLUE, 'O 0 0 29'],
  [
    'line',
    'M -29 3 C -62 26 -40 36 6 14 C 52 -8 58 -30 22 -19 M -15 -11 Q -10 -18 -2 -19 M 42 22 L 42 34 M 36 28 L 48 28',
  ],
];
const BEE: Icon = [
  [BLUE, 'M -4 -6 C -50 -30 -12 -58 -4 -6 Z M -2 -6 C 0 -60 42 -34 -2 -6 Z'],
  [YELLOW, 'M -38 12 C -30 -18 42 -20 42 12 C 42 42 -30 42 -38 12 Z'],
  [
    'ink',
    'M -20 -4 L -14 -7 Q -19 12 -14 31 L -20 28 Q -24 12 -20 -4 Z M 0 -10 L 7 -10 Q 2 12 7 34 L 0 34 Q -5 12 0 -10 Z',
  ],
  ['ink', 'O 27 7 1.5 M -38 10 L -48 12 -38 14 Z'],
  ['line', 'M 24 19 Q 29 23 35 19 M 30 -5 Q 32 -18 42 -20'],
];
const FLOWER: Icon = [
  ['line', 'M 0 10 L 0 48'],
  [GREEN, 'M 0 44 Q 6 22 30 26 Q 24 46 0 44 Z'],
  ...['0 -35', '19 -21', '12 1', '-12 1', '-19 -21'].map((centre) => [PINK, `O ${centre} 13`] as const),
  [YELLOW, 'O 0 -15 11'],
];

/** For each choice of `ends` that is a pair of small figures, the one at the start and the one at the goal. */
export const ICONS: Partial<Record<Look['ends'], readonly [Icon, Icon]>> = {
  mouse: [MOUSE, CHEESE],
  rocket: [ROCKET, PLANET],
  bee: [BEE, FLOWER],
};

/** An icon `size` wide about a point. */
export function* iconFigures(name: string, icon: Icon, { x, y }: Point, size: number, look: Look): Generator<Figure> {
  const { wall, paper } = look.colours;
  for (const [colour, path] of icon) {
    const trace: Figure['trace'] = (pen) => tracePath(placedPen(pen, x, y, size / 100), path);
    const fill = colour === 'ink' ? wall : look.blackAndWhite ? paper : colour;
    if (colour !== 'line') yield { name, colour: fill, smooth: true, trace };
    yield { name, colour: wall, lineWidth: 0.04 * size, trace };
  }
}
