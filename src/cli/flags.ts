import { readFileSync, statSync } from 'node:fs';
import { type Command, Option as Flag } from 'commander';
import { checkFileSize } from '../formats/limits.ts';
import { flagOf, optionsFromText } from '../options/as-text.ts';
import type { Declared, Option, OptionsOf } from '../options/declare.ts';
import { MazeError } from '../options/maze-error.ts';
import { refuseFile } from './file-errors.ts';

/** A command's flags as commander gives them. */
export type Flags = Readonly<Record<string, string | boolean | undefined>>;

const PLACEHOLDERS: Record<Option['kind'], string> = {
  integer: ' <n>',
  number: ' <0-1>',
  pair: ' <x,y>',
  choice: ' <name>',
  flag: '',
  seed: ' <seed>',
  text: ' <text>',
  tiles: ' <shape>',
  colour: ' <hex>',
  file: ' <file>',
};

function helpOf(option: Option): string {
  const choices = option.kind === 'choice' ? `: ${option.choices.join(', ')}` : '';
  return `${option.help}${choices}${option.default === undefined ? '' : ` (default: ${option.default})`}`;
}

/** Adds a flag for each declared option, under a heading of the help. */
export function addFlags(command: Command, heading: string, declared: Declared): Command {
  command.optionsGroup(heading);
  if ('width' in declared) command.option('--size <WxH>', 'Width and height together, as in 32x20');
  for (const [name, option] of Object.entries(declared)) {
    const placeholder =
      option.kind === 'pair' && option.min > 0
        ? ' <CxR>'
        : PLACEHOLDERS[option.kind === 'number' && option.max !== 1 ? 'integer' : option.kind];
    command.addOption(new Flag(`${name === 'output' ? '-o, ' : ''}${flagOf(name)}${placeholder}`, helpOf(option)));
  }
  return command;
}

function readWhole(path: string): Uint8Array {
  try {
    const stats = statSync(path);
    checkFileSize(stats.size, JSON.stringify(path));
    if (stats.isFile()) return readFileSync(path);
  } catch (error) {
    refuseFile('read', path, error);
  }
  throw new MazeError('bad-file', `cannot read ${JSON.stringify(path)}: it is not a file`);
}

/** The checked values of the flags that belong to one declaration. */
export function optionsIn<D extends Declared>(declared: D, flags: Flags): OptionsOf<D> {
  const own = (name: string) => Object.hasOwn(declared, name) || (name === 'size' && 'width' in declared);
  const given = Object.entries(flags).filter(([name, value]) => own(name) && value !== undefined);
  const isFile = ([name]: [string, unknown]) => declared[name]?.kind === 'file';
  const texts = given.filter((entry) => !isFile(entry)).map(([name, value]) => [name, String(value)] as const);
  const files = given.filter(isFile).map(([name, path]) => [name, readWhole(String(path))]);
  return { ...optionsFromText(declared, texts), ...Object.fromEntries(files) };
}
