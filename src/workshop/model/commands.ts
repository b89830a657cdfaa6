import { toBase64url } from '@exodus/bytes/base64.js';
import { spelledOut } from '../../formats/escapes.ts';
import { maskToPng } from '../../formats/masks/picture-mask.ts';
import { flagOf, optionsToText } from '../../options/as-text.ts';
import type { Design, Recipe } from './design.ts';
import type { Output } from './output.ts';

/** What the command and the code need besides the options. */
type Sources = Pick<Design, 'mask' | 'hidden' | 'lettering' | 'builtIn'> & { readonly fontName?: string };

export const MASK_NAME = 'mask.png';
/** cmd takes a line of 8,191 characters. */
const LONGEST_INLINE = 4000;
/** Characters that sh, PowerShell or cmd would change between double quotes. */
const UNSAFE = /[^\p{L}\p{M}\p{N} .,:'?#+=/@*_-]/gu;

/** One word that every shell passes on unchanged. `--escaped` turns what is spelled out back into characters. */
function shellWord(text: string): string {
  return /^\w[\w.-]*$/.test(text) ? text : `"${spelledOut(text, UNSAFE)}"`;
}

/** The flags that give a mask: by its name or words where it has them, and as a picture in the command where that fits. */
function maskFlags({ mask, hidden, lettering, builtIn }: Sources): object {
  const use = hidden ? 'picture' : 'mask';
  if (!mask) return {};
  if (builtIn) return builtIn === 'text' ? { [`${use}Text`]: lettering } : { [use]: builtIn };
  const inline = `data:${toBase64url(maskToPng(mask))}`;
  return { hollow: true, stretch: !mask.proportional, [use]: inline.length > LONGEST_INLINE ? MASK_NAME : inline };
}

/** The command that writes the same bytes as the download. */
export function commandOf({ kind, options }: Recipe, output: Omit<Output, 'format'>, sources: Sources = {}): string {
  const font = output.options.font && sources.fontName;
  const given = {
    ...options,
    ...output.options,
    ...(output.count && { count: output.count }),
    font,
    ...maskFlags(sources),
  };
  const flags = optionsToText(given).flatMap(([name, text]) => {
    if (typeof Reflect.get(given, name) !== 'boolean') return [`${flagOf(name)} ${shellWord(text)}`];
    return text === 'true' ? [flagOf(name)] : [];
  });
  if (flags.some((flag) => flag.includes('\\'))) flags.push('--escaped');
  return `npx mazewright ${kind === 'maze' ? 'generate' : kind} ${flags.join(' ')} -o ${output.name}`;
}

/** The function of `mazewright/formats` that makes a mask, and its arguments. */
function maskCall({ mask, lettering, builtIn }: Sources): [string, string] {
  if (builtIn) return builtIn === 'text' ? ['textMask', JSON.stringify(lettering)] : ['shapeMask', `"${builtIn}"`];
  return ['parseMask', `readFileSync("${MASK_NAME}"), { hollow: true${mask?.proportional ? '' : ', stretch: true'} }`];
}

/** A program that makes the same maze or book. */
export function codeOf({ kind, options }: Recipe, sources: Sources = {}): string {
  const [maskMaker, maskArguments] = maskCall(sources);
  const lines = Object.entries(options)
    .filter(([, value]) => value !== undefined)
    .map(
      ([name, value]) =>
        `  ${name}: ${value === sources.mask ? `${maskMaker}(${maskArguments})` : JSON.stringify(value)},`,
    );
  if (kind === 'book' && sources.fontName) lines.push(`  font: readFileSync(${JSON.stringify(sources.fontName)}),`);
  const maker = kind === 'maze' ? 'generate' : kind;
  const reads = kind === 'book' ? sources.fontName : sources.mask && !sources.builtIn;
  return [
    ...(reads ? ['import { readFileSync } from "node:fs";'] : []),
    kind === 'book' ? 'import { toBook } from "mazewright/formats";' : `import { ${maker} } from "mazewright";`,
    ...(sources.mask ? [`import { ${maskMaker} } from "mazewright/formats";`] : []),
    '',
    kind === 'book' ? 'const pdf = await toBook({' : `const maze = ${maker}({`,
    ...lines,
    '});',
  ].join('\n');
}
