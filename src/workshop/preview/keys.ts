import type { Maze } from '../../maze/maze.ts';
import { clamp } from '../../options/clamp.ts';
import { type Cursor, nudged, type Tool } from './cursor.ts';
import type { PreviewCanvas } from './preview-canvas.ts';

export const KEY_HELP =
  'Arrows move the cursor, and Page Up and Page Down change storey. R turns to the next side, Enter toggles its wall, B makes, turns or removes a bridge, S and G move the start and goal, and +, − and 0 zoom.';
export const ZOOM_STEP = 1.5;

const MOVES: Record<string, readonly number[]> = {
  arrowleft: [-1, 0, 0],
  arrowright: [1, 0, 0],
  arrowup: [0, -1, 0],
  arrowdown: [0, 1, 0],
  pageup: [0, 0, 1],
  pagedown: [0, 0, -1],
};
const TOOLS: Record<string, Exclude<Tool, 'pan'>> = { enter: 'wall', ' ': 'wall', b: 'bridge', s: 'start', g: 'goal' };
const ZOOMS: Record<string, number> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };
const EDGE = 40;

function bringIntoView(preview: PreviewCanvas, { grid }: Maze, cell: number): void {
  const { view } = preview;
  const [origin, centre] = [preview.layout.origins[grid.storeyOf(cell)], grid.centre(cell)];
  const at = { x: (origin.x + centre.x - view.x) * view.scale, y: (origin.y + centre.y - view.y) * view.scale };
  if (Math.min(at.x, at.y, view.width - at.x, view.height - at.y) > 0) return;
  const within = (pixel: number, size: number) => clamp(pixel, EDGE, size - EDGE);
  preview.move(at, { x: within(at.x, view.width), y: within(at.y, view.height) });
}

/** Acts on a key in the preview. It gives the cursor and any tool to use there, or nothing for a key that is not ours. */
export function pressKey(
  name: string,
  preview: PreviewCanvas,
  maze: Maze,
  last: Cursor | undefined,
): { cursor: Cursor; tool?: Exclude<Tool, 'pan'> } | undefined {
  const key = name.toLowerCase();
  const cell = last && last.cell < maze.cellCount ? last.cell : maze.start;
  const turn = (by: number) =>
    maze.walls === 'thin' ? ((last?.side ?? 0) + by) % maze.grid.sideCount(cell) : undefined;
  const cursor = { cell, side: turn(key === 'r' ? 1 : 0) };
  if (key in MOVES) {
    const next = nudged(maze, cursor, MOVES[key]);
    bringIntoView(preview, maze, next.cell);
    return { cursor: next };
  }
  if (key in ZOOMS) preview.zoom(ZOOMS[key]);
  else if (key === '0') preview.showWhole();
  else if (key !== 'r' && !(key in TOOLS)) return undefined;
  return { cursor, tool: TOOLS[key] };
}
