import { generate } from '../../generate/generate.ts';
import { counted } from '../../options/counts.ts';
import type { Seed } from '../../options/declare.ts';
import { solve } from '../../solve/solve.ts';
import { checkLetters, type Label, paragraph, type Typefaces } from '../drawing/lettering.ts';
import type { Colours } from '../drawing/look.ts';
import type { Contents } from '../drawing/sheet.ts';
import { seedLabels } from '../pdf/seed-labels.ts';
import { type Box, trimmed } from './margins.ts';
import type { BookPlan } from './options.ts';
import { mazeIn } from './panels.ts';
import { bookLook, type Puzzle } from './puzzles.ts';

/** The title, the subtitle and the author, round a maze that is not one of the puzzles. */
export function titlePage(plan: BookPlan, seed: Seed, box: Box, faces: Typefaces): Contents {
  // It is entered at the top, so that its arrow leaves it centred.
  const [maze] = [1, 2, 3, 4, 5]
    .map((trial) =>
      generate({ shape: 'polar', rings: 8, start: [0, 7], seed: `${trial} title page ${seed}`.slice(0, 1000) }),
    )
    .sort((a, b) => (solve(b)?.length ?? 0) - (solve(a)?.length ?? 0));
  const look = bookLook(plan, maze, true);
  const { wall, caption } = look.colours;
  const unit = Math.min(box.width, box.height / 1.3);
  const set = (name: string, text: string, top: number, height: number, size: number) => {
    const place = {
      middle: box.x + box.width / 2,
      width: 0.94 * box.width,
      top,
      height: height * box.height,
      size: size * unit,
    };
    const block = paragraph(
      name === 'title' ? faces.heading : faces.plain,
      text,
      place,
      name === 'subtitle' ? caption : wall,
    );
    for (const { line } of block.labels) checkLetters(line, name);
    return { labels: block.labels, bottom: top + block.height };
  };
  const { subtitle = `${counted(plan.count, 'maze')} to solve`, author = '' } = plan.options;
  const title = set('title', plan.title, box.y + 0.09 * box.height, 0.28, 0.125);
  const under = set('subtitle', subtitle, title.bottom + 0.03 * unit, 0.09, 0.046);
  const name = set('author', author, box.y + 0.9 * box.height, 0.08, 0.05);
  const room = trimmed(box, under.bottom - box.y + 0.06 * unit, 0.14 * box.height);
  const picture = { ...room, x: room.x + 0.12 * room.width, width: 0.76 * room.width };
  return {
    drawings: [mazeIn(picture, maze, { look, route: solve(maze)?.cells })],
    labels: [title, under, name].flatMap(({ labels }) => labels),
  };
}

/** The back of the title page: how to solve the kinds of maze that the book has, and its seed. */
export function rulesPage(
  puzzles: readonly Puzzle[],
  { seed, answersPage }: { seed: Seed; answersPage: number | undefined },
  box: Box,
  faces: Typefaces,
  colours: Colours,
): Contents {
  const has = (kind: Puzzle['shape']) => puzzles.some(({ shape }) => shape === kind);
  const rules = [
    'Find the way from the start to the goal without crossing a line. Each maze has only one.',
    has('polar') && 'In a round maze, start at the rim and make for the middle.',
    has('weave') && 'Where two paths cross, one goes under the other. Keep straight on: you cannot turn there.',
    has('picture') && 'Some mazes hide a picture. Shade the route to see it.',
    answersPage && `The answers start on page ${answersPage}.`,
  ].filter((rule) => typeof rule === 'string');
  const size = Math.min(14, box.width / 27, box.height / 34);
  const across = { middle: box.x + box.width / 2, width: Math.min(box.width, 26 * size) };
  const labels: Label[] = [];
  let top = box.y + 0.22 * box.height;
  for (const [i, text] of ['How to play', ...rules].entries()) {
    const place = { ...across, top, height: 6 * size, size: i ? size : 1.7 * size };
    const block = paragraph(i ? faces.plain : faces.heading, text, place, colours.wall);
    labels.push(...block.labels);
    top += block.height + size;
  }
  const foot = seedLabels(seed, faces.plain, { ...across, bottom: box.y + box.height }, colours.caption);
  return { drawings: [], labels: [...labels, ...foot.labels] };
}
