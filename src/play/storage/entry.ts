import { checkOptions, type Declared, type OptionsOf } from '../../options/declare.ts';

const VERSION = 1;

/** An entry's text: JSON with a format version. */
export function writeEntry(fields: object): string {
  return JSON.stringify({ version: VERSION, ...fields });
}

/** An entry's fields, unchecked. It throws on damage, and on a version from a later release. */
export function readEntry(text: string): Record<string, unknown> {
  const { version, ...fields } = JSON.parse(text);
  if (version !== VERSION) throw new Error(`version ${version} is not known`);
  return fields;
}

/** Throws unless the fields are just the declared ones. */
export function checkFields<D extends Declared>(declared: D, fields: object): asserts fields is Required<OptionsOf<D>> {
  checkOptions(declared, fields);
  if (Object.keys(fields).length < Object.keys(declared).length) throw new Error('a field is missing');
}

export const COUNT = { kind: 'integer', min: 0, max: Number.MAX_SAFE_INTEGER, help: '' } as const;
export const TEXT = { kind: 'text', help: '' } as const;
