import { parseMask } from '../../formats/masks/picture-mask.ts';
import { Grid, SHAPES } from '../../grid/grid.ts';
import type { Tiles } from '../../options/declare.ts';
import { MazeError, quote } from '../../options/maze-error.ts';
import type { Fields } from './design.ts';
import { pictureIn } from './pictures.ts';

const LONGEST_SIDE = 400;
const LETTER_HEIGHT = 96;
/** Rows enough for a letter's strokes to hold a few corridors. */
const LETTERING_ROWS = 22;
const PICTURE_CELLS_ACROSS = 40;

function maskOf(width: number, height: number, draw: (context: OffscreenCanvasRenderingContext2D) => void): Tiles {
  const canvas = new OffscreenCanvas(Math.max(1, Math.round(width)), Math.max(1, Math.round(height)));
  const context = canvas.getContext('2d');
  if (!context) throw new MazeError('unsupported', 'this browser cannot draw a mask');
  draw(context);
  return parseMask(context.getImageData(0, 0, canvas.width, canvas.height));
}

/** Words in heavy letters, set close so that most of them touch. */
export async function letteringMask(text: string): Promise<Tiles> {
  const style = { font: `900 ${LETTER_HEIGHT}px system-ui, sans-serif`, lineWidth: 3, lineJoin: 'round' };
  const ruler = Object.assign(new OffscreenCanvas(1, 1).getContext('2d') ?? {}, style);
  if (!(ruler instanceof OffscreenCanvasRenderingContext2D))
    throw new MazeError('unsupported', 'this browser cannot draw text');
  const box = ruler.measureText(text);
  const [left, top] = [
    box.actualBoundingBoxLeft + style.lineWidth / 2,
    box.actualBoundingBoxAscent + style.lineWidth / 2,
  ];
  const [right, bottom] = [box.actualBoundingBoxRight, box.actualBoundingBoxDescent].map(
    (reach) => reach + style.lineWidth / 2,
  );
  return maskOf(left + right, top + bottom, (context) => {
    Object.assign(context, style);
    context.fillText(text, left, top);
    context.strokeText(text, left, top);
  });
}

/** Any picture that the browser can show. */
export async function pictureMask(file: File): Promise<Tiles> {
  const image =
    (await pictureIn(file)) ??
    (await createImageBitmap(file).catch((cause) => {
      throw new MazeError('bad-file', `${quote(file.name)} is not a picture that this browser can show`, { cause });
    }));
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  return maskOf(image.width * scale, image.height * scale, (context) => {
    context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  });
}

export function invertedMask(mask: Tiles): Tiles {
  return { ...mask, tiles: mask.tiles.map((tile) => 1 - tile) };
}

/** A width and height at which a mask keeps its proportions and its detail. */
export function sizedFor(mask: Tiles, fields: Fields, lettering: boolean): Fields {
  const shape = SHAPES.find((each) => each === fields.shape) ?? 'square';
  const { extent, lattice } = new Grid({ shape, width: 40, height: 40, storeys: 1 });
  if (lattice.centred)
    return { ...fields, rings: String(Math.max(Number(fields.rings) || 0, PICTURE_CELLS_ACROSS / 2)) };
  const columnsARow = ((mask.width / mask.height) * extent.y) / extent.x;
  const least = lettering ? LETTERING_ROWS : PICTURE_CELLS_ACROSS / Math.sqrt(columnsARow);
  const rows = Math.round(Math.max(least, Number(fields.height) || 0));
  return { ...fields, width: String(Math.max(2, Math.round(rows * columnsARow))), height: String(Math.max(1, rows)) };
}
