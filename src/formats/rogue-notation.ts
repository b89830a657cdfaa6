import { FLOOR, SECRET_DOOR, WALL } from '../maze/layers.ts';
import type { Maze } from '../maze/maze.ts';
import { checkOptions } from '../options/declare.ts';
import { MazeError } from '../options/maze-error.ts';

export const ROGUE_NOTATION_OPTIONS = {
  reveal: { kind: 'flag', help: 'Wizard mode: show secret doors as S' },
} as const;

/** By tile code. A wall's symbol depends on which way it runs. */
const SYMBOLS = ' |.#+S';

const LOCK_LETTERS = 'ABCDEFGHIJKLMNOPQR';

/**
 * A dungeon as Rogue drew it, for reading by eye. Secret doors look like their wall unless `reveal` is set. A lock's
 * doors are a capital letter, and its key the small one.
 */
export function toRogueText(dungeon: Maze, options: { reveal?: boolean } = {}): string {
  if (!dungeon?.tileCodes) throw new MazeError('unsupported', "Rogue's notation needs a dungeon");
  checkOptions(ROGUE_NOTATION_OPTIONS, options);
  const { width, height, tileCodes } = dungeon;
  const shown = (code: number) => (code === SECRET_DOOR && !options.reveal ? WALL : code);
  const stride = width + 1;
  const text = new Uint8Array(stride * height).fill('\n'.charCodeAt(0));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) text[y * stride + x] = SYMBOLS.charCodeAt(shown(tileCodes[y * width + x]));
  }
  for (const room of dungeon.rooms) {
    if (room.kind !== 'normal') continue;
    for (const y of [room.y, room.y + room.h - 1]) {
      for (let x = room.x; x < room.x + room.w; x++) {
        if (shown(tileCodes[y * width + x]) === WALL) text[y * stride + x] = '-'.charCodeAt(0);
      }
    }
  }
  const put = (cell: number, symbol: string) => {
    text[cell + Math.floor(cell / width)] = symbol.charCodeAt(0);
  };
  // A cave's walls are in no rectangle, so each runs along the floor that it faces.
  dungeon.caveNumbers?.forEach((_, cell) => {
    if (tileCodes[cell] === WALL && tileCodes[cell - 1] < FLOOR && tileCodes[cell + 1] < FLOOR) put(cell, '-');
  });
  dungeon.locks.forEach(({ doors, key }, index) => {
    const letter = LOCK_LETTERS[index % LOCK_LETTERS.length];
    for (const door of doors) put(door, letter);
    put(key, letter.toLowerCase());
  });
  return new TextDecoder().decode(text);
}
