import { PDFDocument, type PDFFont, type PDFPage, type PDFRef } from '@cantoo/pdf-lib';
import { strToU8, zlibSync } from 'fflate';
import { create } from 'fontkit';
import type { Maze } from '../../maze/maze.ts';
import { COLOURS } from '../drawing/colours.ts';
import { decimal } from '../drawing/decimal.ts';
import type { Figure } from '../drawing/figure.ts';
import { checkLetters, type Label } from '../drawing/lettering.ts';
import type { Drawing, Sheet } from '../drawing/sheet.ts';
import { refuseFont } from '../fonts/typeface.ts';
import { checkFileSize } from '../limits.ts';
import { colourOperators, pathOperators, styleOperators, UNITS } from './content.ts';

/** A PDF being written. Each font, and each maze's walls, is stored once however many pages show it. */
class Pages {
  readonly file: PDFDocument;
  private readonly fonts = new Map<Uint8Array, PDFFont>();
  private readonly paths = new Map<Maze, Map<string, PDFRef>>();

  constructor(file: PDFDocument) {
    this.file = file;
    // The two libraries describe the same fonts with different types.
    file.registerFontkit({ create } as unknown as Parameters<PDFDocument['registerFontkit']>[0]);
  }

  async add({ width, height, paper, drawings, labels }: Sheet): Promise<void> {
    const page = this.file.addPage([width, height]);
    page.setTrimBox(0, 0, width, height);
    let content = paper === COLOURS.paper ? '' : `${colourOperators(paper)} 0 0 ${width} ${height} re f\n`;
    for (const drawing of drawings) content += this.drawingOperators(page, drawing);
    for (const label of labels) content += await this.labelOperators(page, label);
    page.node.addContentStream(this.stream(content));
  }

  private stream(content: string, entries = {}): PDFRef {
    const { context } = this.file;
    const packed = zlibSync(strToU8(content), { level: 1, mem: 2 });
    return context.register(context.stream(packed, { ...entries, Filter: 'FlateDecode' }));
  }

  private sharedPath(maze: Maze, key: string, figure: Figure): PDFRef {
    const paths = this.paths.get(maze) ?? new Map<string, PDFRef>();
    const { x, y } = maze.grid.extent;
    const BBox = [-2, -2, x + 2, y + 2].map((edge) => Math.round(edge * UNITS));
    const path =
      paths.get(key) ?? this.stream(pathOperators(figure), { Type: 'XObject', Subtype: 'Form', BBox, Resources: {} });
    this.paths.set(maze, paths.set(key, path));
    return path;
  }

  private drawingOperators(page: PDFPage, { x, y, scale, maze, figures }: Drawing): string {
    const unit = (scale / UNITS).toFixed(10);
    let content = `q ${unit} 0 0 -${unit} ${decimal(x)} ${decimal(page.getHeight() - y)} cm\n`;
    for (const figure of figures()) {
      const shared = maze && figure.pathKey && this.sharedPath(maze, figure.pathKey, figure);
      const path = shared ? `${page.node.newXObject('Path', shared)} Do\n` : pathOperators(figure);
      if (path) content += styleOperators(figure) + path;
    }
    return `${content}Q\n`;
  }

  /** Each glyph is placed by itself, since the library's own text has no kerning. */
  private async labelOperators(page: PDFPage, { line, x, y, size, colour }: Label): Promise<string> {
    let content = `BT ${colourOperators(colour)}\n`;
    for (const { file, text, glyphs } of checkLetters(line).runs) {
      // A name that starts with six capitals and a plus tells a printer's checks that the font is a subset.
      const customName = `MAZES${String.fromCharCode(65 + this.fonts.size)}+Font${this.fonts.size + 1}`;
      const font = this.fonts.get(file) ?? (await this.file.embedFont(file, { subset: true, customName }));
      this.fonts.set(file, font);
      const codes = font.encodeText(text).asString();
      content += `${page.node.newFontDictionary('Font', font.ref)} ${decimal(size)} Tf\n`;
      glyphs.forEach((glyph, i) => {
        const place = `${decimal(x + glyph.x * size)} ${decimal(page.getHeight() - y - glyph.y * size)}`;
        content += `1 0 0 1 ${place} Tm <${codes.slice(4 * i, 4 * i + 4)}> Tj\n`;
      });
    }
    return `${content}ET\n`;
  }
}

/** Sheets in points as the pages of a PDF. The same sheets always give the same bytes: the file carries no date. */
export async function writeDocument(
  sheets: Iterable<Sheet>,
  { title, author }: { title?: string; author?: string },
): Promise<Uint8Array> {
  const pages = new Pages(await PDFDocument.create({ updateMetadata: false }));
  pages.file.setTitle(title || 'Maze');
  if (author) pages.file.setAuthor(author);
  pages.file.setCreator('Mazewright');
  for (const sheet of sheets) await pages.add(sheet);
  // Cutting the fonts down reads parts of them that nothing else has.
  await pages.file.flush().catch(refuseFont);
  const bytes = await pages.file.save({ objectsPerTick: Infinity });
  checkFileSize(bytes.length, 'this PDF');
  return bytes;
}
