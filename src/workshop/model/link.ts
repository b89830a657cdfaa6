import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { strFromU8, strToU8, unzlibSync, zlibSync } from 'fflate';
import { fromJson } from '../../formats/json/read.ts';
import { toJson } from '../../formats/json/write.ts';
import { maskToPng, parseMask } from '../../formats/masks/picture-mask.ts';
import { MASK_SHAPES } from '../../formats/masks/shapes.ts';
import { fromPlain } from '../../maze/plain.ts';
import { optionsFromText, optionsToText } from '../../options/as-text.ts';
import { checkValue } from '../../options/declare.ts';
import { MazeError } from '../../options/maze-error.ts';
import { isOurParameter } from '../../ui/link-parameters.ts';
import { activeFields, DECLARATIONS, type Design, type Fields, firstDesign, freshSeed } from './design.ts';
import { OUTPUT_FIELDS } from './output.ts';
import { loadAttachments } from './storage.ts';

// The query holds the options. The fragment, which no server sees, holds a mask or a maze of one's own.

/** Parameters that belong to the page around the workshop. */
const PAGE_PARAMETERS = /^(mode|quality|view|stereo|movement)$/;
const KINDS = Object.keys(DECLARATIONS).filter((name): name is Design['kind'] => name in DECLARATIONS);
const KIND = { kind: 'choice', choices: KINDS, help: 'What to make' } as const;
/** Mail and chat programs pass a link of this length whole. */
const LONGEST_FRAGMENT = 6000;
const MOST_CELLS_IN_A_LINK = 40_000;

/** The query of a design, with the page's own parameters carried over from `current`. */
export function queryOf(design: Design, output: Fields, current: URLSearchParams): string {
  const { width, height, ...others } = activeFields(design);
  const page = [...current].filter(([name]) => name !== 'mode' && PAGE_PARAMETERS.test(name));
  const kind = design.kind === 'maze' ? undefined : design.kind;
  const options = optionsToText({ mode: 'workshop', kind, width, height, ...others, lettering: design.lettering });
  return withOutput(String(new URLSearchParams([...options, ...page])), output);
}

/** A book has its own title, count and look, so its link holds no download settings. */
const isBook = (query: URLSearchParams) => query.get('kind') === 'book';

/** A query with its download settings replaced. */
export function withOutput(query: string, output: Fields): string {
  if (isBook(new URLSearchParams(query))) return `?${new URLSearchParams(query)}`;
  const others = [...new URLSearchParams(query)].filter(([name]) => !Object.hasOwn(OUTPUT_FIELDS, name));
  return `?${new URLSearchParams([...others, ...Object.entries(output)])}`;
}

/** The download settings in a link. They are checked when a file is made. */
export function outputOfLink(query: URLSearchParams): Fields {
  return Object.fromEntries([...query].filter(([name]) => !isBook(query) && Object.hasOwn(OUTPUT_FIELDS, name)));
}

/** Whether a parameter is a design's option, or a likely misspelling of one. Chat programs add others, which are ignored. */
function isForDesign(name: string, kind: Design['kind']): boolean {
  if (Object.hasOwn(DECLARATIONS[kind], name)) return true;
  if (PAGE_PARAMETERS.test(name) || Object.hasOwn(OUTPUT_FIELDS, name) || name === 'kind' || name === 'lettering')
    return false;
  return isOurParameter(name, [
    'size',
    'kind',
    ...[DECLARATIONS.maze, DECLARATIONS.dungeon, DECLARATIONS[kind]].flatMap(Object.keys),
  ]);
}

/** The fragment that carries a design's mask and own maze, or nothing if they are too large for a link. */
export function fragmentOf({ own, mask, hidden, builtIn }: Design): string | undefined {
  if (own && own.cellCount > MOST_CELLS_IN_A_LINK) return undefined;
  const parts = new URLSearchParams();
  if (mask) parts.set('mask', toBase64url(maskToPng(mask)));
  if (mask?.proportional) parts.set('fit', builtIn ?? 'picture');
  if (hidden) parts.set('hidden', '1');
  if (own) parts.set('maze', toBase64url(zlibSync(strToU8(toJson(own)), { level: 9 })));
  const text = String(parts);
  return text.length > LONGEST_FRAGMENT ? undefined : text && `#${text}`;
}

async function attachmentsIn(fragment: string): Promise<Pick<Design, 'own' | 'mask' | 'hidden' | 'builtIn'>> {
  if (fragment.length > LONGEST_FRAGMENT + 1)
    throw new MazeError('bad-link', 'the link is longer than any that the workshop makes');
  const { kept: key, maze, mask, fit, hidden } = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  if (key) {
    const kept = await loadAttachments(key).catch(() => undefined);
    if (kept) return { own: kept.maze && fromPlain(kept.maze), mask: kept.mask, hidden: kept.hidden };
    throw new MazeError(
      'bad-link',
      "this link's maze was too large to fit in it, and is not in this browser; ask for its file",
    );
  }
  try {
    return {
      own: maze === undefined ? undefined : fromJson(strFromU8(unzlibSync(fromBase64url(maze)))),
      mask: mask === undefined ? undefined : parseMask(fromBase64url(mask), { stretch: !fit, hollow: true }),
      hidden: hidden ? true : undefined,
      builtIn: mask ? ([...MASK_SHAPES, 'text'] as const).find((name) => name === fit) : undefined,
    };
  } catch (cause) {
    throw new MazeError('bad-link', 'the maze in this link is damaged; the link may have been cut short', { cause });
  }
}

/** The design in a link. A link that is not one of ours throws a `MazeError`. */
export async function designOfLink(query: URLSearchParams, fragment: string): Promise<Design> {
  const named =
    query.get('kind') ?? (query.has('depth') || query.has('slots') || query.has('exact') ? 'dungeon' : 'maze');
  checkValue('kind', KIND, named);
  const kind = KINDS.find((each) => each === named) ?? 'maze';
  const entries = [...query].filter(([name]) => isForDesign(name, kind));
  const options = optionsFromText(DECLARATIONS[kind], entries);
  const given = Object.entries(options).map(([name, value]) => [
    name,
    Array.isArray(value) ? value.join('x') : String(value),
  ]);
  const attached = await attachmentsIn(fragment);
  const seed = attached.own ? {} : { seed: freshSeed() };
  const fields = entries.length > 0 ? { ...seed, ...Object.fromEntries(given) } : firstDesign(kind).fields;
  return { kind, fields, ...attached, lettering: attached.mask && (query.get('lettering') ?? undefined) };
}
