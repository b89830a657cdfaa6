import type { Maze } from '../maze/maze.ts';
import { decimal } from './drawing/decimal.ts';
import { type Figure, SEAM } from './drawing/figure.ts';
import { type Label, traceLabel } from './drawing/lettering.ts';
import { marginFor } from './drawing/marks.ts';
import { pageLayoutOf } from './drawing/page-layout.ts';
import type { Trace } from './drawing/scan.ts';
import { type LoadTypefaces, mazeContents, overlaysOf, titleOver } from './drawing/sheet.ts';
import { checkWriting, SVG_OPTIONS, type WithRoute } from './options.ts';
import { TextBuilder } from './text-builder.ts';

const MM_A_CELL = 6;
/** A larger maze is drawn at a smaller scale: viewers refuse pages of several metres. */
const LONGEST_SIDE_MM = 2000;
/** Some viewers space letters badly at sizes near 1, so text is set this large and scaled down. */
const EM = 100;

/** Text as XML holds it. The characters that XML cannot hold at all become spaces. */
function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>"']/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
}

function pathData(trace: Trace): string {
  const data: string[] = [];
  const at = (x: number, y: number) => `${decimal(x)} ${decimal(y)}`;
  trace({
    moveTo: (x, y) => data.push(`M${at(x, y)}`),
    lineTo: (x, y) => data.push(`L${at(x, y)}`),
    arc(x, y, radius, _, end, anticlockwise) {
      const to = at(x + radius * Math.cos(end), y + radius * Math.sin(end));
      data.push(`A${at(radius, radius)} 0 0 ${anticlockwise ? 0 : 1} ${to}`);
    },
    quadraticCurveTo: (a, b, x, y) => data.push(`Q${at(a, b)} ${at(x, y)}`),
    bezierCurveTo: (a, b, c, d, x, y) => data.push(`C${at(a, b)} ${at(c, d)} ${at(x, y)}`),
    closePath: () => data.push('Z'),
  });
  return data.join('');
}

function pathElement({ name, colour, lineWidth, sharp, smooth, trace }: Figure): string {
  const data = pathData(trace);
  const stroke = smooth ? '' : ` stroke="${colour}" stroke-width="${decimal(lineWidth ?? SEAM)}"`;
  const corners = sharp ? ' stroke-linecap="square" stroke-linejoin="miter"' : '';
  return data && `<path class="${name}" fill="${lineWidth ? 'none' : colour}"${stroke}${corners} d="${data}"/>\n`;
}

/**
 * Letters are outlines, since many viewers ignore an embedded font, under unseen text that can be searched. A line
 * with a letter that the font lacks is left to the viewer's fonts.
 */
function labelElement({ line, x, y, size, colour }: Label): string {
  const outlines = line.missing
    ? ''
    : `<path d="${pathData((pen) => traceLabel({ line, x: 0, y: 0, size: EM }, pen))}"/>`;
  const font = `font-family="Noto Sans, sans-serif" font-weight="bold" font-size="${EM}" text-anchor="middle"`;
  const text = `<text x="${decimal((line.width * EM) / 2)}" ${font}${outlines && ' fill-opacity="0"'}>${escaped(line.text)}</text>`;
  const place = `translate(${decimal(x)} ${decimal(y)}) scale(${decimal(size) / EM})`;
  return `<g transform="${place}" fill="${colour}">${outlines}${text}</g>\n`;
}

/** The work of `toSvg`. It uses presentation attributes only, so that every viewer agrees. */
export function writeSvg(maze: Maze, options: WithRoute<typeof SVG_OPTIONS>, typefaces: LoadTypefaces): string {
  const overlays = overlaysOf(maze, checkWriting(maze, SVG_OPTIONS, options), options);
  const { colours } = overlays.look;
  const layout = pageLayoutOf(maze.grid, undefined, marginFor(maze.grid, overlays.look));
  const { width } = layout;
  const title = titleOver(width, options.title, colours.wall, typefaces);
  const { drawings, labels } = mazeContents(maze, overlays, layout, { x: 0, y: title.height, scale: 1 }, typefaces);
  const height = decimal(layout.height + title.height);
  const mm = Math.min(MM_A_CELL, LONGEST_SIDE_MM / Math.max(width, height));

  const svg = new TextBuilder('this SVG');
  svg.add(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${decimal(width * mm)}mm" height="${decimal(height * mm)}mm"`,
  );
  svg.add(` viewBox="0 0 ${width} ${height}" stroke-linecap="round" stroke-linejoin="round">\n`);
  svg.add(`<title>${escaped(options.title || 'Maze')}</title>\n`);
  if (maze.seed !== undefined) svg.add(`<desc>Seed: ${escaped(String(maze.seed))}</desc>\n`);
  svg.add(`<rect width="${width}" height="${height}" fill="${colours.paper}"/>\n`);
  for (const label of [...title.labels, ...labels]) svg.add(labelElement(label));
  for (const { x, y, figures } of drawings) {
    svg.add(`<g transform="translate(${decimal(x)} ${decimal(y)})">\n`);
    for (const figure of figures()) svg.add(pathElement(figure));
    svg.add('</g>\n');
  }
  svg.add('</svg>\n');
  return svg.toString();
}
