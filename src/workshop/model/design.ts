import { DUNGEON_OPTIONS, type DungeonOptions } from '../../dungeon/options.ts';
import { foreignOptions, planDungeon } from '../../dungeon/plan.ts';
import { BOOK_OPTIONS, type BookOptions, planBook } from '../../formats/book/options.ts';
import type { ShapeName } from '../../formats/masks/shapes.ts';
import { CHUNK_OPTIONS, type ChunkOptions } from '../../generate/chunk.ts';
import type { Mask } from '../../generate/mask.ts';
import { GENERATE_OPTIONS, type GenerateOptions } from '../../generate/options.ts';
import { planMaze } from '../../generate/plan.ts';
import { checkGridSize } from '../../grid/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { optionsFromText } from '../../options/as-text.ts';
import { grouped } from '../../options/counts.ts';
import type { Declared } from '../../options/declare.ts';
import { MazeError } from '../../options/maze-error.ts';

export const DECLARATIONS = {
  maze: GENERATE_OPTIONS,
  dungeon: DUNGEON_OPTIONS,
  chunk: CHUNK_OPTIONS,
  book: BOOK_OPTIONS,
} satisfies Record<string, Declared>;

/** A form's values, spelled as in a link. A field that is missing has its default. */
export type Fields = Readonly<Record<string, string>>;

/** Everything that decides which maze the workshop shows. The address holds one, and Undo steps through them. */
export interface Design {
  readonly kind: keyof typeof DECLARATIONS;
  readonly fields: Fields;
  readonly mask?: Mask;
  /** Whether the solution draws the mask, as opposed to the maze filling it. */
  readonly hidden?: boolean;
  /** What the command line can make the mask from: a shape's name, or `text` for the lettering. */
  readonly builtIn?: ShapeName | 'text';
  /** The words that the mask was drawn from. */
  readonly lettering?: string;
  /** An edited or opened maze, which replaces the one that the fields make. */
  readonly own?: Maze;
}

/** Checked options, ready for a worker. */
export type MazeRecipe =
  | { readonly kind: 'maze'; readonly options: GenerateOptions }
  | { readonly kind: 'dungeon'; readonly options: DungeonOptions }
  | { readonly kind: 'chunk'; readonly options: ChunkOptions };
export type Recipe = MazeRecipe | { readonly kind: 'book'; readonly options: BookOptions };

/** A page holds several copies of its maze, so its limit is lower than the library's. */
const WORKSHOP_CELLS = 4097 * 4097;

/** Fields that apply only with certain other choices. Where they do not apply they are ignored, and disable nothing. */
const DEPENDENT_FIELDS: Record<Design['kind'], readonly string[]> = {
  maze: ['width', 'height', 'rings', 'shafts', 'bias'],
  dungeon: [...foreignOptions('rogue'), ...foreignOptions('rooms')],
  chunk: [],
  book: [],
};

/** Short enough to read out, and one that exact dungeons can take. */
export function freshSeed(): string {
  return String(1 + (crypto.getRandomValues(new Uint32Array(1))[0] % 999_999));
}

export function firstDesign(kind: Design['kind'] = 'maze', seed = freshSeed()): Design {
  return { kind, fields: kind === 'maze' ? { width: '24', height: '18', seed } : { seed } };
}

export function withField(fields: Fields, name: string, text: string | undefined): Fields {
  const { [name]: _, ...others } = fields;
  return text === undefined ? others : { ...fields, [name]: text };
}

function checked({ kind, fields, mask, hidden }: Design): { recipe: Recipe; cells: number } {
  if (kind === 'book') {
    const options = optionsFromText(BOOK_OPTIONS, Object.entries(fields));
    planBook(options);
    return { recipe: { kind, options }, cells: 0 };
  }
  if (kind === 'chunk') {
    const options = optionsFromText(CHUNK_OPTIONS, Object.entries(fields));
    return { recipe: { kind, options }, cells: (options.size ?? 0) ** 2 };
  }
  if (kind === 'dungeon') {
    const options = optionsFromText(DUNGEON_OPTIONS, Object.entries(fields));
    const { width, height } = planDungeon(options);
    return { recipe: { kind, options }, cells: width * height };
  }
  const options = { ...optionsFromText(GENERATE_OPTIONS, Object.entries(fields)), [hidden ? 'picture' : 'mask']: mask };
  const { size, walls, algorithm } = planMaze(options);
  const blocks = walls === 'block' && algorithm !== 'path-first';
  return { recipe: { kind, options }, cells: checkGridSize(size) * (blocks ? 4 : 1) };
}

function conflictIn(design: Design): string | undefined {
  try {
    checked(design);
  } catch (error) {
    // What follows a semicolon lists other choices, which the form shows anyway.
    if (error instanceof MazeError && error.code === 'conflicting-options') return error.message.split(';')[0];
  }
  return undefined;
}

/** Why a change cannot go with the other choices, if it cannot. Where they conflict already, any change is allowed. */
export function reasonAgainst(
  design: Design,
  change: Pick<Partial<Design>, 'fields' | 'mask' | 'hidden'>,
): string | undefined {
  const dependent = DEPENDENT_FIELDS[design.kind];
  const fields = dependent.reduce((kept, name) => withField(kept, name, undefined), design.fields);
  if (conflictIn({ ...design, fields })) return undefined;
  return conflictIn({ ...design, ...change, fields: { ...fields, ...change.fields } });
}

/** Whether a field belongs to another shape or layout than the design's, so that the form leaves it out. */
export function belongsElsewhere({ kind, fields }: Design, name: string): boolean {
  if (kind === 'dungeon') return foreignOptions(fields.layout).some((each) => each === name);
  return kind === 'maze' && (fields.shape === 'polar' ? ['width', 'height'] : ['rings']).includes(name);
}

/** The fields that are in use. */
export function activeFields(design: Design): Fields {
  const idle = (name: string, text: string) =>
    design.kind === 'dungeon'
      ? belongsElsewhere(design, name)
      : DEPENDENT_FIELDS[design.kind].includes(name) && reasonAgainst(design, { fields: { [name]: text } });
  return Object.fromEntries(Object.entries(design.fields).filter(([name, text]) => !idle(name, text)));
}

/** The design's options. It throws a `MazeError` if they make nothing. */
export function recipeOf(design: Design): Recipe {
  const { recipe, cells } = checked({ ...design, fields: activeFields(design) });
  if (cells <= WORKSHOP_CELLS) return recipe;
  throw new MazeError(
    'too-large',
    `that is ${grouped(cells)} cells, and the workshop stops at 4096 by 4096; the command line goes further`,
  );
}
