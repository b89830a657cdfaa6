import { DOOR, type Passage, type Square } from '../maze/dungeon.ts';
import { type Site, UNNUMBERED } from './site.ts';

/** Numbers each connected network of corridors and lists its doors, in the depth-first order of the original. */
export function numberPassages({ tiles, numbers, width, rooms, exact }: Site): Passage[] {
  const passages: Passage[] = [];
  const stack: number[] = [];
  const numberFrom = (first: number) => {
    if (numbers[first] !== UNNUMBERED) return;
    const number = passages.length + 1;
    const exits: Square[] = [];
    for (let square: number | undefined = first; square !== undefined; square = stack.pop()) {
      if (numbers[square] !== UNNUMBERED) continue;
      numbers[square] = number;
      if (tiles[square] >= DOOR) exits.push([square % width, (square / width) | 0]);
      // Pushed in reverse, so that they are visited down, up, right, left. Nothing is dug in the top row or the edge columns.
      if (numbers[square - 1] === UNNUMBERED) stack.push(square - 1);
      if (numbers[square + 1] === UNNUMBERED) stack.push(square + 1);
      if (numbers[square - width] === UNNUMBERED) stack.push(square - width);
      if (square + width < numbers.length && numbers[square + width] === UNNUMBERED) stack.push(square + width);
    }
    passages.push({ number, exits });
  };
  for (const room of rooms) {
    for (const exit of room.exits) numberFrom(exit[1] * width + exit[0]);
  }
  // The original numbers no corridor that reaches a door only across a maze. Otherwise mazes are numbered too,
  // so every network reaches a door and none is left over.
  if (exact) {
    for (let at = numbers.indexOf(UNNUMBERED); at >= 0; at = numbers.indexOf(UNNUMBERED, at)) numbers[at] = 0;
  }
  return passages;
}
