import type { Maze } from '../maze/maze.ts';
import type { Declared } from '../options/declare.ts';
import { isMaz, isNum } from './contest/layout.ts';
import type { Descriptor } from './descriptor.ts';
import type { LoadTypefaces } from './drawing/sheet.ts';
import * as declared from './options.ts';
import type { Source } from './source.ts';

const startsWith = (pattern: RegExp) => (source: Source) => pattern.test(source.start);

const isJpeg = ({ bytes }: Source) => bytes[0] === 0xff && bytes[1] === 0xd8;

const decodedPicture = (matches: (source: Source) => boolean) =>
  ({ matches, needs: 'pixels', load: async () => (await import('./picture/read.ts')).readPixels }) as const;

/** Loading the fonts takes as long as a short command, so it waits for a picture that has words. */
function withFontsOnDemand<Data>(write: (maze: Maze, options: declared.WriteOptions, faces: LoadTypefaces) => Data) {
  return async (maze: Maze, options: declared.WriteOptions) => {
    const fonts = options.title || maze.storeys > 1 ? await import('./fonts/typeface.ts') : undefined;
    return write(maze, options, () => {
      if (!fonts) throw new Error('a picture with no title and one storey asked for fonts');
      return fonts.typefacesOf(options.font);
    });
  };
}

/**
 * Every format, by the name that `--format` takes. Code is loaded on first use, which keeps short commands quick.
 * A file is read by the last format that it matches, so text, which matches everything, comes first.
 */
