import { FORMATS } from '../formats/list.ts';
import { MASK_SHAPES } from '../formats/masks/shapes.ts';
import { SOLVE_OPTIONS } from '../solve/solve.ts';

// The flags that the library has no option for.

export const OUTPUT_FLAGS = {
  output: { kind: 'text', help: 'The file to write; its extension gives the format' },
  format: { kind: 'choice', choices: FORMATS, help: 'The format, whatever the extension' },
} as const;

export const COUNT_FLAG = {
  count: { kind: 'integer', min: 1, max: 1e15, help: 'A PDF booklet, numbered files, or without -o, JSON Lines' },
} as const;

export const ESCAPED_FLAG = {
  escaped: { kind: 'flag', help: 'Read \\u{22} and the like as characters, for text that a shell would change' },
} as const;

export const JSON_FLAG = { json: { kind: 'flag', help: 'Print the result as JSON' } } as const;

export const SOLVE_FLAGS = {
  from: { kind: 'text', help: 'Where to start, as X,Y or X,Y,STOREY (default: the start)' },
  to: { kind: 'text', help: 'Where to go (default: the nearest goal)' },
  diagonal: SOLVE_OPTIONS.diagonal,
  ...JSON_FLAG,
} as const;

export const PLAY_FLAGS = {
  port: { kind: 'integer', min: 0, max: 65_535, help: 'The port to listen on (default: 4780, or any that is free)' },
  terminal: { kind: 'flag', help: 'Play in this terminal, with no browser' },
} as const;

export const SHAPE_FLAGS = {
  mask: { kind: 'tiles', help: `A picture file for the maze to fill, or one of ${MASK_SHAPES.join(', ')}` },
  maskText: { kind: 'text', help: 'Words for the maze to fill' },
  picture: { kind: 'tiles', help: 'A picture file or one of those shapes, for the solution to draw' },
  pictureText: { kind: 'text', help: 'Words for the solution to draw' },
} as const;

export const BOOK_OUTPUT_FLAG = { output: { kind: 'text', help: 'The PDF to write' } } as const;
