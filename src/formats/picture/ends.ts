import type { Point } from '../../grid/lattice.ts';
import { counted } from '../../options/counts.ts';
import { MazeError } from '../../options/maze-error.ts';
import { blobsOf, extentOf, middleOf } from './blobs.ts';
import { BLUE, GREEN, RED } from './shades.ts';

/** A patch of colour. */
export interface Mark extends Point {
  readonly hue: number;
  readonly size: number;
  readonly area: number;
}

/** Where a route may begin or end: a point of the picture, and the reader's own number for it. */
export interface Place extends Point {
  readonly at: number;
}

/** What a reader has found that bears on the ends. */
export interface Clues {
  /** The distance from one passage to the next. */
  readonly pitch: number;
  /** In reading order. */
  readonly gaps: readonly Place[];
  /** The middle of a round maze. */
  readonly centre?: Place;
  /** The open place at a point, if the point is inside the maze. */
  locate(point: Point): Place | undefined;
}

/** What the picture's colours and the caller say about the ends. */
export interface Hints {
  readonly marks: readonly Mark[];
  readonly start?: Point;
  readonly goal?: Point;
}

/** A figure with more gaps has lost its outer wall, or is no maze. */
export const MOST_GAPS = 6;

const GIVE_ENDS = 'give the ends as pixels with the entry and exit options (--entry X,Y --exit X,Y)';

export function refuseUnknownEnds(): never {
  throw new MazeError('ambiguous-file', `the picture does not show where its maze starts and ends; ${GIVE_ENDS}`);
}

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export function marksOf(hues: Uint8Array, width: number): Mark[] {
  if (![GREEN, RED, BLUE].some((hue) => hues.includes(hue))) return [];
  return blobsOf(hues, width, true).blobs.map((blob) => ({
    ...middleOf(blob),
    hue: blob.value,
    size: extentOf(blob),
    area: blob.area,
  }));
}

function gapNear({ gaps, pitch }: Clues, point: Point, reach: number): Place | undefined {
  const [nearest] = gaps.toSorted((a, b) => distance(a, point) - distance(b, point));
  return nearest && distance(nearest, point) <= reach * pitch ? nearest : undefined;
}

/** The places of one hue's marks. A mark outside the maze, such as an arrow, stands for the gap beside it. */
function placesOf(clues: Clues, marks: readonly Mark[], hue: number): Place[] {
  const places: Place[] = [];
  for (const mark of marks) {
    // Slivers of colour come from compression, and long stretches are a drawn route.
    const sliver = mark.area < (clues.pitch / 7) * Math.max(mark.size, clues.pitch / 6);
    if (mark.hue !== hue || sliver || mark.size > 3 * clues.pitch) continue;
    const place = clues.locate(mark) ?? gapNear(clues, mark, 2.5);
    if (place && places.every((other) => distance(other, place) > 0.7 * clues.pitch)) places.push(place);
    if (places.length > 2) break;
  }
  return places;
}

/** Green starts and red ends, and blue does whichever is left. Two marks of one hue go in reading order. */
function markedEnds(clues: Clues, marks: readonly Mark[]): { ends: (Place | undefined)[]; unclear: boolean } {
  const byHue = [GREEN, BLUE, RED].map((hue) => placesOf(clues, marks, hue));
  const [green, blue, red] = byHue.map((places) => (places.length === 1 ? places[0] : undefined));
  const all = byHue.flat();
  if (all.length === 2 && byHue.some((places) => places.length === 2)) return { ends: all, unclear: false };
  const ends = [green ?? blue, red ?? (green && blue)];
  return { ends, unclear: all.length > ends.filter(Boolean).length };
}

function chosen(clues: Clues, point: Point | undefined, name: string): Place | undefined {
  const place = point && (clues.locate(point) ?? gapNear(clues, point, 3));
  if (point && !place) throw new MazeError('bad-cell', `the ${name} is not in a passage of the maze`);
  return place;
}

/**
 * The start and the goal: those that the caller chose, else the marks, else the gaps. An end is left out where nothing
 * points to one, and a picture that points to too many is refused.
 */
export function chooseEnds(clues: Clues, hints: Hints): (Place | undefined)[] {
  const { ends: marked, unclear } = markedEnds(clues, hints.marks);
  const start = chosen(clues, hints.start, 'start') ?? marked[0];
  const goal = chosen(clues, hints.goal, 'goal') ?? marked[1];
  if (start && goal) return [start, goal];
  const known = start ?? goal;
  const beside = known && gapNear(clues, known, 1.5);
  const spare = clues.gaps.filter((gap) => gap !== beside);
  const needed = known ? 1 : 2;
  // An end that the caller moved replaces the first or the last of two gaps.
  if (spare.length === 2 && (hints.start || hints.goal)) return [start ?? spare[0], goal ?? spare[1]];
  if (spare.length > needed || (unclear && spare.length < needed)) {
    const found = `${counted(clues.gaps.length, 'gap')} in its outline${known || unclear ? ' and marks that do not pair up' : ''}`;
    throw new MazeError(
      clues.gaps.length > MOST_GAPS ? 'bad-file' : 'ambiguous-file',
      `the maze has ${found}, so its ends are unclear; ${GIVE_ENDS}`,
    );
  }
  if (clues.centre && clues.gaps.length === 1) spare.push(clues.centre);
  return [start ?? spare.shift(), goal ?? spare.shift()];
}
