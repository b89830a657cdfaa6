import { DOWN, EAST, NORTH, SOUTH, UP, WEST } from '../../grid/directions.ts';
import { requireSquare } from '../../maze/guards.ts';
import { ABSENT, BLOCK, type Maze, OPEN } from '../../maze/maze.ts';
import { toTiles } from '../../maze/tiles.ts';
import { checkFileSize } from '../limits.ts';
import { checkWriting, TEXT_OPTIONS, type WithRoute } from '../options.ts';
import { TextBuilder } from '../text-builder.ts';
import { ABSENT_SYMBOL, BOX_POSTS, ROUTE_SYMBOL } from './symbols.ts';

const STYLES = {
  ascii: { posts: '+'.repeat(16), across: '---', upright: '|', block: '#', goal: 'E' },
  box: { posts: BOX_POSTS, across: '───', upright: '│', block: '█', goal: 'E' },
  contest: { posts: 'o'.repeat(16), across: '---', upright: '|', block: '#', goal: 'G' },
};

/** None, up, down and both. */
const LADDERS = ['', '^', 'v', '%'];

interface TextTarget {
  readonly maze: Maze;
  readonly style: (typeof STYLES)['ascii'];
  readonly text: TextBuilder;
  /** The one symbol that an open cell shows, if any. */
  markOf(cell: number): string;
}

function writeBlocks({ maze, style, text, markOf }: TextTarget, storey: number): void {
  const { width, height, fill, grid } = maze;
  const first = storey * grid.cellsPerStorey;
  // Spaces at the edges would be lost as indentation or as empty lines, so such a maze has dots for floor.
  const solidRow = (y: number) => fill.subarray(first + y * width, first + (y + 1) * width).some((f) => f !== OPEN);
  const rows = Array.from({ length: height }, (_, y) => y);
  const solidColumn = (x: number) => rows.some((y) => fill[first + y * width + x] !== OPEN);
  const walled = Math.min(width, height) > 2 && rows.every(solidRow) && [0, 1, width - 1].every(solidColumn);
  const floor = walled ? ' ' : '.';
  for (let cell = first, y = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      text.add(fill[cell] === OPEN ? markOf(cell) || floor : fill[cell] === BLOCK ? style.block : ABSENT_SYMBOL);
    }
    text.add('\n');
  }
}

function writeThinWalls({ maze, style, text, markOf }: TextTarget, storey: number): void {
  const { width, height, tiles } = toTiles(maze, { storey });
  const { grid, fill } = maze;
  const masked = fill.includes(ABSENT);
  const present = (x: number, y: number) => (fill[grid.cellAt(x >> 1, y >> 1, storey)] ?? ABSENT) !== ABSENT;
  const inMaze = (x: number, y: number) =>
    !masked || present(x, y) || present(x - 1, y) || present(x, y - 1) || present(x - 1, y - 1);
  const wall = (x: number, y: number) =>
    x >= 0 && y >= 0 && x < width && y < height && tiles[y * width + x] !== OPEN && inMaze(x, y);
  const post = (x: number, y: number) =>
    style.posts[
      (+wall(x, y - 1) << NORTH) | (+wall(x + 1, y) << EAST) | (+wall(x, y + 1) << SOUTH) | (+wall(x - 1, y) << WEST)
    ];
  const room = (cell: number) => {
    if (fill[cell] === BLOCK) return style.block.repeat(3);
    return cell === maze.start && maze.goals.includes(cell) ? `S ${style.goal}` : ` ${markOf(cell) || ' '} `;
  };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!inMaze(x, y)) text.add(ABSENT_SYMBOL.repeat(x & 1 ? 3 : 1));
      else if (x & y & 1) text.add(room(grid.cellAt(x >> 1, y >> 1, storey)));
      else if (x & 1) text.add(wall(x, y) ? style.across : '   ');
      else if (y & 1) text.add(wall(x, y) ? style.upright : ' ');
      else text.add(post(x, y));
    }
    text.add('\n');
  }
}

/** A square maze as ASCII, box-drawing or contest text, with `S` at the start and `E` (in a contest `G`) at each goal. */
export function toText(maze: Maze, options: WithRoute<typeof TEXT_OPTIONS> = {}): string {
  const route = checkWriting(maze, TEXT_OPTIONS, options);
  requireSquare(maze, 'text');
  const { width, height, storeys } = maze;
  checkFileSize(
    storeys * (maze.walls === 'thin' ? (4 * width + 2) * (2 * height + 1) : (width + 1) * height),
    'this text',
  );
  // With no other wall in sight, asterisks could be taken for walls.
  const bare = maze.walls === 'block' && !maze.fill.includes(BLOCK);
  const style = STYLES[options.style ?? TEXT_OPTIONS.style.default];
  const symbols = ['', bare ? '0' : ROUTE_SYMBOL, style.goal, 'S'];
  const marks = new Uint8Array(maze.cellCount);
  [route, maze.goals, [maze.start]].forEach((cells, i) => {
    for (const cell of cells) marks[cell] = i + 1;
  });
  const markOf = (cell: number) => {
    const ladder = LADDERS[maze.storeys > 1 ? +maze.hasLink(cell, UP) + 2 * +maze.hasLink(cell, DOWN) : 0];
    return marks[cell] > 1 ? symbols[marks[cell]] : ladder || symbols[marks[cell]];
  };
  const text = new TextBuilder('this text');
  const target = { maze, style, text, markOf };
  if (options.title) text.add(`Title: ${options.title.replace(/\p{Cc}+/gu, ' ')}\n\n`);
  for (let storey = 0; storey < maze.storeys; storey++) {
    if (maze.storeys > 1) text.add(`${storey > 0 ? '\n' : ''}Storey ${storey + 1}\n`);
    (maze.walls === 'thin' ? writeThinWalls : writeBlocks)(target, storey);
  }
  return text.toString();
}
