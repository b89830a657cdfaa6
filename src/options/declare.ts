import { grouped } from './counts.ts';
import { MazeError, quote } from './maze-error.ts';
import { suggestion } from './suggest.ts';

/** An integer or any text. `7` and `"7"` are the same seed. */
export type Seed = number | string;

/** A picture of walls: one byte a tile in row order, with 1 for wall and 0 for floor. */
export interface Tiles {
  readonly width: number;
  readonly height: number;
  readonly tiles: Uint8Array;
}

/** `Tiles` as a caller may give them: any array of numbers will do. */
export interface TilesLike extends Omit<Tiles, 'tiles'> {
  readonly tiles: ArrayLike<number>;
  /** Whether, as a mask, it keeps its proportions. Otherwise it is stretched over the grid. */
  readonly proportional?: boolean;
}

/** One option. The library's checks, the flags, the links and the workshop's form are all made from these. */
export type Option = { readonly help: string; readonly default?: string | number } & (
  | { readonly kind: 'integer' | 'number' | 'pair'; readonly min: number; readonly max: number }
  | { readonly kind: 'choice'; readonly choices: readonly string[] }
  | { readonly kind: 'flag' | 'seed' | 'text' | 'tiles' | 'colour' | 'file' }
);

export type Declared = Readonly<Record<string, Option>>;

interface ValueByKind {
  integer: number;
  number: number;
  pair: readonly [number, number];
  choice: string;
  flag: boolean;
  seed: Seed;
  text: string;
  tiles: TilesLike;
  colour: string;
  file: Uint8Array;
}

/** The options object that a declaration accepts. */
export type OptionsOf<D extends Declared> = {
  -readonly [Name in keyof D]?: D[Name] extends { choices: readonly (infer Choice)[] }
    ? Choice
    : ValueByKind[D[Name]['kind']];
};

const LONGEST_TEXT = 1000;

function isWhole(value: unknown, min: number, max: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
}

function isTiles(value: unknown): boolean {
  if (typeof value !== 'object' || !value || !('width' in value && 'height' in value && 'tiles' in value)) {
    return false;
  }
  const { width, height, tiles } = value;
  return (
    isWhole(width, 1, Infinity) &&
    isWhole(height, 1, Infinity) &&
    (Array.isArray(tiles) || (ArrayBuffer.isView(tiles) && 'length' in tiles)) &&
    tiles.length === width * height
  );
}

function accepts(option: Option, value: unknown): boolean {
  switch (option.kind) {
    case 'integer':
      return isWhole(value, option.min, option.max);
    case 'number':
      return typeof value === 'number' && value >= option.min && value <= option.max;
    case 'pair':
      return Array.isArray(value) && value.length === 2 && value.every((n) => isWhole(n, option.min, option.max));
    case 'choice':
      return typeof value === 'string' && option.choices.includes(value);
    case 'flag':
      return typeof value === 'boolean';
    case 'seed':
      return Number.isSafeInteger(value) || (typeof value === 'string' && isWhole(value.length, 1, LONGEST_TEXT));
    case 'text':
      return typeof value === 'string' && value.length <= LONGEST_TEXT;
    case 'tiles':
      return isTiles(value);
    case 'colour':
      return typeof value === 'string' && /^(#?([\da-f]{3}){1,2}|black|white)$/i.test(value);
    case 'file':
      return value instanceof Uint8Array;
  }
}

/** What an option accepts, in words that follow "must be". */
function allowedValues(option: Option): string {
  switch (option.kind) {
    case 'integer':
      return `a whole number from ${option.min} to ${grouped(option.max)}`;
    case 'number':
      return `a number from ${option.min} to ${option.max}`;
    case 'pair':
      return `two whole numbers, each from ${option.min} to ${grouped(option.max)}`;
    case 'choice':
      return `one of ${option.choices.join(', ')}`;
    case 'flag':
      return 'true or false';
    case 'seed':
      return `an integer, or text of 1 to ${grouped(LONGEST_TEXT)} characters`;
    case 'text':
      return `text of at most ${grouped(LONGEST_TEXT)} characters`;
    case 'tiles':
      return '{ width, height, tiles } with width × height tiles';
    case 'colour':
      return 'black, white or a colour in hex, as in #1d3557';
    case 'file':
      return "a file's bytes, as a Uint8Array";
  }
}

/** Refuses a value that its option does not accept. */
export function checkValue(name: string, option: Option, value: unknown): void {
  if (accepts(option, value)) return;
  const hint = option.kind === 'choice' ? suggestion(value, option.choices) : '';
  throw new MazeError('bad-option', `${name} must be ${allowedValues(option)}, not ${quote(value)}${hint}`);
}

/** The declaration of one name, or a refusal that lists the names there are. */
export function optionNamed(declared: Declared, name: string, others: readonly string[] = []): Option {
  if (Object.hasOwn(declared, name)) return declared[name];
  const names = [...Object.keys(declared), ...others];
  throw new MazeError(
    'unknown-option',
    `unknown option ${quote(name)}${suggestion(name, names)}; the options are ${names.join(', ')}`,
  );
}

/**
 * Refuses unknown names and bad values. An option set to `undefined` counts as left out. `others` are the names of
 * options that only code can give, such as functions, whose values the caller checks.
 */
export function checkOptions<D extends Declared>(
  declared: D,
  given: unknown,
  others?: readonly string[],
): asserts given is OptionsOf<D> {
  if (typeof given !== 'object' || given === null || Array.isArray(given)) {
    throw new MazeError('bad-option', `options must be an object, not ${quote(given)}`);
  }
  for (const name in given) {
    if (others?.includes(name)) continue;
    const option = optionNamed(declared, name, others);
    const value = Reflect.get(given, name);
    if (value !== undefined) checkValue(name, option, value);
  }
}

/** Refuses arguments after the last one, such as options that a function does not have. */
export function refuseExtra(name: string, takes: string, extra: readonly unknown[]): void {
  for (const value of extra) {
    if (value !== undefined)
      throw new MazeError('unknown-option', `${name} takes ${takes}, and not also ${quote(value)}`);
  }
}
