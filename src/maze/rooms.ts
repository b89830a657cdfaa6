import { FLOOR, type Layers, type Room } from './layers.ts';

/** The open cell of a room that is nearest to its middle, or −1 if it has none. */
export function middleOf(width: number, { tileCodes, caveNumbers }: Layers, room: Room, index: number): number {
  const { x, y, w, h, kind } = room;
  const holds = (cell: number) =>
    kind === 'cave' ? caveNumbers?.[cell] === index + 1 : (tileCodes?.[cell] ?? 0) >= FLOOR;
  const middleX = x + (w >> 1);
  const middleY = y + (h >> 1);
  if (holds(middleY * width + middleX)) return middleY * width + middleX;
  let best = -1;
  let bestDistance = Infinity;
  for (let row = y + 1; row < y + h - 1; row++) {
    for (let column = x + 1; column < x + w - 1; column++) {
      const distance = (column - middleX) * (column - middleX) + (row - middleY) * (row - middleY);
      if (distance >= bestDistance || !holds(row * width + column)) continue;
      best = row * width + column;
      bestDistance = distance;
    }
  }
  return best;
}
