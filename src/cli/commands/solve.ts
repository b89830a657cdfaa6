import { checkFormatOptions } from '../../formats/files.ts';
import { WRITE_OPTIONS } from '../../formats/list.ts';
import { pixelsOf } from '../../formats/picture/route.ts';
import { placeOf } from '../../formats/place.ts';
import { moveGoal, moveStart } from '../../maze/edit.ts';
import type { Maze } from '../../maze/maze.ts';
import { MazeError, quote } from '../../options/maze-error.ts';
import { straightRoute } from '../../solve/route.ts';
import { solve } from '../../solve/solve.ts';
import { type Flags, optionsIn } from '../flags.ts';
import { readMaze } from '../input.ts';
import { SOLVE_FLAGS } from '../options.ts';
import { deliver, type OutputTarget, outputTargetOf, withTitle, writeMaze } from '../output.ts';

const NO_ROUTE = 1;

function placeFrom(name: string, text: string | undefined): number[] | undefined {
  if (text === undefined || /^\s*-?\d+(\s*,\s*-?\d+){1,2}\s*$/.test(text)) return text?.split(',').map(Number);
  throw new MazeError('bad-option', `${name} must be X,Y or X,Y,STOREY, as in 3,4, not ${quote(text)}`);
}

/** Where the solved maze is to be drawn, if anywhere. */
function drawingOf(flags: Flags): OutputTarget | undefined {
  if (flags.output === undefined && flags.format === undefined) {
    const unused = Object.keys(WRITE_OPTIONS).find((name) => flags[name] !== undefined);
    if (unused) throw new MazeError('conflicting-options', `${unused} needs -o or --format`);
    return undefined;
  }
  const target = outputTargetOf(flags);
  checkFormatOptions(target.format, { solution: true });
  if (target.path !== undefined || !flags.json) return target;
  throw new MazeError('conflicting-options', 'json and the drawing cannot share standard output; add -o');
}

export function reportNoRoute(maze: Maze, from: number, goals: readonly number[]): void {
  const to = goals.length > 1 ? 'any goal' : placeOf(maze, goals[0]);
  process.stderr.write(`No route from ${placeOf(maze, from)} to ${to}\n`);
  process.exitCode = NO_ROUTE;
}

export async function solveFile(file: string, flags: Flags): Promise<void> {
  const options = optionsIn(SOLVE_FLAGS, flags);
  const places = [placeFrom('from', options.from), placeFrom('to', options.to)];
  const drawing = drawingOf(flags);
  // The reader is told the ends too, since they settle a file that marks too many or none.
  const [start, goal] = places.map((place) => (place?.length === 2 ? String(place) : undefined));
  const { maze, title, picture, bytes } = await readMaze(file, { start, goal, ...flags });
  const [from, to] = picture ? [] : places.map((place) => place && maze.cellAt(place[0], place[1], place[2]));
  const route =
    picture?.way && !options.diagonal
      ? straightRoute(picture.way)
      : solve(maze, { from, to, diagonal: options.diagonal });

  const path = route?.cells.map((cell) => placeOf(maze, cell)) ?? [];
  const pixels = picture && (options.json || drawing) ? pixelsOf(maze, picture, route?.cells ?? []) : undefined;
  // Options such as a scale or a heat map ask for a new drawing.
  if (
    picture &&
    pixels &&
    drawing?.format === 'png' &&
    Object.keys(drawing.options).every((name) => name === 'solution')
  ) {
    const { drawOnPicture } = await import('../pictures.ts');
    await deliver(drawing, { name: drawing.name, data: await drawOnPicture(bytes, picture, pixels) });
  } else if (drawing) {
    const started = from === undefined ? maze : moveStart(maze, from);
    const shown = to === undefined ? started : moveGoal(started, to);
    await writeMaze(shown, withTitle({ ...drawing, options: { ...drawing.options, solution: route } }, title));
  }
  const stream = drawing && drawing.path === undefined ? process.stderr : process.stdout;
  if (options.json) stream.write(`${JSON.stringify({ length: route?.length ?? null, path, pixels })}\n`);
  else if (route) stream.write(`Length ${Number(route.length.toFixed(6))}, from ${path[0]} to ${path.at(-1)}\n`);
  if (!route) reportNoRoute(maze, from ?? maze.start, to === undefined ? maze.goals : [to]);
}
