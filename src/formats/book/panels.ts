import { type Maze, OPEN } from '../../maze/maze.ts';
import { solve } from '../../solve/solve.ts';
import type { Figure } from '../drawing/figure.ts';
import { figuresOf, type Overlays } from '../drawing/figures.ts';
import type { Typefaces } from '../drawing/lettering.ts';
import type { Colours } from '../drawing/look.ts';
import { markFigures } from '../drawing/marks.ts';
import { tracePath } from '../drawing/pens.ts';
import { flatten } from '../drawing/scan.ts';
import type { Contents, Drawing } from '../drawing/sheet.ts';
import { type Box, trimmed } from './margins.ts';
import type { Puzzle } from './puzzles.ts';

const LEVELS = [1, 2, 3, 4, 5];
/** The answer to a picture maze is drawn this thickly, so that it fills the shape. */
const PICTURE_ROUTE = { lines: 0.72, tubes: 0.5 };
/** A puzzle's heading takes this many times the size of its letters. */
const HEADING = 2.1;

/** The box, in cells, round all that is drawn of a maze. */
function boundsOf(maze: Maze, { look }: Overlays): Box {
  const { grid, fill } = maze;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  const include = (x: number, y: number, reach: number) => {
    [left, right] = [Math.min(left, x - reach), Math.max(right, x + reach)];
    [top, bottom] = [Math.min(top, y - reach), Math.max(bottom, y + reach)];
  };
  const reach = Math.max(0.16, look.lineWidth / 2);
  if (fill.every((filled) => filled === OPEN))
    for (const { x, y } of [{ x: 0, y: 0 }, grid.extent]) include(x, y, reach);
  else
    for (const [cell, filled] of fill.entries())
      if (filled === OPEN) for (const { x, y } of grid.corners(cell)) include(x, y, reach);
  for (const { trace, lineWidth = 0 } of markFigures(maze, 0, new Int32Array(), look)) {
    flatten(trace, { x: 0, y: 0 }, 10, (ax, ay, bx, by) => {
      include(ax / 10, ay / 10, lineWidth / 2);
      include(bx / 10, by / 10, lineWidth / 2);
    });
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** A maze as large as fits in a box, in its middle. */
export function mazeIn(box: Box, maze: Maze, overlays: Overlays): Drawing {
  const bounds = boundsOf(maze, overlays);
  const scale = Math.min(box.width / bounds.width, box.height / bounds.height);
  return {
    x: box.x + box.width / 2 - (bounds.x + bounds.width / 2) * scale,
    y: box.y + box.height / 2 - (bounds.y + bounds.height / 2) * scale,
    scale,
    maze,
    figures: () => figuresOf(maze, 0, overlays),
  };
}

/** Five pips, of which `level` are filled. They are `size` apart, and the last ends at `right`. */
function levelPips(level: number, right: number, middle: number, size: number, { wall }: Colours): Drawing {
  const pips = (count: number): Figure['trace'] => {
    const path = LEVELS.slice(0, count).map((pip) => `O ${pip - 5.4} 0 0.33`);
    return (pen) => tracePath(pen, path.join(' '));
  };
  const figures = [
    { name: 'level', colour: wall, smooth: true, trace: pips(level) },
    { name: 'level', colour: wall, lineWidth: 0.1, trace: pips(LEVELS.length) },
  ];
  return { x: right, y: middle, scale: size, figures: () => figures };
}

const headingSize = ({ width }: Box) => Math.min(19, 6.5 + width / 38);

/** What a puzzle's heading leaves of its panel. */
export function underHeading(panel: Box): Box {
  return trimmed(panel, HEADING * headingSize(panel));
}

/** A puzzle under its number and level. */
export function puzzlePanel(
  panel: Box,
  { maze, level, look, shape }: Puzzle,
  number: number,
  faces: Typefaces,
): Contents {
  const { colours } = look;
  const size = headingSize(panel);
  const [right, y, small] = [panel.x + panel.width, panel.y + 0.8 * size, Math.max(6.5, 0.6 * size)];
  const [name, levelName] = [faces.heading(`Maze ${number}`), faces.plain(`Level ${level}`)];
  const levelLeft = right - (5.4 + levelName.width) * small;
  const hint = faces.plain(
    { picture: 'Shade the route to find a picture', weave: 'Go over and under' }[String(shape)] ?? '',
  );
  const hintLeft = panel.x + (name.width + 0.7) * size;
  const fits = (left: number, line: typeof name) => hintLeft + line.width * small + small < left;
  const rule: Figure = {
    name: 'rule',
    colour: colours.arrow,
    lineWidth: 0.5,
    trace: (pen) => tracePath(pen, `M 0.25 0 ${panel.width - 0.25} 0`),
  };
  return {
    drawings: [
      levelPips(level, right, y - 0.36 * small, small, colours),
      { x: panel.x, y: y + 0.5 * size, scale: 1, figures: () => [rule] },
      mazeIn(underHeading(panel), maze, { look }),
    ],
    labels: [
      { line: name, x: panel.x, y, size, colour: colours.wall },
      ...(fits(levelLeft, hint) ? [{ line: hint, x: hintLeft, y, size: small, colour: colours.caption }] : []),
      ...(hintLeft - 0.5 * size < levelLeft
        ? [{ line: levelName, x: levelLeft, y, size: small, colour: colours.caption }]
        : []),
    ],
  };
}

/** A puzzle with its route, under its number. */
export function answerPanel(panel: Box, { maze, look, shape }: Puzzle, number: number, faces: Typefaces): Contents {
  const size = 0.85 * headingSize(panel);
  const line = faces.heading(`Answer ${number}`);
  const routeWidth = shape === 'picture' ? PICTURE_ROUTE[look.tubes ? 'tubes' : 'lines'] : 0.36;
  const x = panel.x + (panel.width - line.width * size) / 2;
  return {
    drawings: [mazeIn(trimmed(panel, 1.4 * size), maze, { look, route: solve(maze)?.cells, routeWidth })],
    labels: [{ line, x, y: panel.y + 0.8 * size, size, colour: look.colours.wall }],
  };
}
