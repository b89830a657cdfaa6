import { messageOf } from '../../options/maze-error.ts';

/** Why part of the form was refused, and the field beside which to say so. */
export interface Fault {
  readonly text: string;
  readonly field: string | undefined;
}

/**
 * A message belongs beside the field that it starts with or advises, and otherwise beside the one last changed.
 * `names` are the fields on show.
 */
export function faultOf(text: string | undefined, names: readonly string[], changed?: string): Fault | undefined {
  if (!text) return undefined;
  const named = [/^\w+/.exec(text)?.[0], /--(\w+)/.exec(text)?.[1], changed];
  return { text, field: named.find((name) => name !== undefined && names.includes(name)) };
}

/** The message of a check that throws, or undefined if it passes. */
export function refusalOf(check: () => unknown): string | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}
