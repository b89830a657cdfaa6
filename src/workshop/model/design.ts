import { DUNGEON_OPTIONS, type DungeonOptions } from '../../dungeon/options.ts';
import { foreignOptions, planDungeon } from '../../dungeon/plan.ts';
import { GENERATE_OPTIONS, type GenerateOptions } from '../../generate/options.ts';
import { planMaze } from '../../generate/plan.ts';
import { checkGridSize } from '../../grid/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { optionsFromText } from '../../options/as-text.ts';
import { grouped } from '../../options/counts.ts';
import type { Declared, Tiles } from '../../options/declare.ts';
import { MazeError } from '../../options/maze-error.ts';

export const DECLARATIONS = { maze: GENERATE_OPTIONS, dungeon: DUNGEON_OPTIONS } satisfies Record<string, Declared>;

/** A form's values, spelled as in a link. A field that is missing has its default. */
export type Fields = Readonly<Record<string, string>>;

/** Everything that decides which maze the workshop shows. The address holds one, and Undo steps through them. */
export interface Design {
  readonly kind: keyof typeof DECLARATIONS;
  readonly fields: Fields;
  readonly mask?: Tiles;
  /** The words that the mask was drawn from. */
  readonly lettering?: string;
  /** An edited or opened maze, which replaces the one that the fields make. */
  readonly own?: Maze;
}

/** Checked options, ready for a worker. */
export type Recipe =
  | { readonly kind: 'maze'; readonly options: GenerateOptions }
  | { readonly kind: 'dungeon'; readonly options: DungeonOptions };

/** A page holds several copies of its maze, so its limit is lower than the library's. */
const WORKSHOP_CELLS = 4097 * 4097;

/** Fields that apply only with certain other choices. Where they do not apply they are ignored, and disable nothing. */
const DEPENDENT_FIELDS: Record<Design['kind'], readonly string[]> = {
  maze: ['width', 'height', 'rings', 'shafts', 'bias'],
  dungeon: [...foreignOptions('rogue'), ...foreignOptions('rooms')],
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

function checked({ kind, fields, mask }: Design): { recipe: Recipe; cells: number } {
  if (kind === 'dungeon') {
    const options = optionsFromText(DUNGEON_OPTIONS, Object.entries(fields));
    const { width, height } = planDungeon(options);
    return { recipe: { kind, options }, cells: width * height };
  }
  const options = { ...optionsFromText(GENERATE_OPTIONS, Object.entries(fields)), mask };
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
export function reasonAgainst(design: Design, change: Pick<Partial<Design>, 'fields' | 'mask'>): string | undefined {
  const dependent = DEPENDENT_FIELDS[design.kind];
  const fields = dependent.reduce((kept, name) => withField(kept, name, undefined), design.fields);
  if (conflictIn({ ...design, fields })) return undefined;
  return conflictIn({ ...design, ...change, fields: { ...fields, ...change.fields } });
}

/** Whether a field belongs to another shape or layout than the design's, so that the form leaves it out. */
export function belongsElsewhere({ kind, fields }: Design, name: string): boolean {
  if (kind === 'dungeon') return foreignOptions(fields.layout).some((each) => each === name);
  return (fields.shape === 'polar' ? ['width', 'height'] : ['rings']).includes(name);
}

/** The fields that are in use. */
export function activeFields(design: Design): Fields {
  const idle = (name: string, text: string) =>
    design.kind === 'dungeon'
      ? belongsElsewhere(design, name)
      : DEPENDENT_FIELDS.maze.includes(name) && reasonAgainst(design, { fields: { [name]: text } });
  return Object.fromEntries(Object.entries(design.fields).filter(([name, text]) => !idle(name, text)));
}

/** The design's options. It throws a `MazeError` if they make nothing. */
export function recipeOf(design: Design): Recipe {
  const { recipe, cells } = checked({ ...design, fields: activeFields(design) });
  if (cells <= WORKSHOP_CELLS) return recipe;
  throw new MazeError(
    'too-large',
    `${grouped(cells)} cells is past the workshop's 4096 by 4096; the command line goes further`,
  );
}
