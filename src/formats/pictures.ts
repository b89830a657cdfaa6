import type { Maze } from '../maze/maze.ts';
import { typefacesOf } from './fonts/typeface.ts';
import type { PNG_OPTIONS, SVG_OPTIONS, WithRoute } from './options.ts';
import { writePng } from './png/write.ts';
import { writeSvg } from './svg.ts';

// These are synchronous, so they come with the fonts. The command line loads the fonts only for a picture with words.

/** A picture of any maze, sized in millimetres. */
export function toSvg(maze: Maze, options: WithRoute<typeof SVG_OPTIONS> = {}): string {
  return writeSvg(maze, options, () => typefacesOf(options.font));
}

/** A picture of any maze. That of a square maze of one storey can be read back by `parse`. */
export function toPng(maze: Maze, options: WithRoute<typeof PNG_OPTIONS> = {}): Uint8Array {
  return writePng(maze, options, () => typefacesOf(options.font));
}
