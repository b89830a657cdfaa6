import { spelledOut } from '../../formats/escapes.ts';
import { COUNT_OPTION } from '../../formats/files.ts';
import { descriptorOf, FORMATS, type Format, WRITE_OPTIONS } from '../../formats/list.ts';
import type { WriteOptions } from '../../formats/options.ts';
import { flagOf, optionsFromText, optionsToText } from '../../options/as-text.ts';
import type { Declared } from '../../options/declare.ts';
import type { Fields, Recipe } from './design.ts';

/** What a download is to be. */
export interface Output {
  readonly format: Format;
  readonly name: string;
  readonly options: WriteOptions;
  readonly count?: number;
}

/** The settings of the download and of the preview's overlays, which last while the design changes. */
export const OUTPUT_FIELDS: Declared = {
  format: { kind: 'choice', choices: FORMATS, help: 'The format to download' },
  passages: { kind: 'flag', help: "Number a dungeon's passages in the preview" },
  ...WRITE_OPTIONS,
  ...COUNT_OPTION,
};

export const MASK_NAME = 'mask.png';

/** Checks the download's fields, passing over those that the format has no use for. */
export function outputOf(kind: string, format: Format, fields: Fields): Output {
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
  return { format, name: `${kind}.${format}`, options, count };
}

/** Characters that sh, PowerShell or cmd would change between double quotes. */
const UNSAFE = /[^\p{L}\p{M}\p{N} .,:'?#+=/@*_-]/gu;

/** One word that every shell passes on unchanged. `--escaped` turns what is spelled out back into characters. */
function shellWord(text: string): string {
  return /^\w[\w.-]*$/.test(text) ? text : `"${spelledOut(text, UNSAFE)}"`;
}

/** The command that writes the same bytes as the download. */
export function commandOf({ kind, options }: Recipe, output: Output): string {
  const mask = 'mask' in options && options.mask ? MASK_NAME : undefined;
  const given = { ...options, mask, ...output.options, count: output.count };
  const flags = optionsToText(given).flatMap(([name, text]) => {
    if (typeof Reflect.get(given, name) !== 'boolean') return [`${flagOf(name)} ${shellWord(text)}`];
    return text === 'true' ? [flagOf(name)] : [];
  });
  if (flags.some((flag) => flag.includes('\\'))) flags.push('--escaped');
  return `mazewright ${kind === 'maze' ? 'generate' : kind} ${flags.join(' ')} -o ${output.name}`;
}

/** A program that makes the same maze. */
export function codeOf({ kind, options }: Recipe): string {
  const maker = kind === 'maze' ? 'generate' : kind;
  const masked = 'mask' in options && options.mask !== undefined;
  const values = Object.entries(options).filter(([, value]) => value !== undefined);
  const lines = values.map(
    ([name, value]) =>
      `  ${name}: ${name === 'mask' ? `parseMask(readFileSync("${MASK_NAME}"))` : JSON.stringify(value)},`,
  );
  return [
    ...(masked ? ['import { readFileSync } from "node:fs";', 'import { parseMask } from "mazewright/formats";'] : []),
    `import { ${maker} } from "mazewright";`,
    '',
    `const maze = ${maker}({`,
    ...lines,
    '});',
  ].join('\n');
}
