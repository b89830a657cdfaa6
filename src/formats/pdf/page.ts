import type { Maze } from '../../maze/maze.ts';
import type { Overlays } from '../drawing/figures.ts';
import { paragraph, type Typefaces } from '../drawing/lettering.ts';
import { marginFor } from '../drawing/marks.ts';
import { pageLayoutOf } from '../drawing/page-layout.ts';
import { mazeContents, type Sheet } from '../drawing/sheet.ts';
import { seedLabels } from './seed-labels.ts';

// Lengths are in points.
const EDGE = 36;
const HEADING_SIZE = 22;
const HEADING_HEIGHT = 84;
const LARGEST_CELL = 48;

/** One maze under a heading and over its seed, with the paper turned whichever way shows it larger. */
export function pageOf(
  maze: Maze,
  overlays: Overlays,
  heading: string,
  paper: readonly number[],
  faces: Typefaces,
): Sheet {
  const { colours } = overlays.look;
  const layOut = ([width, height]: readonly number[]) => {
    const across = { middle: width / 2, width: width - 2 * EDGE };
    const box = { ...across, top: EDGE, height: HEADING_HEIGHT, size: HEADING_SIZE };
    const head = paragraph(faces.heading, heading, box, colours.wall);
    const foot = seedLabels(maze.seed, faces.plain, { ...across, bottom: height - EDGE }, colours.caption);
    const room = height - 2 * EDGE - head.height - foot.height;
    const layout = pageLayoutOf(maze.grid, across.width / room, marginFor(maze.grid, overlays.look));
    const scale = Math.min(LARGEST_CELL, across.width / layout.width, room / layout.height);
    const [x, y] = [(width - layout.width * scale) / 2, EDGE + head.height + (room - layout.height * scale) / 2];
    const { drawings, labels } = mazeContents(maze, overlays, layout, { x, y, scale }, () => faces);
    return { width, height, scale, drawings, labels: [...head.labels, ...labels, ...foot.labels] };
  };
  const [portrait, landscape] = [layOut(paper), layOut(paper.toReversed())];
  return { ...(landscape.scale > 1.15 * portrait.scale ? landscape : portrait), paper: colours.paper };
}
