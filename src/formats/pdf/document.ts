import { PageSizes, PDFDocument, type PDFFont, type PDFPage, rgb, StandardFonts } from '@cantoo/pdf-lib';
import type { Maze } from '../../maze/maze.ts';
import { COLOURS, rgbOf } from '../drawing/colours.ts';
import { heatTint } from '../drawing/figures.ts';
import { pageLayoutOf, storeyLabels } from '../drawing/page-layout.ts';
import { BEYOND_LATIN_1, spelledOut } from '../escapes.ts';
import { checkFileSize } from '../limits.ts';
import { mazeContent } from './content.ts';

/** What one page shows. */
export interface Page {
  readonly maze: Maze;
  readonly route: readonly number[];
  readonly heading: string;
  readonly heat: boolean;
}

type Fonts = Record<'heading' | 'plain' | 'seed', PDFFont>;

// Lengths are in points.
const PAPERS = { a4: PageSizes.A4, letter: PageSizes.Letter };
const EDGE = 36;
const HEADING_SIZE = 22;
const SEED_SIZE = 9;
const LARGEST_CELL = 48;
const SEED_COLUMNS = 84;

/** The standard fonts have Latin-1 and these, and would print anything else as a question mark. */
const BEYOND_THE_FONTS = /[^ -~¡-¬®-ÿ€…‘’“”„•–—™ŠšŒœŽžŸ]/gu;

function colourOf(colour: string) {
  const [red, green, blue] = rgbOf(colour).map((channel) => channel / 255);
  return rgb(red, green, blue);
}

/** The seed in a form that can be typed back: spaces that the eye would miss are spelled out too. */
function seedLines(maze: Maze): string[] {
  if (maze.seed === undefined) return [];
  const seed = spelledOut(spelledOut(String(maze.seed), BEYOND_LATIN_1), /^ | $| (?= )/g);
  const text = `Seed: ${seed.length > SEED_COLUMNS - 6 ? spelledOut(seed, / /g) : seed}`;
  return text.match(new RegExp(`.{1,${SEED_COLUMNS}}`, 'g')) ?? [];
}

function drawCentred(page: PDFPage, text: string, font: PDFFont, largest: number, y: number, colour: string): void {
  const unitWidth = font.widthOfTextAtSize(text, 1);
  const size = Math.min(largest, (page.getWidth() - 2 * EDGE) / unitWidth);
  page.drawText(text, { x: (page.getWidth() - size * unitWidth) / 2, y, size, font, color: colourOf(colour) });
}

function addPage(
  document: PDFDocument,
  fonts: Fonts,
  [short, long]: number[],
  { maze, route, heading, heat }: Page,
): void {
  const seed = seedLines(maze);
  const seedSize = Math.min(SEED_SIZE, 200 / seed.length);
  const top = EDGE + (heading ? 1.5 * HEADING_SIZE : 0);
  const bottom = EDGE + seed.length * seedSize * 1.2;
  const layOut = (width: number, height: number) => {
    const room = { width: width - 2 * EDGE, height: height - top - bottom };
    const layout = pageLayoutOf(maze.grid, room.width / room.height);
    const scale = Math.min(LARGEST_CELL, room.width / layout.width, room.height / layout.height);
    return { width, height, layout, scale };
  };
  const [portrait, landscape] = [layOut(short, long), layOut(long, short)];
  const { width, height, layout, scale } = landscape.scale > 1.15 * portrait.scale ? landscape : portrait;
  const place = {
    scale,
    left: (width - layout.width * scale) / 2,
    top: (height - top + bottom + layout.height * scale) / 2,
  };

  const page = document.addPage([width, height]);
  const content = mazeContent(maze, { route, tint: heat ? heatTint(maze) : undefined }, layout, place);
  page.node.addContentStream(
    document.context.register(document.context.flateStream(new TextEncoder().encode(content))),
  );
  if (heading) {
    const text = spelledOut(heading.normalize().replace(/\s/g, ' '), BEYOND_THE_FONTS);
    drawCentred(page, text, fonts.heading, HEADING_SIZE, height - EDGE - HEADING_SIZE, COLOURS.wall);
  }
  for (const { text, x, y, size } of storeyLabels(layout)) {
    const at = { x: place.left + x * scale, y: place.top - y * scale };
    page.drawText(text, { ...at, size: size * scale, font: fonts.plain, color: colourOf(COLOURS.caption) });
  }
  seed.forEach((line, i) => {
    drawCentred(page, line, fonts.seed, seedSize, bottom - (i + 1) * seedSize * 1.2, COLOURS.caption);
  });
}

/** The same pages always give the same bytes: the file carries no date. */
export async function writeDocument(
  pages: readonly Page[],
  paper: keyof typeof PAPERS,
  title?: string,
): Promise<Uint8Array> {
  const document = await PDFDocument.create({ updateMetadata: false });
  document.setTitle(title || 'Maze');
  document.setCreator('Mazewright');
  const fonts = {
    heading: document.embedStandardFont(StandardFonts.TimesRomanBold),
    plain: document.embedStandardFont(StandardFonts.Helvetica),
    seed: document.embedStandardFont(StandardFonts.Courier),
  };
  for (const page of pages) addPage(document, fonts, PAPERS[paper], page);
  const bytes = await document.save();
  checkFileSize(bytes.length, 'this PDF');
  return bytes;
}
