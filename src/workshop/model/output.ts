import { spelledOut } from '../../formats/escapes.ts';
import { COUNT_OPTION } from '../../formats/files.ts';
import { FORMAT_OPTIONS, type Format, WRITE_OPTIONS } from '../../formats/options.ts';
import { optionsFromText, optionsToText } from '../../options/as-text.ts';
import type { OptionsOf } from '../../options/declare.ts';
import type { Fields, Recipe } from './design.ts';

/** What a download is to be. */
export interface Output {
  readonly format: Format;
  readonly name: string;
  readonly options: OptionsOf<typeof WRITE_OPTIONS>;
  readonly count?: number;
}

export const MASK_NAME = 'mask.png';

/** Checks the download's fields, passing over those that the format has no use for. */
export function outputOf(kind: string, format: Format, fields: Fields): Output {
  const { count } = optionsFromText(
    COUNT_OPTION,
    fields.count && fields.count !== '1' ? [['count', fields.count]] : [],
  );
  const used = (name: string) => name in FORMAT_OPTIONS[format] && !(name === 'solution' && count && format === 'pdf');
  const options = optionsFromText(
    WRITE_OPTIONS,
    Object.entries(fields).filter(([name]) => used(name)),
  );
  return { format, name: `${kind}.${format}`, options, count };
}

/** One word for a POSIX shell. */
function shellWord(text: string): string {
  return /^[\w.,-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** The command that writes the same bytes as the download. */
export function commandOf({ kind, options }: Recipe, output: Output): string {
  const mask = 'mask' in options && options.mask ? MASK_NAME : undefined;
  const seed = spelledOut(String(options.seed), /\p{Cc}/gu);
  const given = { ...options, mask, seed, ...output.options, count: output.count };
  const flags = optionsToText(given).flatMap(([name, text]) => {
    if (typeof Reflect.get(given, name) !== 'boolean') return [`--${name} ${shellWord(text)}`];
    return text === 'true' ? [`--${name}`] : [];
  });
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
