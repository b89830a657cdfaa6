import { FLOOR, type Room, WALL } from '../../maze/layers.ts';
import { OPEN } from '../../maze/maze.ts';
import { drawDarkness } from '../depth.ts';
import { type RogueDraft, type RoomInProgress, SLOT_HEIGHT, SLOT_WIDTH } from './draft.ts';
import { carveMazeRoom, MAZE_HEIGHT, MAZE_WIDTH } from './maze-room.ts';

const FIRST_MAZE_DEPTH = 11;

/** Fewer than four slots in nine lose their room. Below the top row, deep levels may put a maze there. */
function chooseKinds({ columns, rows, depth, random }: RogueDraft): Room['kind'][] {
  const slots = columns * rows;
  const kinds = new Array<Room['kind']>(slots).fill('normal');
  for (let left = random.below(Math.floor((4 * slots) / 9)); left > 0; left--) {
    let slot = random.below(slots);
    while (kinds[slot] !== 'normal') slot = random.below(slots);
    const maze = slot >= columns && depth >= FIRST_MAZE_DEPTH && random.below(20) < depth - 9;
    kinds[slot] = maze ? 'maze' : 'gone';
  }
  return kinds;
}

function normalRoom({ random, depth, tiles, fill, width }: RogueDraft, left: number, top: number): RoomInProgress {
  const dark = drawDarkness(random, depth);
  for (;;) {
    const w = 4 + random.below(22);
    const h = 4 + random.below(4);
    const x = left + random.below(SLOT_WIDTH - w);
    const y = top + random.below(SLOT_HEIGHT - h);
    // The top row was Rogue's message line.
    if (y === 0) continue;
    const first = y * width + x;
    const lastRow = first + (h - 1) * width;
    for (let i = 0; i < w; i++) tiles[first + i] = tiles[lastRow + i] = WALL;
    for (let row = first + width; row < lastRow; row += width) {
      const end = row + w - 1;
      tiles[row] = tiles[end] = WALL;
      for (let square = row + 1; square < end; square++) {
        tiles[square] = FLOOR;
        fill[square] = OPEN;
      }
    }
    return { x, y, w, h, kind: 'normal', dark, exits: [] };
  }
}

/** Gives each slot its room, in reading order. */
export function placeRooms(draft: RogueDraft): void {
  const { columns, random, rooms } = draft;
  chooseKinds(draft).forEach((kind, slot) => {
    const left = 1 + SLOT_WIDTH * (slot % columns);
    const top = SLOT_HEIGHT * Math.floor(slot / columns);
    if (kind === 'normal') {
      rooms.push(normalRoom(draft, left, top));
    } else if (kind === 'maze') {
      carveMazeRoom(draft, top * draft.width + left);
      rooms.push({ x: left, y: top, w: MAZE_WIDTH, h: MAZE_HEIGHT, kind, dark: false, exits: [] });
    } else {
      const x = left + 1 + random.below(SLOT_WIDTH - 2);
      const y = top + 1 + random.below(SLOT_HEIGHT - 2);
      rooms.push({ x, y, w: 0, h: 0, kind, dark: false, exits: [] });
    }
  });
}
