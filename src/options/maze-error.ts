/** Why something was refused. Programs may branch on these. */
export type MazeErrorCode =
  | 'unknown-option'
  | 'bad-option'
  | 'conflicting-options'
  | 'too-small'
  | 'too-large'
  | 'bad-cell'
  | 'unsupported'
  | 'bad-file'
  | 'ambiguous-file'
  | 'bad-link'
  | 'bad-save';

/** Every refusal. The message names the cause and quotes the bad value. */
export class MazeError extends Error {
  override readonly name = 'MazeError';
  readonly code: MazeErrorCode;

  constructor(code: MazeErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Refuses options that do not go together. */
export function conflict(message: string): never {
  throw new MazeError('conflicting-options', message);
}

/** What to tell a user about anything that was thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

const LONGEST_QUOTE = 60;

/** A value as a message shows it: short, on one line, and with text told apart from numbers. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
  }
  if (Array.isArray(value)) {
    const items = value.slice(0, 4).map((item) => (Array.isArray(item) ? '[…]' : quote(item)));
    return `[${items.join(', ')}${value.length > 4 ? ', …' : ''}]`;
  }
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}
