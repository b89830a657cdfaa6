import type { Marks } from '../../maze/ends.ts';
import { ABSENT, BLOCK, OPEN } from '../../maze/maze.ts';
import { MazeError, quote } from '../../options/maze-error.ts';
import type { ParseOptions } from '../options.ts';
import { type Line, refuseLine } from './lines.ts';

/** What a symbol can mean, beyond the fills `OPEN`, `BLOCK` and `ABSENT`. */
export const START = 3;
const GOAL = 4;
export const UNKNOWN = 5;

const GOAL_LIMIT = 1_000_000;

export const ABSENT_SYMBOL = ':';
export const ROUTE_SYMBOL = '*';

/** Box-drawing posts, by the set of sides (north, east, south, west) from which walls meet them. */
export const BOX_POSTS = '·╵╶└╷│┌├╴┘─┴┐┤┬┼';

/** Heavy, double and rounded box-drawing, each followed by the light form that it is read as. */
const BOX_STYLES = '━─═─┃│║│┏┌╔┌╭┌┓┐╗┐╮┐┗└╚└╰└┛┘╝┘╯┘┣├╠├┫┤╣┤┳┬╦┬┻┴╩┴╋┼╬┼╸╴╹╵╺╶╻╷';

export function inLightBoxes(text: string): string {
  return text.replace(/[\u2501-\u257b]/g, (symbol) => {
    const at = BOX_STYLES.indexOf(symbol);
    return at % 2 === 0 ? BOX_STYLES[at + 1] : symbol;
  });
}

export interface Alphabet {
  readonly wall: string;
  readonly floor: string;
  readonly start?: string;
  readonly goal?: string;
  readonly absent?: string;
}

export const MARKS = { start: 'S', goal: 'EGF', absent: ABSENT_SYMBOL };

/** What each UTF-16 code unit means, in either letter case, once the caller's options have had their say. */
export function meaningsOf(alphabet: Alphabet, options: ParseOptions): Uint8Array {
  const meanings = new Uint8Array(0x10000).fill(UNKNOWN);
  const [wall, floor] = options.invert ? [OPEN, BLOCK] : [BLOCK, OPEN];
  const give = (meaning: number, symbols = '') => {
    const cased = symbols + symbols.toLowerCase() + symbols.toUpperCase();
    for (let i = 0; i < cased.length; i++) meanings[cased.charCodeAt(i)] = meaning;
  };
  give(wall, alphabet.wall);
  give(floor, alphabet.floor);
  give(START, alphabet.start);
  give(GOAL, alphabet.goal);
  give(ABSENT, alphabet.absent);
  give(BLOCK, options.wall);
  give(OPEN, options.floor);
  return meanings;
}

/** `x` and `y` are the cell's, for the advice. */
export function refuseSymbol(line: Line, column: number, x: number, y: number): never {
  const symbol = String.fromCodePoint(line.text.codePointAt(column) ?? 0);
  if (symbol === '\ufffd') {
    refuseLine(line, 'the text is not UTF-8, or the file is not a maze; save it as UTF-8', 'bad-file');
  }
  const at = `unknown symbol ${quote(symbol)} in column ${column + 1 + (line.indent ?? 0)}`;
  const end = `if it marks an end, name it as floor and add --start ${x},${y} or --goal ${x},${y}`;
  return refuseLine(line, `${at}; name it in the wall or floor option (--wall, --floor), and ${end}`);
}

/** Collects the start and goals of a text, and refuses a second start unless the caller has chosen one. */
export class MarkList implements Marks {
  start: number | undefined;
  readonly goals: number[] = [];
  private firstPlace = '';
  private readonly chosen: boolean;

  constructor(options: ParseOptions) {
    this.chosen = options.start !== undefined;
  }

  /** `x` and `y` are the cell's, for the message. */
  add(mark: number, tile: number, line: Line, x: number, y: number): void {
    if (mark === GOAL) {
      if (this.goals.push(tile) > GOAL_LIMIT) throw new MazeError('too-large', 'the file marks over a million goals');
    } else if (this.start === undefined) {
      this.start = tile;
      this.firstPlace = `${x},${y}`;
    } else if (!this.chosen && this.start !== tile) {
      const choice = `choose one with the start option (--start ${this.firstPlace})`;
      refuseLine(line, `a second start at ${x},${y}, after the one at ${this.firstPlace}; ${choice}`);
    }
  }
}
