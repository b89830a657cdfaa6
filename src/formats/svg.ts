import type { Maze } from '../maze/maze.ts';
import type { Pen } from '../space/outline.ts';
import { COLOURS } from './drawing/colours.ts';
import { decimal } from './drawing/decimal.ts';
import { type Figure, figuresOf, heatTint, SEAM } from './drawing/figures.ts';
import { MARGIN, pageLayoutOf, storeyLabels } from './drawing/page-layout.ts';
import { checkWriting, SVG_OPTIONS, type WithRoute } from './options.ts';
import { TextBuilder } from './text-builder.ts';

const MM_A_CELL = 6;
/** A larger maze is drawn at a smaller scale: viewers refuse pages of several metres. */
const LONGEST_SIDE_MM = 2000;
const FONT = 'font-family="Helvetica, Arial, sans-serif"';

/** Text as XML holds it. The characters that XML cannot hold at all become spaces. */
function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>"']/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
}

function pathData(figure: Figure): string {
  const data: string[] = [];
  const pen: Pen = {
    moveTo: (x, y) => data.push(`M${decimal(x)} ${decimal(y)}`),
    lineTo: (x, y) => data.push(`L${decimal(x)} ${decimal(y)}`),
    arc(x, y, radius, _, end, anticlockwise) {
      const to = `${decimal(x + radius * Math.cos(end))} ${decimal(y + radius * Math.sin(end))}`;
      data.push(`A${decimal(radius)} ${decimal(radius)} 0 0 ${anticlockwise ? 0 : 1} ${to}`);
    },
    closePath: () => data.push('Z'),
  };
  figure.trace(pen);
  return data.join('');
}

function pathElement(figure: Figure): string {
  const data = pathData(figure);
  const { name, colour, lineWidth } = figure;
  const paint = `fill="${lineWidth ? 'none' : colour}" stroke="${colour}" stroke-width="${lineWidth ?? SEAM}"`;
  return data && `<path class="${name}" ${paint} d="${data}"/>\n`;
}

/** A picture of any maze, sized in millimetres, with presentation attributes only so that every viewer agrees. */
export function toSvg(maze: Maze, options: WithRoute<typeof SVG_OPTIONS> = {}): string {
  const route = checkWriting(maze, SVG_OPTIONS, options);
  const overlays = { route, tint: options.heat ? heatTint(maze) : undefined };
  const { title } = options;
  const layout = pageLayoutOf(maze.grid);
  const { width } = layout;
  const titleSize = title ? decimal(Math.min(width / 16, (1.6 * (width - MARGIN)) / title.length)) : 0;
  const top = decimal(1.6 * titleSize);
  const height = decimal(layout.height + top);
  const mm = Math.min(MM_A_CELL, LONGEST_SIDE_MM / Math.max(width, height));

  const svg = new TextBuilder('this SVG');
  svg.add(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${decimal(width * mm)}mm" height="${decimal(height * mm)}mm"`,
  );
  svg.add(` viewBox="0 0 ${width} ${height}" stroke-linecap="round" stroke-linejoin="round">\n`);
  svg.add(`<title>${escaped(title || 'Maze')}</title>\n`);
  if (maze.seed !== undefined) svg.add(`<desc>Seed: ${escaped(String(maze.seed))}</desc>\n`);
  svg.add(`<rect width="${width}" height="${height}" fill="${COLOURS.paper}"/>\n`);
  // Some viewers space letters badly at sizes near 1, so text is set large and scaled down.
  const addText = (text: string, x: number, y: number, size: number, paint: string) => {
    const place = `translate(${decimal(x)} ${decimal(y)}) scale(${size / 100})`;
    svg.add(`<text transform="${place}" font-size="100" ${FONT} ${paint}>${escaped(text)}</text>\n`);
  };
  if (title) addText(title, width / 2, 1.4 * titleSize, titleSize, `fill="${COLOURS.wall}" text-anchor="middle"`);
  for (const { text, x, y, size } of storeyLabels(layout)) addText(text, x, y + top, size, `fill="${COLOURS.caption}"`);
  layout.origins.forEach(({ x, y }, storey) => {
    svg.add(`<g transform="translate(${decimal(x)} ${decimal(y + top)})">\n`);
    for (const figure of figuresOf(maze, storey, overlays)) svg.add(pathElement(figure));
    svg.add('</g>\n');
  });
  svg.add('</svg>\n');
  return svg.toString();
}
