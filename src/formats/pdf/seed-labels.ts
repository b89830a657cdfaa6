import type { Seed } from '../../options/declare.ts';
import type { Label, Typeface } from '../drawing/lettering.ts';
import { BEYOND_LATIN_1, spelledOut } from '../escapes.ts';

const SIZE = 8.5;
const COLUMNS = 84;
const MOST_HEIGHT = 200;

/** A seed in a form that can be typed back, as centred lines that end at `bottom`. Spaces that the eye would miss are spelled out. */
export function seedLabels(
  seed: Seed | undefined,
  face: Typeface,
  { middle, width, bottom }: { middle: number; width: number; bottom: number },
  colour: string,
): { labels: Label[]; height: number } {
  if (seed === undefined) return { labels: [], height: 0 };
  const spelled = spelledOut(spelledOut(String(seed), BEYOND_LATIN_1), /^ | $| (?= )/g);
  const text = `Seed: ${spelled.length > COLUMNS - 6 ? spelledOut(spelled, / /g) : spelled}`;
  const lines = (text.match(new RegExp(`.{1,${COLUMNS}}`, 'g')) ?? []).map((part) => face(part));
  const size = Math.min(SIZE, MOST_HEIGHT / lines.length, ...lines.map((line) => width / line.width));
  const labels = lines.map((line, i) => {
    return {
      line,
      x: middle - (line.width * size) / 2,
      y: bottom - ((lines.length - 1 - i) * 1.2 + 0.3) * size,
      size,
      colour,
    };
  });
  return { labels, height: 1.2 * size * lines.length };
}
