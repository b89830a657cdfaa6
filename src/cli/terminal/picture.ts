import { type Colour, colourOf, type Ink } from '../../space/step-view/inks.ts';
import type { Raster } from './raster.ts';

const WALLS: readonly Ink[] = ['wall', 'sideWall'];
/** Without colour, walls are shaded from far to near, and everything else has a character of its own. */
const SHADES: Partial<Record<Ink, string>> = { wall: '▒▒▓▓', sideWall: '·░░░' };
const GLYPHS: Partial<Record<Ink, string>> = {
  green: '#',
  white: 'o',
  cyan: '*',
  gold: '$',
  red: 'M',
  wood: '=',
  dark: ' ',
};
const EDGE_LIGHT = 0.55;
/** The levels of each channel in a terminal's 256 colours. */
const CUBE = [0, 95, 135, 175, 215, 255];

/** Whether a pixel lies on the upright edge between two walls, which is drawn so that cells can be counted. */
function isEdge({ pixels, width }: Raster, at: number): boolean {
  const isWall = (ink?: Ink) => ink !== undefined && WALLS.includes(ink);
  const wide = pixels[at + 1] === pixels[at] && pixels[at + 2] === pixels[at];
  return (
    at % width > 0 && wide && pixels[at - 1] !== pixels[at] && isWall(pixels[at]?.ink) && isWall(pixels[at - 1]?.ink)
  );
}

function colourAt(raster: Raster, at: number): Colour {
  const polygon = raster.pixels[at];
  if (polygon) return colourOf(polygon.ink, polygon.light * (isEdge(raster, at) ? EDGE_LIGHT : 1));
  const below = (2 * (Math.floor(at / raster.width) + 0.5)) / raster.height - 1;
  return colourOf(below > 0 ? 'ground' : 'sky', Math.min(1, 0.3 + Math.round(4 * Math.abs(below)) / 4));
}

/** The end of the code that selects a pixel's colour, exactly or from the 256. */
function colourCode(raster: Raster, at: number, exact: boolean): string {
  const colour = colourAt(raster, at);
  if (exact) return `2;${colour.join(';')}`;
  const ink = raster.pixels[at]?.ink ?? 'wall';
  // The cube is too coarse for a wall to fade without changing hue, so walls, sky and ground take the ramp of greys.
  if (WALLS.includes(ink)) return `5;${232 + Math.min(23, Math.floor(colour[1] / 8))}`;
  const level = (channel: number) => CUBE.findIndex((step, i) => channel <= (step + (CUBE[i + 1] ?? 255)) / 2);
  return `5;${16 + 36 * level(colour[0]) + 6 * level(colour[1]) + level(colour[2])}`;
}

function colouredLine(raster: Raster, row: number, exact: boolean): string {
  let line = '';
  let pen = '';
  for (let at = 2 * row * raster.width, end = at + raster.width; at < end; at++) {
    const [upper, lower] = [at, at + raster.width].map((pixel) => colourCode(raster, pixel, exact));
    const next = `\x1b[38;${upper};48;${lower}m`;
    line += (next === pen ? '' : next) + (upper === lower ? ' ' : '▀');
    pen = next;
  }
  return `${line}\x1b[0m`;
}

function plainLine(raster: Raster, row: number): string {
  return Array.from({ length: raster.width }, (_, column) => {
    const at = 2 * row * raster.width + column;
    const polygon = raster.pixels[at];
    if (!polygon) return 4 * row >= raster.height && (row + column) % 4 === 0 ? '.' : ' ';
    const shades = SHADES[polygon.ink];
    if (!shades) return GLYPHS[polygon.ink] ?? '%';
    return isEdge(raster, at) ? '│' : shades[Math.min(shades.length - 1, Math.floor(polygon.light * shades.length))];
  }).join('');
}

/** A raster as lines of text, for a terminal with so many bits of colour: 24, 8, or too few to use. */
export function pictureLines(raster: Raster, colourDepth: number): string[] {
  return Array.from({ length: raster.height / 2 }, (_, row) =>
    colourDepth >= 8 ? colouredLine(raster, row, colourDepth >= 24) : plainLine(raster, row),
  );
}
