import { wordsOf } from '../../options/as-text.ts';

const LABELS: Record<string, string> = { look: 'Style', trim: 'Page size', perPage: 'Puzzles a page' };

/** `deadEnds` as "Dead ends". */
export function labelOf(name: string): string {
  return LABELS[name] ?? capitalised(wordsOf(name));
}

/** The library's messages begin in lower case, to follow a program's name. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "A, B and C". */
export function listed(names: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(names);
}

/** A library's message in the form's words: `--start 1,0` becomes "1,0 under Start", and `lineWidth` "line width". */
export function inFormWords(message: string): string {
  const plain = message
    .replace(/(?<=X,Y) (?=--)/g, ' and ')
    .replace(/(?<=[ (])--([a-z]+)(?: (?:X,Y|N\b|(" "|[\d,]*\d|wall|floor)))?/g, (_, name, value) =>
      value ? `${value === '" "' ? 'a space' : value} under ${labelOf(name)}` : labelOf(name),
    )
    .replace(/^\w+/, (word) => (/^[a-z]/.test(word) ? labelOf(word) : word))
    .replace('as the font option', 'under Font');
  return capitalised(plain);
}