const DESCRIPTORS = {
  txt: {
    name: 'Text',
    extensions: ['txt'],
    write: {
      options: declared.TEXT_OPTIONS,
      takes: 'square cells',
      gives: 'text',
      load: async () => (await import('./text/write.ts')).toText,
    },
    read: { matches: () => true, load: async () => (await import('./text/read.ts')).readText },
  },
  num: {
    name: 'Contest .num',
    extensions: ['num'],
    write: {
      options: {},
      takes: 'square cells',
      gives: 'text',
      load: async () => (await import('./contest/write.ts')).toNum,
    },
    read: { matches: isNum, load: async () => (await import('./contest/read.ts')).readNum },
  },
  maz: {
    name: 'Contest .maz',
    extensions: ['maz'],
    write: {
      options: {},
      takes: 'square cells',
      gives: 'bytes',
      load: async () => (await import('./contest/write.ts')).toMaz,
    },
    read: { matches: isMaz, load: async () => (await import('./contest/read.ts')).readMaz },
  },
  json: {
    name: 'JSON',
    extensions: ['json'],
    write: {
      options: declared.TITLE_OPTION,
      takes: 'any maze',
      gives: 'text',
      load: async () => (await import('./json/write.ts')).toJson,
    },
    read: {
      matches: startsWith(/^\s*(\[\s*)?\{\s*["}]|"format":\s*"mazewright"/),
      load: async () => (await import('./json/read.ts')).readJson,
    },
  },
  svg: {
    name: 'SVG drawing',
    extensions: ['svg'],
    write: {
      options: declared.SVG_OPTIONS,
      takes: 'any maze',
      gives: 'text',
      load: async () => withFontsOnDemand((await import('./svg.ts')).writeSvg),
    },
    read: decodedPicture(startsWith(/^\s*(<[?!][^<]*)*<svg[\s>]/)),
  },
  png: {
    name: 'PNG picture',
    extensions: ['png'],
    write: {
      options: declared.PNG_OPTIONS,
      takes: 'any maze',
      gives: 'bytes',
      load: async () => withFontsOnDemand((await import('./png/write.ts')).writePng),
    },
    read: { matches: startsWith(/^\ufffdPNG\r/), load: async () => (await import('./png/read.ts')).readPng },
  },
  jpg: { name: 'JPEG picture', extensions: ['jpg', 'jpeg'], read: decodedPicture(isJpeg) },
  gif: { name: 'GIF picture', extensions: ['gif'], read: decodedPicture(startsWith(/^GIF8[79]a/)) },
  bmp: { name: 'BMP picture', extensions: ['bmp'], read: decodedPicture(startsWith(/^BM[\s\S]{1,8}\0\0/)) },
  webp: { name: 'WebP picture', extensions: ['webp'], read: decodedPicture(startsWith(/^RIFF[\s\S]{1,4}WEBP/)) },
  pdf: {
    name: 'PDF document',
    extensions: ['pdf'],
    write: {
      options: declared.PDF_OPTIONS,
      takes: 'any maze',
      gives: 'bytes',
      load: async () => (await import('./pdf/write.ts')).toPdf,
      loadBooklet: async () => (await import('./pdf/write.ts')).toPdf,
    },
  },
  tmj: {
    name: 'Tiled map',
    extensions: ['tmj'],
    write: {
      options: declared.TILED_OPTIONS,
      takes: 'square or hex cells',
      gives: 'several files',
      load: async () => (await import('./tiled/write.ts')).tiledFiles,
    },
    read: {
      matches: startsWith(/^\s*\{.*"(compressionlevel|infinite|layers|tilesets|tilewidth)"\s*:/s),
      load: async () => (await import('./tiled/read.ts')).readTmj,
    },
  },
  tmx: {
    name: 'Tiled XML map',
    extensions: ['tmx'],
    read: {
      matches: startsWith(/^\s*(<[?!].*)?<map\s[^<>]*orientation/s),
      load: async () => (await import('./tiled/read.ts')).readTmx,
    },
  },
  dd2vtt: {
    name: 'Universal VTT map',
    extensions: ['dd2vtt', 'uvtt'],
    write: {
      options: declared.UVTT_OPTIONS,
      takes: 'square cells on one storey',
      gives: 'text',
      load: async () => (await import('./uvtt/write.ts')).toUvtt,
    },
  },
  glb: {
    name: 'glTF model',
    extensions: ['glb'],
    write: {
      options: declared.GLB_OPTIONS,
      takes: 'any maze',
      gives: 'bytes',
      load: async () => (await import('./glb/write.ts')).toGlb,
    },
  },
} as const satisfies Record<string, Descriptor>;

type Descriptors = typeof DESCRIPTORS;
type NamesWith<Part> = {
  [Name in keyof Descriptors]: Descriptors[Name] extends Part ? Name : never;
}[keyof Descriptors];

/** A format that can be written, named by its file extension. */
export type Format = NamesWith<{ write: object }>;
export type ReadableFormat = NamesWith<{ read: object }>;
type OptionsByFormat = { readonly [F in Format]: Descriptors[F]['write']['options'] };

/** A writer's options. `solution` is `true` for the shortest route, or a route of your own from `solve`. */
export type OptionsFor<F extends Format> = declared.WithRoute<OptionsByFormat[F]>;

const ALL: Readonly<Record<string, Descriptor>> = DESCRIPTORS;

/** The formats that can be written. */
export const FORMATS = Object.keys(ALL).filter((name): name is Format => 'write' in ALL[name]);
export const READABLE_FORMATS = Object.keys(ALL).filter((name): name is ReadableFormat => 'read' in ALL[name]);

/** A format's descriptor, with the parts that it is known to have. */
export function descriptorOf<F extends keyof Descriptors>(
  format: F,
): Descriptor & Required<Pick<Descriptor, keyof Descriptors[F] & keyof Descriptor>>;
export function descriptorOf(format: string): Descriptor {
  return ALL[format];
}

/** The options that each format takes, by its file extension. */
export const FORMAT_OPTIONS: OptionsByFormat = Object.assign(
  {},
  ...FORMATS.map((format) => ({ [format]: DESCRIPTORS[format].write.options })),
);

/** The declaration of every writer's options together. */
export const WRITE_OPTIONS: Declared = Object.assign({}, ...Object.values(FORMAT_OPTIONS));

/** The format to read a file as. */
export function formatOfSource(source: Source): ReadableFormat {
  return READABLE_FORMATS.findLast((format) => descriptorOf(format).read.matches(source)) ?? 'txt';
}
