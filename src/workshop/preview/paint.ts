import { COLOURS, rgbOf } from '../../formats/drawing/colours.ts';
import { figuresOf, floorColours } from '../../formats/drawing/figures.ts';
import { marginFor } from '../../formats/drawing/marks.ts';
import { pageLayoutOf, storeyLabels } from '../../formats/drawing/page-layout.ts';
import type { Grid } from '../../grid/grid.ts';
import { type Maze, OPEN } from '../../maze/maze.ts';
import { paintFigure } from './paint-figure.ts';
import type { Scene } from './scene.ts';
import type { View } from './view.ts';

type Context = OffscreenCanvasRenderingContext2D;

/** Below this many pixels a unit, walls cannot be told apart, so pixels are shaded and no lines are drawn. */
const LEAST_LINE_SCALE = 2.5;
/** Below this scale, marks keep a least thickness in pixels, so that they can be found from afar. */
const FAR_SCALE = 6;
const LEAST_WIDTHS: Record<string, number> = { start: 9, goal: 9, solution: 1.5 };
/** Every cell holds a square this wide, so samples this far apart find them all. */
const SAMPLE_STEP = 0.5;

/** The cells of a storey in and just around a view of it. */
function cellsInView(grid: Grid, storey: number, { x, y, width, height, scale }: View): Int32Array {
  const cells = new Set<number>();
  const [right, bottom] = [
    Math.min(grid.extent.x, x + width / scale + 2),
    Math.min(grid.extent.y, y + height / scale + 2),
  ];
  for (let down = Math.max(0.013, y - 2); down < bottom; down += SAMPLE_STEP) {
    for (let across = Math.max(0.017, x - 2); across < right; across += SAMPLE_STEP)
      cells.add(grid.locate(across, down, storey));
  }
  cells.delete(-1);
  return Int32Array.from(cells).sort();
}

/** Colours each pixel by the cell under it, darker for more walls. The time is the same for a maze of any size. */
function shadePixels(image: ImageData, { maze, overlays }: Scene, storey: number, view: View): void {
  const { grid, fill } = maze;
  const colourOf = floorColours(maze, overlays);
  const channels = new Map<string, number[]>();
  const span = (from: number, extent: number, pixels: number) => [
    Math.max(0, Math.floor(-from * view.scale)),
    Math.min(pixels, Math.ceil((extent - from) * view.scale)),
  ];
  const [[left, right], [top, bottom]] = [
    span(view.x, grid.extent.x, image.width),
    span(view.y, grid.extent.y, image.height),
  ];
  for (let y = top; y < bottom; y++) {
    for (let x = left, at = 4 * (y * image.width + left); x < right; x++, at += 4) {
      const cell = grid.locate(view.x + (x + 0.5) / view.scale, view.y + (y + 0.5) / view.scale, storey);
      if (cell < 0) continue;
      const colour = colourOf(cell) ?? overlays.look.colours.paper;
      const rgb = channels.get(colour) ?? rgbOf(colour);
      if (!channels.has(colour)) channels.set(colour, rgb);
      const thin = maze.walls === 'thin' && fill[cell] === OPEN;
      const light = thin ? Math.min(1, 0.45 + (0.6 * maze.linkCount(cell)) / grid.sideCount(cell)) : 1;
      for (let channel = 0; channel < 3; channel++) image.data[at + channel] = rgb[channel] * light;
      image.data[at + 3] = 255;
    }
  }
}

function write(context: Context, text: string, x: number, y: number, size: number): void {
  context.save();
  context.translate(x, y);
  // Browsers round very small fonts up, so text is set large and scaled down.
  context.scale(size / 100, size / 100);
  context.fillText(text, 0, 0);
  context.restore();
}

function numberPassages(context: Context, maze: Maze, cells: Int32Array): void {
  const squares = Map.groupBy(cells, (cell) => maze.passageNumbers?.[cell] ?? 0);
  squares.delete(0);
  Object.assign(context, { font: 'bold 100px system-ui, sans-serif', textAlign: 'center' });
  for (const [number, passage] of squares) {
    const { x, y } = maze.grid.centre(passage[passage.length >> 1]);
    context.fillStyle = COLOURS.route;
    context.beginPath();
    context.arc(x, y, 0.85, 0, 2 * Math.PI);
    context.fill();
    context.fillStyle = COLOURS.paper;
    write(context, String(number), x, y + 0.4, number > 99 ? 0.8 : 1.15);
  }
}

/** Paints what a view shows of a scene, at `density` pixels to each of the view's. */
export function paint(context: Context, scene: Scene, view: View, density: number): void {
  const { maze, overlays } = scene;
  const layout = pageLayoutOf(maze.grid, undefined, marginFor(maze.grid, overlays.look));
  const scale = view.scale * density;
  const lines = view.scale >= LEAST_LINE_SCALE;
  const viewOf = (storey: number) => ({
    ...view,
    x: view.x - layout.origins[storey].x,
    y: view.y - layout.origins[storey].y,
  });
  if (!lines) {
    const image = context.createImageData(context.canvas.width, context.canvas.height);
    for (let storey = 0; storey < maze.storeys; storey++)
      shadePixels(image, scene, storey, { ...viewOf(storey), scale });
    context.putImageData(image, 0, 0);
  }
  context.font = '100px system-ui, sans-serif';
  context.setTransform(scale, 0, 0, scale, -view.x * scale, -view.y * scale);
  context.fillStyle = overlays.look.colours.caption;
  for (const { text, x, y, size } of storeyLabels(layout)) write(context, text, x, y, size);
  for (let storey = 0; storey < maze.storeys; storey++) {
    const own = viewOf(storey);
    const cells = lines ? cellsInView(maze.grid, storey, own) : new Int32Array();
    context.setTransform(scale, 0, 0, scale, -own.x * scale, -own.y * scale);
    for (const figure of figuresOf(maze, storey, overlays, cells)) {
      const far = view.scale < FAR_SCALE && overlays.look.ends === 'marks';
      paintFigure(context, figure, Math.max(far ? (LEAST_WIDTHS[figure.name] ?? 0) / view.scale : 0, 0.8 / scale));
    }
    if (scene.numbered) numberPassages(context, maze, cells);
  }
  context.setTransform(scale, 0, 0, scale, -view.x * scale, -view.y * scale);
  Object.assign(context, { globalCompositeOperation: 'destination-over', fillStyle: overlays.look.colours.paper });
  context.fillRect(0, 0, layout.width, layout.height);
}
