import { checkOptions, type Declared, type Option, type OptionsOf, optionNamed } from './declare.ts';
import { MazeError, quote } from './maze-error.ts';

const NUMBER = /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i;
const PAIR = /^\s*([+-]?[\d.e]+)\s*(?:[x×,]\s*([+-]?[\d.e]+)\s*)?$/i;
const FLAGS = new Map([
  ['', true],
  ['1', true],
  ['true', true],
  ['0', false],
  ['false', false],
]);

/** `32x20`, or `32` for both numbers. */
function pairFrom(text: string): [number, number] | undefined {
  const match = PAIR.exec(text);
  return match ? [Number(match[1]), Number(match[2] ?? match[1])] : undefined;
}

/** Text that does not fit the option is passed on as it is, for the check to quote. */
function valueFrom(option: Option, text: string): unknown {
  switch (option.kind) {
    case 'integer':
    case 'number':
      return NUMBER.test(text) ? Number(text) : text;
    case 'pair':
      return pairFrom(text) ?? text;
    case 'flag':
      return FLAGS.get(text.toLowerCase()) ?? text;
    default:
      return text;
  }
}

/** Reads and checks options as flags and links spell them. `size=32x20` stands for `width` and `height`. */
export function optionsFromText<D extends Declared>(
  declared: D,
  entries: Iterable<readonly [string, string]>,
): OptionsOf<D> {
  const options: Record<string, unknown> = {};
  const set = (name: string, value: unknown) => {
    if (Object.hasOwn(options, name)) throw new MazeError('conflicting-options', `${name} is given twice`);
    options[name] = value;
  };
  for (const [name, text] of entries) {
    if (name === 'size' && 'width' in declared) {
      const size = pairFrom(text);
      if (!size) throw new MazeError('bad-option', `size must be WIDTHxHEIGHT, as in 32x20, not ${quote(text)}`);
      set('width', size[0]);
      set('height', size[1]);
    } else {
      set(name, valueFrom(optionNamed(declared, name), text));
    }
  }
  checkOptions(declared, options);
  return options;
}

/** The reverse of `optionsFromText`. Values that have no text form, such as masks, are left out. */
export function optionsToText(options: object): [string, string][] {
  const given = new Map<string, unknown>(Object.entries(options));
  const sized = given.get('width') !== undefined && given.get('height') !== undefined;
  return [...given].flatMap(([name, value]): [string, string][] => {
    if (sized && name === 'width') return [['size', `${value}x${given.get('height')}`]];
    if (Array.isArray(value)) return [[name, value.join('x')]];
    const skipped = value === undefined || typeof value === 'object' || (sized && name === 'height');
    return skipped ? [] : [[name, String(value)]];
  });
}

/** A name in camel case as words: `deadEnds` is "dead ends". */
export function wordsOf(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

/** An option's flag on the command line: `minRoom` is `--min-room`. */
export function flagOf(name: string): string {
  return `--${wordsOf(name).replaceAll(' ', '-')}`;
}
