import { execFileSync } from 'node:child_process';

const run = (program, pdf, ...args) => execFileSync(program, args, { input: pdf, maxBuffer: 1e8 });

/** The text of each page. */
export const pageTexts = (pdf) =>
  String(run('pdftotext', pdf, '-enc', 'UTF-8', '-', '-'))
    .split('\f')
    .slice(0, -1);

export const infoOf = (pdf) => String(run('pdfinfo', pdf, '-box', '-'));

/** A line for each font. */
export const fontsOf = (pdf) =>
  String(run('pdffonts', pdf, '-'))
    .trim()
    .split('\n')
    .slice(2);

/** The blank paper on each side of a page, in inches. */
export function marginsOf(pdf, page) {
  const dpi = 100;
  const bytes = run('pdftoppm', pdf, '-gray', '-r', dpi, '-f', page, '-l', page, '-');
  const [width, height] = String(bytes.subarray(0, 20)).split(/\s/).slice(1, 3).map(Number);
  const blank = { left: Infinity, right: Infinity, top: Infinity, bottom: Infinity };
  bytes.subarray(-width * height).forEach((tone, i) => {
    if (tone > 240) return;
    const [x, y] = [i % width, Math.floor(i / width)];
    const gaps = { left: x, right: width - 1 - x, top: y, bottom: height - 1 - y };
    for (const side in gaps) blank[side] = Math.min(blank[side], gaps[side] / dpi);
  });
  return blank;
}
