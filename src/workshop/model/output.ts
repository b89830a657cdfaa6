import { LOOK_OPTIONS, type Look, lookOf } from '../../formats/drawing/look.ts';
import { COUNT_OPTION } from '../../formats/files.ts';
import { descriptorOf, FORMATS, type Format, WRITE_OPTIONS } from '../../formats/list.ts';
import type { WriteOptions } from '../../formats/options.ts';
import type { Maze } from '../../maze/maze.ts';
import { optionsFromText } from '../../options/as-text.ts';
import type { Declared } from '../../options/declare.ts';
import type { Fields } from './design.ts';
import { refusalOf } from './faults.ts';

/** What a download is to be. */
export interface Output {
  readonly format: Format;
  readonly name: string;
  readonly options: WriteOptions;
  readonly count?: number;
}

const { font: _, ...WRITTEN_IN_LINKS } = WRITE_OPTIONS;

/** The settings of the download and of the preview, which last while the design changes. */
export const OUTPUT_FIELDS: Declared = {
  format: { kind: 'choice', choices: FORMATS, help: 'The format to download' },
  passages: { kind: 'flag', help: "Number a dungeon's passages in the preview" },
  ...WRITTEN_IN_LINKS,
  ...COUNT_OPTION,
};

/** The fields that decide how a maze is drawn. */
const DRAWING_FIELDS = { ...LOOK_OPTIONS, heat: { kind: 'flag', help: '' } } as const;

/** Why a drawing of a maze cannot have some fields together, if it cannot. */
export function reasonAgainstLook(maze: Maze, fields: Fields): string | undefined {
  return refusalOf(() => lookOfFields(maze, fields));
}

function lookOfFields(maze: Maze, fields: Fields): Look {
  const given = Object.entries(fields).filter(([name]) => name in DRAWING_FIELDS);
  return lookOf(maze, optionsFromText(DRAWING_FIELDS, given));
}

/** The fields without the choices of look that this maze cannot have. The form keeps them for a later maze. */
export function fieldsFor(maze: Maze | undefined, fields: Fields): Fields {
  const rank = (name: string) => (name === 'blackAndWhite' ? -1 : Object.keys(DRAWING_FIELDS).indexOf(name));
  const kept: Record<string, string> = {};
  for (const [name, text] of Object.entries(fields).sort(([a], [b]) => rank(a) - rank(b))) {
    if (!maze || !reasonAgainstLook(maze, { ...kept, [name]: text })) kept[name] = text;
  }
  return Object.fromEntries(Object.entries(fields).filter(([name]) => name in kept));
}

/** How the preview draws a maze. */
export function lookFor(maze: Maze, fields: Fields): Look {
  return lookOfFields(maze, fieldsFor(maze, fields));
}

/** Checks the download's fields, passing over those that the format has no use for. */
export function outputOf(kind: string, format: Format, fields: Fields, font?: Uint8Array): Output {
  const { count } = optionsFromText(
    COUNT_OPTION,
    fields.count && fields.count !== '1' ? [['count', fields.count]] : [],
  );
  const { write } = descriptorOf(format);
  const used = (name: string) => name in write.options && !(name === 'solution' && count && write.loadBooklet);
  const options = optionsFromText(
    WRITE_OPTIONS,
    Object.entries(fields).filter(([name]) => used(name)),
  );
  return { format, name: `${kind}.${format}`, options: font && used('font') ? { ...options, font } : options, count };
}
