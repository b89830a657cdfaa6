import type { Game } from '../../game/rules/game.ts';
import { isHiddenDoor, showsWholeMap } from '../../game/rules/game.ts';
import { endsOfSide } from '../../grid/geometry.ts';
import type { Point } from '../../grid/lattice.ts';
import { OPEN } from '../../maze/maze.ts';
import { clamp } from '../../options/clamp.ts';
import { traceArea, traceWalls } from '../../space/outline.ts';
import { traceGaps } from '../../space/tubes.ts';

/** Of a maze that is too wide, this share of the widest is shown around the player, in jumps of a quarter of it. */
const WINDOW = 4 / 7;
/** Every cell holds a circle wide enough for points this far apart to find it. */
const SAMPLE = 0.6;

/** The part of a maze that the map shows, as paths in world units. They are traced again only when more is seen. */
export class MapWindow {
  origin: Point = { x: 0, y: 0 };
  size: Point = { x: 1, y: 1 };
  floor = new Path2D();
  walls = new Path2D();
  /** In wizard mode, each passage's area by its number. */
  passages = new Map<number, Path2D>();
  /** The cells that are shown. */
  shown = new Set<number>();
  private cells: number[] = [];
  private place = '';
  private knowledge = '';

  private readonly widest: number;

  /** `widest` is the longest side of a maze that is shown whole, in world units. */
  constructor(widest = 84) {
    this.widest = widest;
  }

  update(game: Game): void {
    const { grid } = game.level.maze;
    const { player, seen, doors } = game.state;
    const along = (at: number, extent: number) => {
      if (extent <= this.widest) return [0, extent];
      const jump = Math.round((this.widest * WINDOW) / 4);
      return [clamp(jump * Math.round(at / jump) - 2 * jump, 0, extent - 4 * jump), 4 * jump];
    };
    const [left, width] = along(player.pose.x, grid.extent.x);
    const [top, height] = along(player.pose.y, grid.extent.y);
    const place = [left, top, player.storey].join();
    const knowledge = [place, seen.size, doors.size, showsWholeMap(game)].join();
    if (place !== this.place) {
      this.origin = { x: left, y: top };
      this.size = { x: width, y: height };
      const cells = new Set<number>();
      for (let y = top + SAMPLE / 2; y < top + height; y += SAMPLE) {
        for (let x = left + SAMPLE / 2; x < left + width; x += SAMPLE) cells.add(grid.locate(x, y, player.storey));
      }
      this.cells = [...cells].filter((cell) => cell >= 0 && game.level.maze.fill[cell] === OPEN);
    }
    if (knowledge !== this.knowledge) this.trace(game);
    this.place = place;
    this.knowledge = knowledge;
  }

  private trace(game: Game): void {
    const { maze, rules } = game.level;
    const whole = showsWholeMap(game);
    const isSeen = (cell: number) => game.state.seen.has(cell) || game.state.seen.has(maze.grid.otherLevel(cell));
    const cells = this.cells.filter((cell) => (whole || isSeen(cell)) && !isHiddenDoor(game, cell));
    this.shown = new Set(cells);
    this.floor = new Path2D();
    this.walls = new Path2D();
    traceArea(maze.grid, this.floor, cells);
    // The floor is filled by the even-odd rule, so these are cut out of it.
    if (maze.bridges.length > 0) traceGaps(maze, this.floor, cells);
    traceWalls(maze, this.walls, cells);
    this.passages = new Map();
    const { passageNumbers } = maze;
    if (!passageNumbers) return;

    for (const cell of cells) {
      // The maze links through secret doors, so the wall that each seems to be is added here.
      for (const next of maze.links(cell).filter((other) => isHiddenDoor(game, other))) {
        const { from, to } = endsOfSide(maze.grid.corners(cell), maze.grid.directionTo(cell, next));
        this.walls.moveTo(from.x, from.y);
        this.walls.lineTo(to.x, to.y);
      }
    }
    const numbered = rules.wizard ? cells.filter((cell) => passageNumbers[cell] > 0) : [];
    for (const [number, members] of Map.groupBy(numbered, (cell) => passageNumbers[cell])) {
      const area = new Path2D();
      traceArea(maze.grid, area, members);
      this.passages.set(number, area);
    }
  }
}
